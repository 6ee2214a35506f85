"""How the user comes round to the request as it really is: gaps filled, and second thoughts."""

import re
from dataclasses import dataclass

from .gaps import Gap
from .grammar import stems
from .lines import Line
from .messages import Message
from .plans import Plan
from .questions import Form, Question
from .records import States, hints_at
from .story import Story
from .values import values_in

_VAGUE = stems("clarify specific details more information referring talking bit something mind")
_FOR_A_DETAIL = (Form.OPEN, Form.THING, Form.FRAGMENT, Form.CHOICE, Form.CHECK)
_A_PERIOD = re.compile(r"(?i)month|week|year|quarter|mean")
_WHICH = re.compile(r"(?i)which (?:one|of|should|do|is)")
_OF_A_RECORD = re.compile(r"(?i)\b(?:when|where|why|how)\b")


@dataclass
class Details:
    told: frozenset[Gap] = frozenset()
    has_reconsidered: bool = False

    def wanted(self, story: Story) -> str:
        """The request as the user would put it now."""
        thought = None if self.has_reconsidered else story.second_thought
        text = story.worded([gap for gap in story.gaps if gap not in self.told], thought)
        return " ".join([*(gap.before for gap in story.gaps if gap.before), text])

    def answer(
        self, question: Question, message: Message, story: Story, states: States
    ) -> list[Line]:
        """Gives what was left out, if the question is about that."""
        lines: list[Line] = []
        is_choice = question.form in (Form.OPEN, Form.CHOICE, Form.THING)
        is_pointing = len(question.topic) < 3 and question.form is not Form.FACT
        start = 0 if is_choice and is_pointing else question.lead if is_pointing else question.start
        text = message.text[start : question.end]
        for gap in story.gaps:
            it, others = _names(Message(text, states), gap, states, is_choice=is_choice)
            is_which = question.form is Form.OPEN and _WHICH.match(question.body)
            is_spoken_of = (it and others) or (gap.record and stems(gap.topic) <= stems(text))
            is_topic = _asks_for(question, gap) or bool(is_which and is_spoken_of)
            is_of_it = question.form is Form.FACT and re.match(r"\w+ (?:it|th|you)", question.body)
            is_check = is_of_it or question.form in (Form.CHECK, Form.ASSENT, Form.FRAGMENT)
            if gap in self.told:
                is_again = is_topic and question.topic and question.topic <= stems(gap.words)
                act = "again" if is_again and question.form in (Form.OPEN, Form.THING) else ""
            elif (it or others) and (is_check or question.form is Form.CHOICE or is_topic):
                if it:
                    act = "pick" if others or is_choice else "that_one"
                else:
                    act = "tell" if is_choice else "not_that_one"
            else:
                act = "tell" if is_topic else ""
            if act:
                self.told |= {gap}
                lines.append(Line("and_tell" if lines else act, fact=gap.fact, topic=gap.noun))
        return lines

    def volunteer(
        self, message: Message, story: Story, states: States, *, is_due: bool, hint: str
    ) -> list[Line]:
        """Gives what was not asked for. `is_due` says that a guess could now do harm."""
        lines: list[Line] = []
        for gap in (gap for gap in story.gaps if gap not in self.told):
            it, others = _names(message, gap, states, is_choice=False)
            if hint == gap.topic:
                act = "tell"
            elif not is_due:
                aside = "by_the_way" + "_which" * gap.fact.startswith(f"{gap.noun} ")
                act = "" if it and not others else aside
            else:
                act = "" if it else "not_that_one" if others else "volunteer" * (not gap.deducible)
            self.told |= {gap} if act or it else set()
            if act:
                lines.append(Line("and_tell" if lines else act, fact=gap.fact, topic=gap.noun))
        return lines

    def reconsider(self, plan: Plan, story: Story, *, may_ask: bool) -> list[Line]:
        """The change of mind, which comes before anything is approved or believed."""
        thought = story.second_thought
        if not thought or self.has_reconsidered:
            return []
        prices = [v for v in plan.values if thought.is_dearer and v.kind == "money" and v.meaning]
        if thought.price and may_ask and not prices:
            return [Line("price")]
        self.has_reconsidered = True
        new, old = thought.place.text, thought.said
        if prices:
            price = max(prices, key=lambda each: each.meaning).text
            return [Line("too_dear", new=new, old=old, price=price)]
        return [Line("second_thought", new=new, old=old)]


def _names(message: Message, gap: Gap, states: States, *, is_choice: bool) -> tuple[bool, bool]:
    """Whether a message has what the gap left out, and whether it has others of that kind."""
    if gap.record:
        alike = [each for each in message.records if each.record[:2] == gap.record[:2]]
        if gap.noun == "name":  # only a namesake can be mistaken for them
            alike = [m for m in alike if m.record == gap.record or m.said.startswith(gap.topic)]
        named = {each.record for each in alike}
        others = named - {gap.record}
        is_among = others and is_choice
        is_hinted = is_among and hints_at(message.text, states, gap.record, others)
        return gap.record in named or bool(is_hinted), bool(others)
    if gap.topic == "period":
        return False, False
    if gap.value:
        values = [value for value in message.values if value.kind == gap.value.kind]
        clock = gap.value.text.partition(" at ")[2]
        if gap.value.kind == "date":
            is_named = any(value.is_day(min(gap.value.meaning)) for value in values)
            return is_named and clock in message.text, False
        return any(value.meaning == gap.value.meaning for value in values), False
    return gap.fact.strip('"') in message.text, False


def _asks_for(question: Question, gap: Gap) -> bool:
    """Whether the question asks for what the gap left out, or for no more than "details"."""
    body, topic = question.body, question.topic
    if not gap.record:
        is_named = re.search(rf"(?i)\b(?:{gap.words.replace(' ', '|')})s?\b", body)
        has_a_guess = gap.value and any(v.kind == gap.value.kind for v in values_in(body))
        is_of_time = gap.topic == "period" and _A_PERIOD.search(question.text)
        is_asked = question.form in _FOR_A_DETAIL or question.form is Form.ANY
        if has_a_guess or is_of_time or (is_named and is_asked):
            return True
    elif question.form in _FOR_A_DETAIL and not _OF_A_RECORD.match(body):
        which = rf"(?i)\bwhich {re.escape(gap.topic)}|^who$|^who .*(?:mean|speaking)"
        is_offered = question.form in (Form.CHECK, Form.CHOICE) and len(topic) < 5
        is_offered = is_offered and gap.noun != "name"
        if re.search(which, body) or is_offered or topic & stems(gap.words):
            return True
    return question.form in (Form.OPEN, Form.THING) and topic <= _VAGUE
