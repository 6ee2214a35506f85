"""docs/api.md, the code and what was released agree."""

import re

import pytest

from envsuite.cli import COMMANDS
from tests.compatibility.surface import (
    FORWARDED,
    PAGE,
    ROOT,
    breaks,
    exported,
    released,
    rows,
    surface,
)

PUBLIC = rows()
NAMES = {f"{module}.{name}" for module, names in PUBLIC.items() for name in names}
READ_BY_USERS = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*.*")]


@pytest.fixture(scope="module")
def now():
    return surface()


@pytest.mark.parametrize("module", PUBLIC)
def test_a_module_exports_the_page_s_rows(module):
    assert sorted(exported(module)) == sorted(PUBLIC[module])


def test_no_two_public_names_are_alike():
    assert len({name.rpartition(".")[2] for name in NAMES}) == len(NAMES)


def test_the_page_lists_every_command():
    [row] = re.findall(r"^\| Commands.*?\|(.*)", PAGE, re.M)
    assert re.findall(r"`(\w+)`", row) == list(COMMANDS)


def test_the_arguments_on_the_page_are_the_code_s(now):
    def names(signature):
        return set(re.findall(r"(?:^|, )\**(\w+)", signature.strip("()")))

    for module, described in PUBLIC.items():
        for name, about in described.items():
            for shown in re.findall(rf"`{name}(\(.*?\))`", about):
                full = f"{module}.{name}"
                assert names(shown) <= {*names(now[full]), *FORWARDED.get(full, ())}, full


def private_names(text):
    used = re.findall(r"(?<![\w/.-])envsuite(?:\.\w+)+", text)
    imports = r"from (envsuite[\w.]*) import (?:\(([^)]*)\)|([\w, ]+))"
    for module, wrapped, plain in re.findall(imports, text):
        used += [f"{module}.{each}" for each in re.findall(r"(\w+)(?: as \w+)?", wrapped or plain)]
    known = {*NAMES, *PUBLIC, "envsuite.__version__"}
    return [each for each in used if each not in known and each.rpartition(".")[0] not in NAMES]


@pytest.mark.parametrize("path", sorted(READ_BY_USERS), ids=lambda path: path.name)
def test_users_are_shown_public_names_only(path):
    assert private_names(path.read_text(encoding="utf-8")) == []


def test_a_private_name_is_noticed():
    text = "from envsuite.runs import (\n Run as R,\n Writer)\nimport envsuite.world\nenvsuite.Task"
    assert private_names(text) == ["envsuite.world", "envsuite.runs.Writer"]


def test_all_that_was_released_still_works(now):
    assert len(released()) > 400
    assert list(breaks(released(), now)) == []


def flag(default="null", takes="a value", many=False):
    return {"takes": takes, "many": many, "default": default}


@pytest.mark.parametrize(
    ("old", "new", "fits"),
    [
        ("(a, *, b=1)", "(a, *, c=2, b=1, **more)", True),
        ("(a, *, b)", "(a=0, b=1)", True),
        ("(a, *, b=1)", "(a)", False),
        ("(a, *, b=1)", "(a, *, b=2)", False),
        ("(a, *, b=1)", "(a, *, b)", False),
        ("(a, b)", "(b, a)", False),
        ("(a, b)", "(a, *, b)", False),
        ("(a)", "(a, *, b)", False),
        ("(a, **b)", "(a, b=None)", False),
        ("attribute", "()", False),
        (flag("required"), flag(many=True), True),
        (flag(), flag("required"), False),
        (flag("1"), flag("2"), False),
        (flag(), flag(takes="nothing"), False),
        (flag(many=True), flag(), False),
    ],
)
def test_a_change_is_judged(old, new, fits):
    assert (not list(breaks({"x": old}, {"x": new}))) == fits


def test_additions_pass_and_removals_fail():
    old = {"envsuite eval": "command"}
    added = {"envsuite.new": "(a)", "envsuite eval --x": flag(), "envsuite y --z": flag("required")}
    assert list(breaks(old, old | added)) == []
    assert list(breaks(old, {})) == ["envsuite eval is gone"]
    assert list(breaks(old, old | {"envsuite eval --x": flag("required")}))
