import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from envsuite.authoring.mining.browse import BrowseError
from envsuite.authoring.mining.search import Hit, SearchError, open_search
from tests.authoring.mining.web_site import Site, page


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    root = tmp_path_factory.mktemp("search")
    folder = root / "notes"
    (folder / "rules").mkdir(parents=True)
    (folder / "rules/fees.md").write_text("A late loan costs a fee. Fees double.", "utf-16")
    (folder / "about.html").write_text(
        "<title>About</title><p>We <b>loan</b> tools at the café", "utf-8"
    )
    (folder / "hours.txt").write_text("Open on weekdays.")
    (folder / "logo.png").write_bytes(b"\x89PNG\0fee")
    (folder / ".env").write_text("fee private")
    (root / "private.txt").write_text("fee private")
    (folder / "link.txt").symlink_to(root / "private.txt")
    return open_search(folder)


def test_a_folder_is_ranked_and_its_hits_can_be_read(library):
    hits = library.search("late fees for loans")
    assert [hit.url for hit in hits] == ["file:rules/fees.md", "file:about.html"]
    assert library.search("cafe") == [Hit("About", "file:about.html", "We loan tools at the café")]
    start = library.read(hits[0].url, max_chars=6)
    assert (start.text, start.truncated) == ("A late", True)
    assert len(library.search("loan", limit=1)) == 1
    assert library.search("file") == []


def test_only_the_folders_own_documents_can_be_reached(library):
    assert library.search("private") == []
    for url in "file:../private.txt", "file:link.txt", "file:.env", "file:logo.png":
        with pytest.raises(BrowseError, match="not among"):
            library.read(url)


@given(st.text() | st.sampled_from(['"', "NOT", "NEAR(a b)", "url:*", "_", "\ud800"]))
def test_a_query_is_only_words(library, noise):
    assert "file:hours.txt" in [hit.url for hit in library.search(f"weekdays {noise}")]


def test_a_missing_or_empty_folder_is_an_error(tmp_path):
    with pytest.raises(SearchError, match="neither a folder"):
        open_search(tmp_path / "missing")
    with pytest.raises(SearchError, match="no text"):
        open_search(tmp_path)


def test_searxng_results_become_bounded_hits():
    saw = {"url": "https://a.invalid/", "title": "Saws\nfor hire", "content": "x" * 999}
    results = [saw, saw, {"url": "magnet:?x"}, {"url": "http://b.invalid", "content": None}]
    with Site({"/find/search": page(json.dumps({"results": results}))}) as site:
        hits = open_search(f"{site.url}/find/search").search("saws & drills")
    assert site.requests[0][0] == "/find/search?q=saws+%26+drills&format=json"
    assert hits == [
        Hit("Saws for hire", "https://a.invalid/", "x" * 400),
        Hit("http://b.invalid", "http://b.invalid", ""),
    ]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (page(status=403), "settings.yml"),
        (page("<html>"), "like a SearXNG server"),
        (page('{"results": [], "unresponsive_engines": [["brave", "timeout"]]}'), "brave"),
    ],
)
def test_an_outage_is_not_an_empty_result(reply, words):
    with Site({"/search": reply}) as site, pytest.raises(SearchError, match=words):
        open_search(site.url).search("saws")
