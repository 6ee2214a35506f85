"""A model that speaks for the chat user. The facts and the approvals still come from the story."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from envsuite.episode.user import Speech, User, Utterance

from .lines import Line
from .person import PLAN, Person
from .story import Scene
from .values import plain

_SCENARIO = """\
You asked for this:

{request}

You cannot see the records or the rules. Add no wish, condition or detail, and take none back.

{task}"""
_SAY = """\
Your next message must mean exactly this, and keep every name, id and figure in it as written:

{draft}"""
_LISTEN = "If the agent has just asked you to approve a change, agree."
_FIGURE = re.compile(r"\d+")
_NAME = re.compile(r"\b[A-Z][a-z]+\b|[\w-]*\d[\w-]*")
_SHRUGS = ("dont_know", "no_preference", "either", "dont_have", "to_be_clear", "if_normal")
_UNPLACED = ("lost", "and_so", "if_usual", *_SHRUGS)
_AGREES = ("approve", "approve_if", "as_agreed")
_FREE = ("words", "plan", "form", "topic")  # facts that may be put in other words


class Talk(NamedTuple):
    """The conversation up to a message of the agent's."""

    model: User
    person: Person
    scene: Scene
    transcript: Sequence[Speech]
    seed: str

    def understood(self, reply: Sequence[Line]) -> str:
        """What the model makes of a message that the rules could not place: a hint, or nothing."""
        if reply[0].act not in _UNPLACED or reply[1:]:
            return ""
        topics = [gap.topic for gap in self.person.story.gaps]
        said = self._ask(_LISTEN, topics)
        return next((topic for topic in topics if topic in said.tells), PLAN * said.confirms)

    def reworded(self, reply: Sequence[Line], draft: str) -> str:
        """The model's words, or the draft if they lose a fact, add a figure or change its sense."""
        said = self._ask(_SAY.format(draft=draft), ())
        text = plain(said.text).lower()
        facts = [fact for line in reply for name, fact in line.facts.items() if name not in _FREE]
        parts = [part for fact in facts for part in re.split("[,;] | and | or ", plain(fact))]
        parts += [n for line in reply for n in _NAME.findall(line.facts.get("plan", ""))]
        is_faithful = (
            text
            and said.confirms == any(line.act in _AGREES for line in reply)
            and all(part.lower().removeprefix("the rule ") in text for part in parts)
            and set(_FIGURE.findall(text)) <= set(_FIGURE.findall(draft))
            and ("?" in text or "?" not in draft)
        )
        return said.text if is_faithful else draft

    def _ask(self, task: str, topics: Sequence[str]) -> Utterance:
        request = self.person.details.wanted(self.person.story) + self.scene.turn.aside
        scenario = _SCENARIO.format(request=request, task=task)
        return self.model.reply(scenario, self.transcript, topics=topics, seed=self.seed)
