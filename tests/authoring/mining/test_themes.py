import csv
import json
import zipfile

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from envsuite.authoring.mining.themes import (
    MAX_BRIEF_CHARS,
    Theme,
    ThemeError,
    read_theme,
    read_themes,
)

API = """
openapi: 3.0.3
info: {title: Kennels, description: Boarding for dogs.}
paths:
  /stays/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get: {summary: Read a stay}
    put:
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Stay'}}}}
components:
  parameters:
    id: {name: id, in: path, required: true, schema: {type: integer}}
  schemas:
    Stay:
      required: [state]
      properties:
        state: {enum: [booked, ended]}
        earlier: {type: array, items: {$ref: '#/components/schemas/Stay'}}
"""
TOOL = {
    "name": "book",
    "description": "Books a\n  stay.",
    "inputSchema": {"properties": {"dog": {"type": "string"}, "day": {}}, "required": ["dog"]},
}


@pytest.fixture
def saved(tmp_path):
    def save(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "text", ["A kennel", "B2B/B2C kennels in Node.js", "~40 dogs", "dog " * 99]
)
def test_a_sentence_is_its_own_brief(text):
    theme = read_theme(text)
    assert (theme.kind, theme.brief) == ("sentence", text.strip())


def test_documents_are_read_and_bounded(saved, tmp_path):
    path = saved("needs.md", "# Café\r\n\r\nMembers pay.\r\n", "utf-16")
    assert read_theme(str(path)) == Theme("Café", "document", "# Café\nMembers pay.")
    long = read_theme(saved("long.txt", "A rule.\n" * 9999))
    assert (len(long.brief), long.truncated) == (MAX_BRIEF_CHARS, True)
    with zipfile.ZipFile(tmp_path / "needs.docx", "w") as archive:
        xml = '<w:p><w:t>Bed </w:t><w:t xml:space="preserve">&amp; board</w:t></w:p><w:t>Fees</w:t>'
        archive.writestr("word/document.xml", xml)
    assert read_theme(tmp_path / "needs.docx").brief == "Bed & board\nFees"


def test_an_openapi_file_gives_operations_and_records(saved):
    theme = read_theme(saved("api.yaml", API))
    assert theme == read_theme(saved("api.json", json.dumps(yaml.safe_load(API)), "utf-8-sig"))
    assert theme.brief.split("\n") == [
        "API: Kennels",
        "Boarding for dogs.",
        "Operations (2):",
        "- GET /stays/{id}(id: integer): Read a stay",
        "- PUT /stays/{id}(id: integer, state: booked|ended, earlier?: [Stay])",
        "Records (1):",
        "- Stay(state: booked|ended, earlier?: [Stay])",
    ]


@pytest.mark.parametrize("data", [[TOOL], {"tools": [TOOL]}, {"result": {"tools": [TOOL]}}])
def test_an_mcp_tool_list_in_each_wrapping(saved, data):
    brief = "MCP server: kennel\nTools (1):\n- book(dog: string, day?): Books a stay."
    assert read_theme(saved("kennel.json", json.dumps(data))) == Theme("kennel", "mcp", brief)


def test_a_large_list_loses_detail_before_tools(saved):
    tools = [TOOL | {"name": f"tool_{number}"} for number in range(500)]
    theme = read_theme(saved("many.json", json.dumps(tools)))
    assert theme.truncated and theme.brief.endswith("- tool_499")


WORDS = ["$ref", "#/paths/a", "a", "get", "parameters", "items", "enum", "allOf", "properties"]


@given(
    st.recursive(
        st.none() | st.integers() | st.sampled_from(WORDS),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner),
        max_leaves=10,
    )
)
def test_a_malformed_schema_still_gives_a_brief(tmp_path_factory, junk):
    path = tmp_path_factory.getbasetemp() / "junk.json"
    paths = {"a": junk, "b": {"get": junk, "parameters": [junk]}}
    path.write_text(json.dumps({"swagger": "2.0", "paths": paths, "definitions": {"c": junk}}))
    assert "- GET b" in read_theme(path).brief


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.md", " \n", "is empty"),
        ("a.pdf", "%PDF-1.7", "not text"),
        ("a.docx", "plain", "not a zip"),
        ("a.json", '{"tools": [', "not valid JSON"),
        ("a.json", '{"mcpServers": {}}', "neither"),
        ("b.json", "[" * 99_999, "nested"),
        ("b.yaml", "- " * 99_999, "nested"),
        ("a.csv", "name\nKennels", "batch"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_file_names_its_fault(saved, name, text, words):
    with pytest.raises(ThemeError, match=words):
        read_theme(saved(name, text))


@pytest.mark.parametrize("source", ["my docs/missing.md", "https://a.invalid/api", " "])
def test_a_mistake_is_not_mined_as_a_sentence(source):
    with pytest.raises(ThemeError):
        read_theme(source)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('name,category\n"Cafés, bars",food\nKennels,\nkennels,\n', "utf-8"),
        ("Ideas, 2025\r\n\r\nCategory; Name \r\nfood;Cafés, bars\r\n;\r\n;Kennels", "cp1252"),
        ('```csv\nname,category\n"Cafés, bars",food\nKennels\n```\n', "utf-8-sig"),
        ("theme\tcategory\rCafés, bars\tfood\rKennels\r", "utf-16"),
    ],
)
def test_a_table_of_themes_however_it_was_saved(saved, text, encoding):
    assert read_themes(saved("batch.csv", text, encoding)) == [
        Theme("Cafés, bars", "sentence", "Cafés, bars\nCategory: food"),
        Theme("Kennels", "sentence", "Kennels"),
    ]


def test_a_specification_is_not_taken_for_a_batch(saved):
    with pytest.raises(ThemeError, match="no batch"):
        read_themes(saved("api.YAML", API))


def test_a_list_of_themes_never_opens_other_files(saved):
    other = saved("other.md", "private")
    themes = read_themes(saved("batch.txt", f"# ideas\nKennels, large\n\n{other}\n"))
    assert [theme.brief for theme in themes] == ["Kennels, large", str(other)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Kennels,pets\n", "needs a header"),
        ("name\n", "no themes"),
        ("name,category\nCafés, bars,food\n", "line 2: more cells"),
        ("name,category\n,food\n", "line 2: the name is empty"),
        ('name\n"Kennels\nCafés\n', "unexpected end"),
    ],
)
def test_a_bad_table_names_its_fault(saved, text, words):
    with pytest.raises(ThemeError, match=words):
        read_themes(saved("batch.csv", text))


@pytest.mark.parametrize("name", ["mcp_toolsdk.csv", "naics_2012.csv"])
def test_public_lists_lose_only_their_repeats(outside, name):
    path = outside(f"themes/{name}")
    with path.open(encoding="utf-8", newline="") as file:
        names = {" ".join(row["name"].split()).casefold() for row in csv.DictReader(file)}
    assert {theme.brief.split("\n")[0].casefold() for theme in read_themes(path)} == names
