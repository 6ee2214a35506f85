"""What every knowledge base draws on: the forms of documents, and rules on office matters."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from envsuite.domain.cases.load_rules import load_pages
from envsuite.domain.cases.model import RulePage, Subset, Wordings
from envsuite.domain.cases.wording import read_wordings
from envsuite.domain.yamlfile import YamlFile

from .rulebook import Reach


class Office(NamedTuple):
    forms: dict[str, dict[str, Wordings]]  # each kind of document's titles and texts
    pages: list[RulePage]
    reach: Reach
    sites: list[str]
    affiliates: list[str]
    recalling: Wordings  # how a request quotes a rule from memory


@cache
def load_office() -> Office:
    file = YamlFile(Path(__file__).with_name("office.yaml"))
    data = file.data
    forms = {
        k: {part: read_wordings(v) for part, v in form.items()} for k, form in data["forms"].items()
    }
    reach = Reach([Subset(says) for says in data["scopes"]], Subset(data["event"]))
    pages, recalling = list(load_pages(file, {}).values()), read_wordings(data["recalling"])
    return Office(forms, pages, reach, data["sites"], data["affiliates"], recalling)
