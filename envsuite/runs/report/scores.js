// A run's options, scores and plots.

const interval = (score) => (score.tasks ? `${percent(score.low)} to ${percent(score.high)}` : "");
const points = (share) => `${share < 0 ? "−" : "+"}${Math.abs(100 * share).toFixed(1)}`;

/** The one rule for "weakest": a group is surely weak only if even its interval's top is low. */
const weakestFirst = (a, b) => a.high - b.high || a.mean - b.mean;

function placed(kind, left, width) {
  const element = make(`span.${kind}`);
  element.style.left = percent(left);
  if (width !== undefined) element.style.width = percent(width);
  return element;
}

function showHeader({ name, settings, summary }, held) {
  document.title = `${name} · envsuite report`;
  const env = summary.benchmark
    ? `envsuite-bench ${summary.benchmark.name}`
    : summary.env.split(/[\\/]/).pop();
  byId("title").textContent = `${summary.model ?? summary.agent} on ${env}`;
  byId("subtitle").textContent = dotted(
    name,
    summary.model && `agent ${summary.agent}`,
    settings.split && `${settings.split} split`,
    counted(summary.tasks, "task"),
    counted(summary.graded, "graded episode"),
    "95% intervals over tasks",
  );
  const warnings = [
    !summary.complete && "This run is not complete.",
    summary.ungraded && `Not graded, and in no score: ${counted(summary.ungraded, "episode")}.`,
    summary.cut_replies && `The token limit cut ${count(summary.cut_replies)} of the model's replies.`,
    held < summary.episodes &&
      `The viewer holds the first ${count(held)} episodes, and the scores cover them all.`,
  ].filter(Boolean);
  byId("warning").textContent = warnings.join(" ");
  byId("warning").hidden = !warnings.length;
  showOptions(settings);
}

/** What shapes the episodes is in plain view, and the rest is a click away. */
function showOptions({ options, model, ...settings }) {
  const { params = {}, name, base_url } = model ?? {};
  const { levels, categories, rewards, benchmark, seed } = settings;
  const written = (fields) =>
    Object.entries(fields)
      .filter(([, value]) => value !== null && value !== undefined && value.length !== 0)
      .map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)]);
  const brief = written({ ...options, ...params, levels, categories, rewards, benchmark, seed });
  const whole = [settings, options, { model: name, base_url }, params].flatMap(written);
  byId("options").replaceChildren(
    make("summary", `Options: ${dotted(...brief.map((pair) => pair.join("=")))}`),
    make("dl", ...whole.flatMap(([key, value]) => [make("dt", key), make("dd", value)])),
  );
}

function showTiles({ runs, comparison }, { summary }) {
  const tile = (name, figure, note) =>
    make("div.card", make("p.quiet", name), make("p.figure", figure), make("p.quiet.small", note));
  const scored = (name, score) => score && tile(name, percent(score.mean), interval(score));
  const { trials: k, tokens, solved_within: within } = summary;
  const spent = tokens.prompt + tokens.completion;
  const brief = (number) => number.toLocaleString("en", { notation: "compact" });
  const endings = Object.entries(summary.endings).filter(([how]) => how.startsWith("out_of"));
  const tiles = [
    scored("pass@1", summary["pass@k"][1]),
    k > 1 && scored(`pass@${k}: any trial`, summary["pass@k"][k]),
    k > 1 && scored(`pass^${k}: every trial`, summary["pass^k"][k]),
    k > 1 && within && scored(`Solved by attempt ${k}, with notes`, within[k]),
    tile("Mean reward", summary.mean_reward?.toFixed(3) ?? "–", "over tasks"),
    tile(
      "Mean steps",
      summary.mean_steps?.toFixed(1) ?? "–",
      endings.map(([how, times]) => `${count(times)} ran ${spoken(how)}`).join(", "),
    ),
    spent && tile("Tokens", brief(spent), `${brief(tokens.completion)} of them generated`),
    comparison && tile(
      `${runs[1].name} − ${runs[0].name}`,
      points(comparison.difference.mean),
      `${points(comparison.difference.low)} to ${points(comparison.difference.high)} points, ` +
        counted(comparison.tasks, "task"),
    ),
  ];
  byId("tiles").replaceChildren(...tiles.filter(Boolean));
}

function plot(id, title, about, rows, footer) {
  const listed = make("div.rows", ...rows);
  const body = rows.length ? [listed, footer] : [make("p.quiet", "None.")];
  const card = make("div.card.plot", make("h2", title), make("p.quiet.small", about), ...body);
  card.id = id;
  if (rows[0]?.dataset.filter) {
    makeTabStop(rows[0]);
    useArrows(listed);
  }
  return card;
}

/** A row that turns one filter on or off, and leaves the others as they are. */
function filterRow(filter, value, ...cells) {
  const toggle = () => choose({ [filter]: address.read()[filter] === value ? "" : value });
  const row = button("row", toggle, ...cells);
  Object.assign(row.dataset, { filter, value });
  return row;
}

function scorePlot(id, title, about, entries, filter) {
  const rows = entries.filter(([, score]) => score.tasks).map(([label, score, value]) => {
    const marks = [placed("range", score.low, score.high - score.low), placed("dot", score.mean)];
    const cells = [
      make("span", label),
      make("span.track.ruled", ...marks),
      make("span", percent(score.mean, 0)),
      make("span.quiet", count(score.tasks)),
    ];
    const row = filter ? filterRow(filter, value, ...cells) : make("div.row", ...cells);
    row.title = `${label}: ${percent(score.mean)} (${interval(score)})`;
    return row;
  });
  const ticks = make("span.ticks", ...["0", "50%", "100%"].map((text) => make("span", text)));
  const axis = make("div.row.axis", make("span"), ticks, make("span"), make("span", "tasks"));
  return plot(id, title, about, rows, axis);
}

function causePlot(summary, meanings) {
  const causes = Object.keys(summary.causes);
  const rows = causes.map((cause) => {
    const cells = [make("span.track", make("span.bar")), make("span"), make("span.quiet")];
    const row = filterRow("outcome", cause, make("span", spoken(cause)), ...cells);
    row.title = meanings[cause] ?? "";
    return row;
  });
  const terms = causes.flatMap((cause) => [make("dt", spoken(cause)), make("dd", meanings[cause])]);
  return plot("causes", "Why it failed", "", rows, folded("What they mean", make("dl", ...terms)));
}

/** `causes` counts the failures of the whole run, or of the groups that `within` names. */
function showCauses(causes, within) {
  const failures = Object.values(causes).reduce((sum, times) => sum + times, 0);
  const most = Math.max(1, ...Object.values(causes));
  byId("causes").querySelector("p").textContent =
    `${counted(failures, "failed episode")}${within && ` in ${within}`}, each under one cause`;
  for (const row of byId("causes").querySelectorAll(".row")) {
    const times = causes[row.dataset.value] ?? 0;
    const [, track, share, number] = row.children;
    track.firstChild.style.width = percent(times / most);
    share.textContent = percent(times && times / failures, 0);
    number.textContent = count(times);
  }
}

function trialPlot(summary) {
  const few = (scores) =>
    Object.entries(scores).filter(([k]) => k == summary.trials || Math.log2(k) % 1 === 0);
  const entries = summary.solved_within
    ? few(summary.solved_within).map(([k, score]) => [`by attempt ${k}`, score])
    : [
        ...few(summary["pass@k"]).reverse().map(([k, score]) => [`pass@${k}`, score]),
        ...few(summary["pass^k"]).slice(1).map(([k, score]) => [`pass^${k}`, score]),
      ];
  const about = summary.solved_within
    ? "Attempts learn from each other, so they are not independent"
    : "From any of k trials passing to all of them";
  return scorePlot("by-trials", "Over trials", about, entries);
}

function showPlots(summary, { causes, traps }) {
  const entries = (name, label = spoken) =>
    Object.entries(summary[`by_${name}`] ?? {}).map(([key, group]) => [label(key), group["pass@k"][1], key]);
  const ranked = (name, label) => {
    const rows = entries(name, label).sort(([, a], [, b]) => weakestFirst(a, b));
    const about = "pass@1, ranked by the top of its interval";
    return rows.length > 0 && scorePlot(`by-${name}`, `Weakest ${name}s`, about, rows, name);
  };
  const levels = entries("level", (level) => `Level ${level}`);
  const strata = entries("stratum", String);
  const kinds = strata.length ? strata : entries("kind", String);
  const columns = [
    [scorePlot("by-level", "By level", "pass@1", levels, "level"), causePlot(summary, causes)],
    [kinds.length > 1 && scorePlot("by-kind", "By kind", "pass@1", kinds), ranked("skill"), ranked("trap")],
    [ranked("domain", String), summary.trials > 1 && trialPlot(summary)],
  ];
  const filled = columns.filter((cards) => cards.some(Boolean));
  byId("plots").replaceChildren(...filled.map((cards) => make("div.column", ...cards)));
  for (const row of byId("plots").querySelectorAll("[data-filter=trap]")) {
    row.title += `\nA careless solver ${traps[row.dataset.value] ?? "fails here"}.`;
  }
}
