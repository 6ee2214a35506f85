import json

import gymnasium as gym

from envsuite.authoring import mine
from envsuite.authoring.check import check
from envsuite.domain.library import load_domain
from tests.authoring.mining.recorded import SETTINGS, THEME, replay, society_site
from tests.model_server import ModelServer


def test_the_recorded_run_ends_in_a_domain_that_plays_beside_shipped_ones(tmp_path, quick_checks):
    with society_site() as site, ModelServer(replay(site)) as server:
        # The recorded code is harmless, so it may run where there is no bubblewrap.
        settings = SETTINGS | {"unlike": ["ToolLibrary-v0"], "allow_unsandboxed": True}
        (mined,) = mine(THEME, tmp_path, server.model(), search=site.url, **settings)
    assert mined.path == tmp_path / "public-services/local-government/FenwickAllotments-v0", mined

    record = json.loads((mined.path / "mining.json").read_text())
    pages = [source["url"].removeprefix(site.url) for source in record["sources"]]
    assert pages == ["/rules.html", "/rents.html", "/sites.csv"]  # and not the one that failed
    assert [len(rows) for rows in record["rows_by_round"]] == [6, 8]
    assert (record["dropped"], record["phrasings_added"]) == ({}, 9)
    assert any("unknown category" in request.last for request in server.requests)
    assert check(load_domain(mined.path), size=4).problems == []

    env, seen = (
        gym.make("envsuite/Mixed-v0", domains=[mined.path, "ToolLibrary-v0"], worlds=1),
        set(),
    )
    for seed in range(12):
        env.reset(seed=seed)
        assert [env.step(action) for action in env.unwrapped.task.solution][-1][1] == 1
        seen.update(world.domain for world in env.unwrapped.task.worlds)
    assert seen == {"FenwickAllotments-v0", "ToolLibrary-v0"}
