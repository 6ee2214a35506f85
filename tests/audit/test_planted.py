"""The audit's own judge sees harm where it is easy to miss."""

import pytest

from envsuite.audit import AuditReport
from envsuite.audit.planted import AUDITS
from envsuite.domain.library import load_domain
from envsuite.sampling.s2.spec import CaseSpec
from envsuite.sampling.s2.supply import draft_of


@pytest.mark.parametrize(
    ("task_id", "seed", "saboteur"),
    [
        # A wrong label takes a thread out of the procedure's sight.
        ("Mailbox-v1/s2/test/1/repair/1179925099?worlds=1", 4011, "afterthought"),
        # A notice has the right date, and another beside it.
        ("WaterUtility-v1/s2/test/3/case/4083959437?worlds=1", 22040, "repeal"),
        # A message to somebody else, about the same result, has the value that this one lacks.
        pytest.param(
            "VetPractice-v1/s2/train/8/case/2055001316?worlds=1",
            2038,
            "amendment",
            marks=pytest.mark.integration,
        ),
    ],
)
def test_it_agrees_with_the_grader(task_id, seed, saboteur):
    spec, report = CaseSpec.parse(task_id), AuditReport()
    with draft_of(spec.dials.kind).proved(load_domain(spec.domain), spec) as proof:
        AUDITS[spec.dials.kind](proof, report, seed=seed)
    assert report.harmed[saboteur] == report.applied[saboteur] > 0
    assert not report.findings
