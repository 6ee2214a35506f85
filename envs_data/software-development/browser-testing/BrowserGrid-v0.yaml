# Model-written. All people and records are made up.
format: 1
name: BrowserGrid
title: the browser test grid
handbook: qa_handbook
paging: cursor
role: >
  You run a QA team's cross-browser test grid. Last night each test ran once on each browser of its suite's matrix, which gave a result. A visual_diff result has
  a screenshot that differs from the baseline for that test and browser. Sessions are browsers that are open on the grid now.

tables:
  browser:
    ids: "cap-****"
    rows:
      - {name: desktop-stable, device: desktop}
      - {name: desktop-beta, device: desktop}
      - {name: desktop-legacy, device: desktop}
      - {name: phone-current, device: phone}
      - {name: phone-older, device: phone}
      - {name: tablet-current, device: tablet}
    known_by: ["{name}", "the {name} browser"]
    columns:
      name: text
      device: text
      max_sessions: {type: integer, range: [10, 20]}
      visitor_percent: {type: integer, is: "between(24, 36) if name in ('desktop-stable', 'phone-current') else between(6, 11) if name == 'phone-older' else between(1, 4)"}
  suite:
    ids: 61
    rows: [{name: Checkout}, {name: Search}, {name: Account}, {name: Product pages}, {name: Help centre}, {name: Gift cards}, {name: Order history}, {name: Wish lists}, {name: Store finder}, {name: Returns}]
    known_by: ["the {name} suite"]
    again: the suite
    columns:
      name: text
      owner: {is: "email(fake('{person_name}'))"}
  target:
    noun: matrix entry
    rows: {per: suite, count: [4, 4]}
    unique: [[suite, browser]]
    columns:
      suite: {ref: suite}
      browser: {ref: browser}
  test:
    ids: 8001
    rows: {per: suite, count: [6, 8]}
    unique: [[suite, title]]
    known_by: ['the "{title}" test in {suite}', "test {code}"]
    again: the test
    columns:
      suite: {ref: suite}
      code: {code: "E2E-###"}
      title: {text: "[loads|keeps state|shows errors|submits the form|matches the design] [as a guest|when signed in|after a refresh|on a slow network|in dark mode]"}
      smoke: {type: boolean, chance: 0.3}
      flakes_in_30_days: {type: integer, is: "between(5, 14) if chance(0.35) else between(0, 4)"}
      timeout_seconds: {type: integer, is: "pick(30, 45, 60, 90)"}
      quarantined: {type: boolean, is: "False"}
  result:
    ids: "res_*******"
    rows: {per: test, count: [4, 4]}
    keep: browser is not None
    columns:
      test: {ref: test}
      place: {type: integer, hidden: true, default: 0, is: len(r for r in test.results if r.id < id)}
      browser: {ref: browser, is: first(t.browser for t in test.suite.targets if len(u for u in test.suite.targets if u.id < t.id) == place)}
      status: {one_of: {passed: 9, failed: 3, timed_out: 2, visual_diff: 4, queued: 0}}
      seconds: {type: integer, default: 0, is: "test.timeout_seconds if status == 'timed_out' else between(4, test.timeout_seconds - 2)"}
      diff_pixels: {type: integer, is: "(between(8, 480) if chance(0.55) else between(520, 40000)) if status == 'visual_diff' else None"}
  baseline:
    columns:
      test: {ref: test}
      browser: {ref: browser}
      approved_on: date
  session:
    ids: "********"
    rows: {per: browser, count: [5, 8]}
    known_by: ["session {id}"]
    columns:
      browser: {ref: browser}
      suite: {ref: suite, is: pick(t.suite for t in browser.targets)}
      idle_minutes: {type: integer, is: "between(16, 240) if chance(0.55) else between(0, 14)"}
      debugging: {type: boolean, chance: 0.25}
  bug:
    ids: 2301
    columns:
      test: {ref: test}
      browser: {ref: browser, default: null}
      kind: {one_of: [functional, visual, flaky]}
      assignee: text

tools:
  browsers_query: {search: browser, by: [name, device]}
  browser_fetch: {get: browser}
  suites_query: {search: suite, by: [name]}
  matrix_query: {search: target, about: List the browsers that suites run on., by: [suite, browser]}
  tests_query: {search: test, by: [suite, code, title, smoke]}
  test_fetch: {get: test, with: [results]}
  session_fetch: {get: session}
  sessions_query: {search: session, by: [browser, suite]}
  browser_set_capacity:
    about: Set how many sessions of a browser may be open at once.
    args: {browser: browser, max_sessions: {type: integer, range: [1, 100]}}
    does: |
      assert max_sessions >= len(browser.sessions), "More sessions than that are open."
      browser.max_sessions = max_sessions
    example: {given: {browser 1: {max_sessions: 10}}, call: {browser: 1, max_sessions: 14}, then: {browser 1: {max_sessions: 14}}}
  matrix_remove:
    about: Take a browser out of a suite's matrix. The suite's sessions on that browser are closed, and past results stay.
    args: {suite: suite, browser: browser}
    does: |
      assert any(t.browser == browser for t in suite.targets), "The suite does not run on this browser."
      for target in [t for t in suite.targets if t.browser == browser]:
          delete(target)
      for session in [s for s in suite.sessions if s.browser == browser]:
          delete(session)
    example:
      given: {suite 1: {}, browser 1: {}, target 1: {suite: 1, browser: 1}, session 1: {suite: 1, browser: 1}}
      call: {suite: 1, browser: 1}
      then: {target 1: deleted, session 1: deleted}
  test_set_timeout:
    about: Set a test's timeout in seconds.
    args: {test: test, seconds: {type: integer, range: [5, 600]}}
    does: test.timeout_seconds = seconds
    example: {given: {test 1: {timeout_seconds: 30}}, call: {test: 1, seconds: 60}, then: {test 1: {timeout_seconds: 60}}}
  test_quarantine:
    about: Stop a test from blocking releases, and file a flaky bug for it with the suite's owner.
    args: {test: test}
    does: |
      assert not test.quarantined, "This test is already quarantined."
      test.quarantined = True
      create("bug", test=test, kind='flaky', assignee=test.suite.owner)
    example:
      given: {suite 1: {owner: a@corp.example}, test 1: {suite: 1}}
      call: {test: 1}
      then: {test 1: {quarantined: true}, bug 1: {test: 1, kind: flaky, assignee: a@corp.example}}
  results_rerun:
    about: Queue results to be run again tonight.
    args: {results: [result]}
    does: |
      for result in results:
          update(result, status='queued', diff_pixels=None)
      return {'queued': len(results)}
    example: {given: {result 1: {status: failed}}, call: {results: [1]}, then: {result 1: {status: queued}}}
  screenshot_approve:
    about: Make the screenshot of a visual_diff result the new baseline, which passes the result.
    args: {result: result}
    does: |
      assert result.status == 'visual_diff', "This result has no differing screenshot."
      update(result, status='passed', diff_pixels=None)
      create("baseline", test=result.test, browser=result.browser, approved_on=today)
    example:
      given: {test 1: {}, browser 1: {}, result 1: {test: 1, browser: 1, status: visual_diff, diff_pixels: 40}}
      call: {result: 1}
      then: {result 1: {status: passed, diff_pixels: null}, baseline 1: {test: 1, browser: 1, approved_on: 2025-03-10}}
  bug_file:
    about: "File a bug about one result with the suite's owner: visual for a visual_diff, and otherwise functional."
    args: {result: result}
    does: |
      assert result.status not in ('passed', 'queued'), "There is nothing wrong with this result."
      return create("bug", test=result.test, browser=result.browser, kind='visual' if result.status == 'visual_diff' else 'functional', assignee=result.test.suite.owner)
    example:
      given: {suite 1: {owner: a@corp.example}, test 1: {suite: 1}, browser 1: {}, result 1: {test: 1, browser: 1, status: failed}}
      call: {result: 1}
      then: {bug 1: {test: 1, browser: 1, kind: functional, assignee: a@corp.example}}
  session_close:
    about: Close a session and free its slot.
    args: {session: session}
    does: |
      delete(session)
      return {'closed': True}
    example: {given: {session 1: {}}, call: {session: 1}, then: {session 1: deleted}}

policy:
  smoke-tests-block:
    says: Do not quarantine a smoke test.
    forbids: {test_quarantine: test.smoke}
  cover-real-visitors:
    says: Do not take a browser out of a matrix if its visitor share is 5% or more.
    forbids: {matrix_remove: browser.visitor_percent >= 5}

procedures:
  accepting:
    title: Accepting a redesign
    takes: {suite: suite}
    text: Approve every visual_diff screenshot in the suite, however large the difference, except those of smoke tests. A smoke test's gets a bug instead, so that the owner looks at it.
    does: |
      for test in suite.tests:
          for result in [r for r in test.results if r.status == 'visual_diff']:
              if test.smoke:
                  bug_file(result)
              else:
                  screenshot_approve(result)
  reclaiming:
    title: Reclaiming grid slots
    takes: {browser: browser}
    text: >
      Close the browser's sessions that have been idle for over 15 minutes. One that somebody is debugging is closed only if it has been idle for over 120. Then add 2 to the browser's
      session limit if four or more sessions are still open.
    does: |
      for session in [s for s in browser.sessions if s.idle_minutes > (120 if s.debugging else 15)]:
          session_close(session)
      if len(browser.sessions) >= 4:
          browser_set_capacity(browser, browser.max_sessions + 2)
  investigating:
    title: Investigating a red test
    takes: {test: test}
    text: >
      Rerun the test's timed_out results, and if there were any, add 30 seconds to its timeout. For a failed result, file a bug if its browser has 5% of visitors or more, and otherwise rerun it.
      Approve a visual_diff of under 500 pixels, and file a bug for any other.
    does: |
      if any(r.status == 'timed_out' for r in test.results):
          test_set_timeout(test, test.timeout_seconds + 30)
      for result in test.results:
          if result.status == 'timed_out':
              results_rerun([result])
          elif result.status == 'failed':
              if result.browser.visitor_percent >= 5:
                  bug_file(result)
              else:
                  results_rerun([result])
          elif result.status == 'visual_diff':
              if result.diff_pixels < 500:
                  screenshot_approve(result)
              else:
                  bug_file(result)
  triaging:
    title: Nightly triage
    takes: {suite: suite}
    text: >
      Quarantine each of the suite's tests that has flaked 5 times or more in 30 days and is not a smoke test, whatever its results, and leave those results alone. For every other test, follow
      "Investigating a red test".
    does: |
      for test in suite.tests:
          if test.flakes_in_30_days >= 5 and not test.smoke:
              test_quarantine(test)
          else:
              investigating(test)
  recovering:
    title: Recovering from a bad browser image
    takes: {browser: browser}
    text: >
      Close all the browser's sessions, even those being debugged. Then, in each suite whose matrix has the browser, rerun the smoke tests' results on that browser, unless they passed. Other tests can wait.
    does: |
      for session in browser.sessions:
          session_close(session)
      for target in browser.targets:
          for test in [t for t in target.suite.tests if t.smoke]:
              for result in [r for r in test.results if r.browser == browser and r.status != 'passed']:
                  results_rerun([result])

scenarios:
  slow_page:
    levels: [1]
    cast: {test: pick(all_tests), extra: "5 * between(2, 12)"}
    says:
      - "We've added steps to {test}, so please give it {extra} more seconds before it times out."
      - "Can you add {extra} seconds to the timeout of {test}? The page loads a map now."
    also: ["On top of whatever that calls for, add {extra} seconds to the timeout of {test}, as we're about to give it more steps.", "Afterwards, give {test} a further {extra} seconds of timeout; its page is getting a map."]
    does: test_set_timeout(test, test.timeout_seconds + extra)
  flakiest:
    levels: [1]
    cast: {suite: pick(all_suites)}
    says:
      - "I have an afternoon free to fix a flaky test. What's the code of the one that has flaked most in {suite}?"
      - "Which test in {suite} has had the most flakes in the last 30 days? Give me its code for the retro."
    does: |
      return max(suite.tests, key=lambda t: t.flakes_in_30_days).code
  try_again:
    levels: [1, 2]
    cast: {test: pick(t for t in all_tests if any(r.status == 'timed_out' for r in t.results))}
    says:
      - "Staging was slow last night, and {test} timed out. Please just rerun it on the browsers where that happened; I'll look at anything else myself."
      - "The timeouts on {test} were down to a network blip. Could you just requeue the runs that timed out?"
    also: ["The timeouts on {test} were only a network blip, so requeue the runs that timed out too.", "While you're there, rerun {test} on the browsers where it timed out; staging was slow."]
    does: results_rerun([r for r in test.results if r.status == 'timed_out'])
  crying_wolf:
    levels: [2]
    cast: {test: pick(t for t in all_tests if t.flakes_in_30_days >= 5)}
    either: test.smoke
    says:
      - "{test} keeps blocking releases for no reason. Please quarantine it. How many seconds did it take last night, over all browsers? I'd like to show what it has been costing us."
      - "Could you quarantine {test}? It fails at random. For the ticket, how many seconds of grid time did it use in all last night?"
    does: |
      test_quarantine(test)
      return sum(r.seconds for r in test.results)
  trim_matrix:
    levels: [2]
    cast: {suite: pick(all_suites), browser: pick(t.browser for t in suite.targets)}
    either: browser.visitor_percent >= 5
    says:
      - "{suite} takes too long. Please drop {browser} from its matrix. I want to know the worst case too, so what do its tests' timeouts add up to, in seconds?"
      - "To save grid minutes, can you stop running {suite} on {browser}? I also need the sum of the suite's test timeouts in seconds, to set the job limit."
    does: |
      matrix_remove(suite, browser)
      return sum(t.timeout_seconds for t in suite.tests)
  new_look:
    levels: [3]
    cast: {suite: pick(all_suites)}
    says:
      - "[The new fonts|The new header|The refreshed colours] went live on the pages that {suite} covers, and [design is happy|it all looks right|the change is intended]. Please accept the redesign [there|for that suite]."
      - "Could you accept the redesign in {suite}? [The screenshots differ|It's full of visual diffs] because [we changed the spacing|the buttons were restyled|the logo is new], [as planned|on purpose]."
      - "[Design|The brand team|Our product owner] has [signed off|approved] the redesign that [turned|made] {suite} [red|noisy]. Can you [accept the new look|get it accepted on the grid]?"
    does: accepting(suite)
    goes_with: [try_again]
  no_slots:
    levels: [3]
    weight: 0.4
    cast: {browser: pick(all_browsers)}
    says:
      - "[My tests|The release checks|Pull request builds|The smoke runs] [are queueing|keep waiting|can't get a session] on {browser}. [Could|Can] you reclaim [its|the|some] grid slots[| for us| before the release]?"
      - "[A crashed job|A cancelled pipeline|Last night's run|A broken teardown] [left|seems to have left] sessions [hanging|open|behind] on {browser}. Please reclaim the slots [there|on it] [the usual way|when you can|this morning]."
      - "We'll need {browser} for [a big regression run|a demo|the release candidate|a bug bash] [at noon|this afternoon|in an hour|later today]. Please [reclaim|claw back] its [idle|unused] slots [first|beforehand|now]."
    does: reclaiming(browser)
  one_red:
    levels: [3]
    cast: {test: pick(t for t in all_tests if len(r for r in t.results if r.status != 'passed') > 1 and any(r.status == 'failed' for r in t.results))}
    says:
      - "{test} [went red last night|is red on the dashboard|came back red], and [it's holding up my merge|the release is waiting|its author is away]. Please investigate it [the usual way|by the handbook]."
      - "Could you investigate {test}? It's red [on more than one browser|in several places], and [I can't tell why|nobody has picked it up|we ship tomorrow]."
      - "[The release manager|A developer|Our lead] [has noticed|is complaining] that {test} is red. Can you [do|run|carry out] the usual investigation and act on it?"
    does: investigating(test)
    goes_with: [slow_page]
  morning_after:
    levels: [4, 5]
    cast: {session: pick(s for s in all_sessions if s.suite)}
    says:
      - "I'm debugging {session}, and nobody has triaged last night's results for its suite. Please do the nightly triage for that suite."
      - "I've been asked about {session}, but the person who looks after that suite is off today. Could you do the suite's nightly triage for them?"
    does: triaging(session.suite)
  bad_image:
    levels: [4, 5]
    cast: {session: pick(all_sessions)}
    says:
      - "{session} can't load any fonts, because its browser was built from a bad image. We've replaced the image, so please do the usual recovery for that browser."
      - "We traced the crashes in {session} to a bad browser image. The good one is back, so could you run the recovery for that browser?"
    does: recovering(session.browser)

invariants:
  - says: A browser has no more sessions than its limit.
    each: browser
    holds: len(sessions) <= max_sessions
  - says: A result has a pixel difference exactly when it is a visual diff.
    each: result
    holds: (status == 'visual_diff') == (diff_pixels is not None)
