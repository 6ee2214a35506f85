"""What every shipped domain must be."""

import re
from collections import Counter
from itertools import combinations
from statistics import fmean

import gymnasium as gym
import pytest
import yaml

import envsuite
from envsuite.agents.oracle import solve
from envsuite.artefacts.table import ENVS
from envsuite.authoring.likeness import NEAR_DUPLICATE, likeness, skeleton
from envsuite.authoring.standard import DISTINCT, DISTINCT_MASKED, too_small, variety
from envsuite.domain.library import load_domain, unversioned
from envsuite.domain.organisations import organisations
from envsuite.domain.yamlfile import SHIPPED
from envsuite.solving.transcript import depth
from envsuite.world.examples import run_examples
from envsuite.world.worlds import case_world
from tests.compatibility import pins
from tests.depot import depot

ENTRIES = envsuite.list_envs()
FLAGSHIPS = ("ToolLibrary-v0", "Shop-v0", "Ledger-v0", "CodeHost-v0", "DocWorkspace-v0")
each_domain = pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.name)


def test_it_is_broad_and_one_domain_of_each_category_is_held_out():
    taxonomy = yaml.safe_load((SHIPPED / "taxonomy.yaml").read_text(encoding="utf-8"))
    places = {(category, each) for category, below in taxonomy.items() for each in below}
    assert {(entry.category, entry.subcategory) for entry in ENTRIES} == places
    assert len(taxonomy) == 20 and len(places) >= 50 and len(ENTRIES) >= 120
    assert sorted(entry.category for entry in ENTRIES if entry.held_out) == sorted(taxonomy)
    domains = [load_domain(entry.id) for entry in ENTRIES]
    assert sum(len(domain.tools) for domain in domains) >= 1800
    assert sum("credit" in domain.spec for domain in domains) >= 10


def test_mixed_v1_joins_only_domains_that_one_organisation_would_have():
    assert set().union(*organisations()) == {unversioned(entry.name) for entry in ENTRIES}
    domains = ["Ledger-v0", "SubscriptionBilling-v0", "Spreadsheets-v0"]

    def joined(version):
        env = gym.make(f"envsuite/Mixed-v{version}", domains=domains, span=2, worlds=1)
        tasks = [env.unwrapped.source.draw(seed, difficulty=3) for seed in range(12)]
        return {frozenset(world.domain for world in task.worlds) for task in tasks}

    strangers = frozenset(domains[:2])
    assert strangers in joined(0)
    assert strangers not in joined(1)


def test_two_domains_of_each_category_have_a_later_version_and_one_of_them_is_held_out():
    later = [entry for entry in ENTRIES if entry.latest != entry.id]
    assert {entry for entry in ENTRIES if entry.held_out} <= set(later)
    assert min(Counter(entry.category for entry in later).values()) >= 2
    kinds = Counter(kind for entry in later for kind in entry.kinds)
    assert kinds["case"] >= 40 and kinds["plan"] >= 15 and kinds["repair"] >= 15


def test_training_never_draws_on_a_held_out_domain():
    held_out = {entry.id for entry in ENTRIES if entry.held_out}
    assert held_out.isdisjoint(envsuite.TaskSource().sources)
    assert held_out <= set(envsuite.TaskSource(split="test").sources)


def test_the_gallery_shows_every_domain_and_artefact_environment():
    gallery = (SHIPPED.parent / "docs" / "gallery.md").read_text(encoding="utf-8")
    ids = {each for entry in ENTRIES for each in (entry.id, entry.latest)}
    names = [*(each.removeprefix("envsuite/") for each in ids), *ENVS]
    assert [name for name in names if f"[{name}]" not in gallery] == []


@each_domain
def test_it_is_deep_and_its_examples_pins_and_rewards_hold(entry):
    domain = load_domain(entry.id)
    assert domain.name == entry.name
    assert list(too_small(domain)) == []
    for tool in domain.tools.values():
        run_examples(domain, tool)
    for case in pins.catalogue_cases(entry.name):
        assert pins.observe(case) == pins.expected()[pins.key(case)]
    _every_level_and_kind_pays_the_reference_and_not_doing_nothing(entry)


def _every_level_and_kind_pays_the_reference_and_not_doing_nothing(entry):
    source = envsuite.TaskSource([entry.id], worlds=1)
    for level in range(1, 6):
        for kind in ("graph", "program"):
            task = source.draw(level, difficulty=level, kind=kind)
            with envsuite.Episode(task) as episode, episode.fork() as idle:
                tools = [tool for _, tool in episode.toolbox.tools.values()]
                names = {name for tool in tools for name in (tool.name, *tool.params)}
                assert not names & set(re.findall(r"\w+_\w+", task.instruction))
                assert not any(episode.act(action).error for action in task.solution)
                idle.finish()
                assert (episode.grade().success, idle.grade().success) == (True, False)


def deep(entry):
    """One of them runs with the quick tests, and all in `.ci/integrations/catalogue.sh`."""
    marks = () if entry.name == "HelpDesk-v0" else pytest.mark.integration
    return pytest.param(entry, id=entry.latest, marks=marks)


@pytest.mark.parametrize("entry", [deep(each) for each in ENTRIES if each.latest != each.id])
def test_a_later_version_has_two_families_of_case_and_a_plan_or_repair(entry):
    domain = load_domain(entry.latest)
    assert domain.kinds == entry.kinds
    assert len(domain.spec["cases"]) == 2 and {"plan", "repair"} & set(entry.kinds)
    for tool in domain.tools.values():
        run_examples(domain, tool)
    assert sum(case_world(domain, 0, 10_000).row_counts().values()) >= 10_000
    source = envsuite.TaskSource([entry.latest])
    for case in pins.later_cases(entry):
        task = source.resolve(pins.expected()[pins.key(case)]["id"])
        with envsuite.Episode(task) as episode, episode.fork() as idle:
            idle.finish()
            assert solve(episode) and not idle.grade().success


@pytest.mark.parametrize("name", FLAGSHIPS)
def test_levels_have_their_lengths(name):
    assert len(load_domain(name).scenarios) >= 10
    source = envsuite.TaskSource([name], worlds=4)
    tasks = {level: [source.draw(s, difficulty=level) for s in range(60)] for level in (1, 3, 4, 5)}
    assert fmean(len(task.solution) for task in tasks[1]) <= 4
    for level, least in ((3, 8), (4, 15), (5, 25)):
        assert fmean(len(task.steps) for task in tasks[level]) >= least
    assert fmean(len({step.name for step in task.steps}) for task in tasks[5]) >= 6
    assert fmean(depth(task.steps) for task in tasks[5]) >= 5


@pytest.mark.parametrize("name", FLAGSHIPS)
def test_requests_vary(name):
    distinct, masked, _ = variety(load_domain(name))
    assert distinct >= DISTINCT
    assert masked >= DISTINCT_MASKED


def test_no_two_share_a_skeleton():
    skeletons = {entry.name: skeleton(load_domain(entry.id)) for entry in ENTRIES}
    pairs = combinations(skeletons, 2)
    assert [
        (a, b) for a, b in pairs if likeness(skeletons[a], skeletons[b]) >= NEAR_DUPLICATE
    ] == []


def test_renamed_nouns_do_not_hide_a_skeleton(tmp_path):
    original = load_domain("ToolLibrary-v0")
    text = original.path.read_text(encoding="utf-8")
    for old, new in (("member", "patron"), ("loan", "rental"), ("bench", "couch")):
        text = text.replace(old, new)
    copy = tmp_path / "copy.yaml"
    copy.write_text(
        text.replace("      phone: phone\n", "      phone: phone\n      city: city\n"), "utf-8"
    )
    assert likeness(skeleton(original), skeleton(load_domain(copy))) > 0.9
    assert likeness(skeleton(original), skeleton(depot(tmp_path))) < 0.1
