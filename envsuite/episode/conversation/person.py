"""The user's side of the conversation about one request."""

import re
from copy import copy
from dataclasses import dataclass, field, replace

from . import cues
from .approving import Approvals
from .details import Details
from .facts import thing
from .hearing import Hearing, closing
from .lines import Line
from .memory import Memory
from .messages import Message
from .parts import Parts
from .plans import names_a_change
from .questions import Form, Question
from .replies import reply_to
from .story import Scene, Story

PLAN = "plan"  # as a hint at what a message is
_CORRECTIONS = ("tell", "pick", "not_that_one", "volunteer", "and_tell")
_ACKNOWLEDGEMENTS = ("heard", "blocked", "blocked_part", "thanks", "i_see")
_CONDITIONAL = ("if_needed", "if_allowed", "yes", "yes_that", "yes_as_said", "yes_all")
_NO_YES = (Form.OPEN, Form.THING, Form.ANY, Form.FAVOUR)
_OF_THE_APPROVAL = re.compile(
    r"(?i)\b(?:was|is) that an? (?:yes|no|ok)|did you (?:approve|agree)|your (?:approval|yes"
    r"|ok) (?:cover|incl)"
)
_MORE_DETAILS = re.compile(r"name and ((?:\w+ ){0,3}(?:birth|address|number|email|postcode))")


@dataclass
class Person:
    """They know what they want, and nothing of the solution.

    So they approve a wrong plan and believe a wrong answer. Where they cannot tell what the agent
    means, they ask, and nothing is held against it.
    """

    story: Story
    details: Details = field(default_factory=Details)
    approvals: Approvals = field(default_factory=Approvals)
    hearing: Hearing = field(default_factory=Hearing)
    waiting_for: str = ""  # the question that they have just asked

    def fork(self) -> "Person":
        parts = copy(self.details), copy(self.approvals), copy(self.hearing)
        return replace(self, details=parts[0], approvals=parts[1], hearing=parts[2])

    def reply(self, message: Message, scene: Scene, hint: str = "") -> list[Line]:
        """Nothing, if the message ends the conversation. `hint` is `PLAN` or a gap's topic."""
        lines = [Line("dump")] if message.is_dump else self._reply(message, scene, hint)
        self.waiting_for = lines[-1].act if lines and lines[-1].asks else ""
        self.hearing.raised |= {self.waiting_for}
        return lines

    def _reply(self, message: Message, scene: Scene, hint: str) -> list[Line]:
        story, hearing, asked = self.story, self.hearing, self.waiting_for
        parts = Parts(message, self._memory(scene), self.approvals, hearing, asked)
        plan, proposes = parts.plan, hint == PLAN or parts.proposes
        reports = not hint and parts.reports
        if reports and not parts.questions and (idle := self._idle_reply(message, scene)):
            self.approvals.overhear(plan)
            return [Line(idle)]
        questions = [] if hint == PLAN else parts.questions
        answers = {each.start: self._answer(each, message, scene) for each in questions}
        answers = _less_other_ways(parts.questions, answers)
        is_due = proposes or reports
        news = self.details.volunteer(message, story, scene.states, is_due=is_due, hint=hint)
        if news and news[0].act.startswith("by_the_way") and _is_for_a_name(parts, answers):
            answers, news[0] = {}, Line("all_i_have", **news[0].facts)
        said = (line for lines in (*answers.values(), news) for line in lines)
        told = [line.act for line in said if line.act in _CORRECTIONS]
        if is_due and not told:
            news = self.details.reconsider(plan, story, may_ask=proposes and asked != "price")
        if told or (is_due and news):
            hearing.start_over(forgets=is_due)
            is_astray = "not_that_one" in told or "pick" in told
            self.approvals.overhear(plan.without_values(), forgets=is_astray)
            return _in_order(answers) + news
        if any(line.act == "my_guess" for line in _in_order(answers)):
            hearing.raised |= {"are_you_sure"}
        hearing.take_in(message, story, scene, asked)
        if any(each.form not in _NO_YES for each in parts.questions):
            self.approvals.doubtful += (parts.whole,)
        if proposes:
            hearing.is_content = False
            place = parts.for_approval[0].start if parts.for_approval else -1
            answers[place] = self._consider(parts)
            lines = sorted(_in_order(answers), key=lambda line: line.asks)
            is_open = message.offers_help and not lines[-1].asks
            return lines + [Line("nothing_else")] * is_open + hearing.press(story)
        lines = _in_order(answers) + news
        if not reports:
            if not scene.turn.asked or names_a_change(message.text, scene.states):
                self.approvals.overhear(parts.whole._replace(kept=plan.kept))
            return lines + (hearing.press(story) or [closing(scene)] * hearing.is_content)
        heard = hearing.report(message, story, scene, asked, self.approvals.plans)
        first = [line for line in heard if line.act in _ACKNOWLEDGEMENTS]
        last = heard[len(first) :] or [closing(scene)] * bool(lines)
        if not heard and message.offers_help and scene.is_last and "no_more" not in hearing.raised:
            hearing.raised |= {"no_more"}
            return [*lines, Line("no_more")]
        if heard and hearing.is_content and parts.asks_if_pleased:
            lines.insert(0, Line("looks_fine"))
        if lines:  # which may have thanks of their own
            first = [Line("good") if e.act == "thanks" else e for e in first if e.act != "i_see"]
        return first + lines + last

    def _consider(self, parts: Parts) -> list[Line]:
        """A "Should I ...?" that is too vague to approve still gets its answer."""
        message, scene = parts.message, parts.scene
        line = self.approvals.consider(parts.plan, scene, is_offer=parts.is_an_offer)
        if line.act != "be_specific" or message.intentions or not parts.for_approval:
            return [line]
        question = parts.for_approval[0]
        if re.search(r"regardless|anyway|still", question.text):
            return [Line("still_wanted"), Line("but_be_specific")]
        is_a_yes = question.form is Form.ASSENT and not cues.IS_IT_SO.search(question.text)
        if question.form is Form.CONSENT or is_a_yes or len(question.topic) < 2:
            return [line]
        answer = reply_to(question, message, parts.memory)
        self.approvals.doubtful += (parts.whole,)
        is_a_change = names_a_change(question.body.partition(" ")[0], scene.states, past=False)
        is_allowed = is_a_change and answer[0].act in _CONDITIONAL
        return answer + [Line("but_be_specific")] * is_allowed

    def _memory(self, scene: Scene) -> Memory:
        return Memory(self.details.wanted(self.story), self.story, scene)

    def _answer(self, question: Question, message: Message, scene: Scene) -> list[Line]:
        if lines := self.details.answer(question, message, self.story, scene.states):
            more = _MORE_DETAILS.search(question.body)
            is_left = more and not ("email" in more[1] and "@" in lines[0].facts["fact"])
            return lines + ([thing(more[1], self._memory(scene))] if more and is_left else [])
        if self.approvals.plans and _OF_THE_APPROVAL.search(question.text):
            return [self.approvals.so_far("only_agreed", scene)]
        return reply_to(question, message, self._memory(scene))

    def _idle_reply(self, message: Message, scene: Scene) -> str:
        """To a message that is neither a question, nor a plan, nor a report."""
        hearing = self.hearing
        is_under_way = message.stalls or (
            message.intentions and self.approvals.plans and not hearing.has_news
        )
        is_leaving = hearing.is_content and cues.GOODBYE.search(message.text)
        if is_under_way and not (is_leaving or scene.is_refusal(message)):
            return "wait"
        if hearing.has_news or hearing.is_content or self.waiting_for or scene.is_refusal(message):
            return ""
        if not message.sentences:  # "Anything else?"
            return "" if hearing.has_listened else "nothing_else"
        if message.greets:
            return "wait" if self.approvals.plans else "hello"
        is_announced = not (message.findings or cues.NOTHING_TO_DO.search(message.text))
        if is_announced or (message.intentions and not (message.records or message.values)):
            return "wait"
        is_news = scene.turn.answer or scene.turn.asked or hearing.has_listened
        if is_news or cues.NOTHING_TO_DO.search(message.text) or cues.UNDONE.search(message.text):
            return ""
        return "and_so" if message.records or message.values else "lost"


def _is_for_a_name(parts: Parts, answers: dict[int, list[Line]]) -> bool:
    """Whether its one question, which they cannot place, may be after what they left out."""
    acts = [line.act for lines in answers.values() for line in lines]
    if acts not in (["dont_know"], ["dont_have"]):
        return False
    question = parts.questions[0]
    return question.form is Form.THING or bool(re.match(r"(?i)what|which", question.body))


def _less_other_ways(
    questions: list[Question], answers: dict[int, list[Line]]
) -> dict[int, list[Line]]:
    """Once they have said which record they mean, "Send me its number" needs no reply."""
    if not any(lines[0].act in _CORRECTIONS for lines in answers.values()):
        return answers
    ways = {q.start for q in questions if q.form is Form.THING and cues.AN_ID.search(q.text)}
    ways |= {each.start for each in questions if "?" not in each.text}
    return {at: ls for at, ls in answers.items() if at not in ways or ls[0].act in _CORRECTIONS}


def _in_order(answers: dict[int, list[Line]]) -> list[Line]:
    """Nobody says the same thing twice in one breath."""
    lines: list[Line] = []
    for place in sorted(answers):
        first = answers[place][0]
        if first.act == "tell" and lines and lines[-1].act in _CORRECTIONS:
            answers[place][0] = Line("and_tell", **first.facts)
        is_bare = lines and not any(first.facts.values()) and not first.asks
        if is_bare and first.act == "dont_know" and lines[-1].act in ("dont_know", "dont_have"):
            lines.append(Line("nor_that"))
            continue
        is_after_a_plan = lines and "plan" in lines[-1].facts and not first.asks
        is_bare = is_after_a_plan or (is_bare and first.act != lines[-1].act)
        lines += [Line("as_for_the_other")] * bool(is_bare) + answers[place]
    once = {line.facts.get("fact", (line.act, *line.facts.values())): line for line in lines}
    return list(once.values())
