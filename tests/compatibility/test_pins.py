"""Released ids give the tasks, prompts and observations that they gave."""

import json

import gymnasium as gym
import pytest

from envsuite import TaskSource
from tests.compatibility import pins

EXPECTED = pins.expected()
QUICK = {
    pins.key(case) for case in (*pins.every_form(), *pins.every_later_form(), *pins.once_wrong())
}


def each_pin():
    for key, gives in EXPECTED.items():
        marks = [] if key in QUICK else [pytest.mark.integration]
        yield pytest.param(json.loads(key), gives, id=gives.get("id", key), marks=marks)


@pytest.mark.parametrize(("case", "gives"), list(each_pin()))
def test_a_case_gives_what_was_released(case, gives):
    assert pins.observe(case) == gives
    if "id" in gives:
        source = TaskSource(judged=True)
        if case["env"] in pins.ARTEFACTS:
            source = gym.make(f"envsuite/{case['env']}").unwrapped.source
        task = source.resolve(gives["id"])
        assert pins.fields_of(task) == gives["fields"]


def test_every_form_of_id_is_pinned():
    ids = " ".join(EXPECTED[key]["id"] for key in QUICK)
    forms = ["+", "/test/", "hops=", "skills=", "uses=", "enrich=", "living=", "prose="]
    forms += ["/case/", "/plan/", "/repair/", "records=", "/s1+t1/", "/s2+t1/", "/a1/"]
    assert [form for form in forms if form not in ids] == []


def test_a_correction_replaces_a_pin_and_says_why():
    released = {pins.key(line["case"]): line["gives"] for line in pins.read(pins.PINS)}
    assert len(released) == len(pins.read(pins.PINS))
    for line in pins.read(pins.CORRECTED):
        assert line["reason"] and line["gives"] != released[pins.key(line["case"])]
