import pytest
from hypothesis import given
from hypothesis import strategies as st

from envsuite.agents.perturbations import near_misses
from envsuite.agents.routes import spellings
from envsuite.tasks.answers import Answer

CASES = [
    (
        Answer("money", 1041.5),
        [1041.5, "$1,041.50", "1041.50 USD", "CA$1,041.50", "CHF 1041.50", "**1041.5**", [1041.5]],
        [1041.51, 104150, "-1041.5", "1041.5 or 12", "about 1041.5", [1041.5, 3], None, "", True],
    ),
    (Answer("integer", 3), [3.0, "3.", "Three", "3**"], [3.4, "33", "3 million", "3, 4", {"a": 3}]),
    (Answer("integer", 1), ["1"], [True, "yes"]),
    (Answer("boolean", False), [False, "No."], [True, 0, None, "not no", "yes or no"]),
    (Answer("text", "Ada O'Neil"), ["ada o’neil.", '"Ada O\'Neil".'], ["Ada", "Ada O'Neil Jr"]),
    (Answer("text", "A*"), ["a*", '"A*"'], ["A"]),
    (Answer("text", "A"), ["*A*", "`A`", "**A.**"], ["A*", "A'"]),
    (Answer("text", 'Pipe 6"'), ['pipe 6"'], ["Pipe 6'"]),
    (Answer("text", "in_repair"), ["In repair", "IN_REPAIR"], ["repair"]),
    (Answer("text", "true"), [True], [False]),
    (
        Answer("date", "2025-03-04"),
        ["March 4, 2025", "Tue, 4 Mar. 2025", "4th of March 2025", "Tuesday 2025-03-04"],
        ["2025-04-03", "March 4", "2025-03-04 or 2025-03-05", "2025-03-04 0"],
    ),
    (
        Answer("datetime", "2025-03-04 15:00:00"),
        ["2025-03-04T15:00:00.000Z", "March 4, 2025 at 3 p.m.", "2025-03-04 3:00 PM"],
        ["2025-03-04", "2025-03-04 3:00", "2025-03-04 15", "2025-03-04 27:00 pm"],
    ),
    (Answer("datetime", "2025-03-04 03:00:00"), ["2025-03-04 3am"], ["2025-03-04 15:00 am"]),
    (
        Answer("text", ["Oak", "Ash and Elm", "Fir"], many=True),
        [
            ["fir", "oak", "ash and elm"],
            "Oak, Ash and Elm, and Fir",
            "Oak; Ash and Elm; and Fir",
            '"Oak, Fir, Ash and Elm"',
            "['Oak', 'Fir', 'Ash and Elm']",
            "1. Oak\n2. Fir\n3. Ash and Elm",
        ],
        ["Oak, Fir", "Oak, Fir, Ash, Elm", "Oak, Oak, Fir, Ash and Elm", []],
    ),
    (Answer("number", [1e30], many=True), [], [["anything"]]),
]


@pytest.mark.parametrize(("answer", "right", "wrong"), CASES)
def test_ordinary_spellings_pass_and_nothing_else(answer, right, wrong):
    assert [each for each in right if not answer.accepts(each)] == []
    assert [each for each in wrong if answer.accepts(each)] == []


ANSWERS = st.one_of(
    st.integers(-(10**9), 10**9).map(lambda n: Answer("integer", n)),
    st.integers(-(10**9), 10**9).map(lambda n: Answer("money", n / 100)),
    st.integers(-(10**9), 10**9).map(lambda n: Answer("number", n / 10_000)),
    st.dates().filter(lambda d: 1900 < d.year < 9000).map(lambda d: Answer("date", str(d))),
    st.from_regex(r"[A-Z][a-z]{1,6}( [a-z0-9_&-]{1,6})?", fullmatch=True).map(
        lambda text: Answer("text", text)
    ),
)


@given(ANSWERS)
def test_every_spelling_passes_and_no_near_miss_does(answer):
    assert all(answer.accepts(each) for each in spellings(answer.kind, answer.value))
    misses = [each for each in near_misses(answer.kind, answer.value) if each != answer.value]
    assert not any(answer.accepts(each) for each in misses)


@given(ANSWERS, st.recursive(st.none() | st.floats() | st.integers() | st.text(), st.lists))
def test_no_reply_raises(answer, reply):
    assert answer.accepts(reply) in (True, False)
    assert answer._replace(value=[answer.value], many=True).accepts(reply) in (True, False)


@pytest.mark.parametrize(
    ("value", "given", "is_right"),
    [
        (["N62637"], '["N62637"] (from the records)', True),
        (["N1", "N2"], '["N2", "N1"] (from the records)', True),
        (["N62637"], '["N62637"] (or maybe N62638)', False),
        (["N62637"], '["N62637"] or ["N62638"]', False),
        (["N62637"], '["N62637", "N62638"] (from the records)', False),
    ],
)
def test_a_json_list_may_be_followed_by_a_remark_but_not_by_a_doubt(value, given, is_right):
    assert Answer("text", value, many=True).accepts(given) == is_right
