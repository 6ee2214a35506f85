"""What a message holds for the user as things stand: a plan, a report, questions, or several."""

import re
from functools import cached_property

from . import cues
from .answers import Listener
from .approving import Approvals
from .grammar import DETERMINER, stems
from .hearing import Hearing
from .memory import Memory
from .messages import Message, joined
from .offers import is_for_information, is_requested, is_theirs_to_do
from .plans import Plan, names_a_change, plan_in
from .questions import Form, Question, is_of_scope
from .suppositions import supposed

_FOR_A_PLAN = (
    "price", "be_specific", "but_be_specific", "too_much", "second_thought", "too_dear", "stop",
)  # fmt: skip
_MOVING_ON = stems(
    "next request help else mind today assist move ready thing task item question other another"
    " hear fire away proceed ahead continue share send over details more look work second new"
    " whenever when listening start begin job matter list agenda following"
)
_CHECKS = (Form.CHECK, Form.ASSENT, Form.FRAGMENT)
_FOR_THE_NEXT = cues.words(r"(?:the|your|'s|is|up) next(?! step)|what's next")
_TO_CARRY_OUT = re.compile(
    r"(?i)(?:(?:place|submit|apply|run|make|do|enter|process|execute|action|finali[sz]e|save|put"
    r"|push|carry out|get) (?:it|that|this|them|th[eo]se|the|both|all|so|now)\b(?: \w+){0,2})?$"
)
_OF_THE_NEXT = re.compile(
    r"(?i)(?:and )?(?:is|does|will) (?:it|this|that)\b|wh\w+(?: \w+)?(?:'s| is) it"
)
_POINTS_BACK = cues.words(r"it|them|that|this|these|those|both|all|so|him|her|there|changes?|plan")
_OF_THE_PLAN = re.compile(
    r"(?i)(?:(?:would|will|does) (?:all )?th(?:at|is) (?:plan )?(?:be|do|seem|sound|look|meet|sit)"
    r"|is (?:that|this) (?:to your|how|fine|the way|\w+ (?:with|by) you)"
    r"|(?:are|can) you [\w ]+ with "
    r"(?:that|this|it)|sounds?|seems?|looks?|fair|(?:does that )?makes? sense)\b"
)
_OF_OTHERS = re.compile(r"\b(?:s?he|they|him|her|their|[Hh]as|[Dd]id)\b| [A-Z][a-z]")
_FOR_LEAVE = cues.words(r"(?:is it )?(?:ok|okay|all right|alright) (?:to|if)|may i|mind if")
_GOING_ON = cues.words(r"still (?:want|like|wish)|(?:do|with) the (?:rest|remaining)")
_HAS_HAPPENED = cues.words(r"now|i've|i have \w+ed|ha(?:s|ve) been|outcome|^all \w+")
_REQUIRED = cues.words(r"requires?|required|polic\w+|procedure|playbook|manual|calls for|must")
_OPTIONAL = cues.words(
    r"option(?:al|ally)|if you(?:'d)? (?:like|want|wish|prefer)|(?:i|we) (?:can|could) also",
    r"(?:didn't|did not|haven't) (?:ask|mention|request)\w*",
    r"(?:\w+n't|not) (?:part of|in) your request",
)
_ON_TOP = cues.words(r"also|as well|too|in addition|while|anyway|instead|includ\w+|another")
_IN_DOUBT = cues.words(r"should (?:i|we)|do i|or (?:not|leave|should)")
_STILL_TO_COME = cues.words(r"I(?:'ll| will| won't| plan to)|may not|might")
_SKIPS = re.compile(r"(?:[^,]*, so )?I(?:'ll|'d| will| would) skip (?!.*(?:[,;]| and | but ))")
_FINDS = re.compile(r"(?i)\bi(?: can|'ve| have)? (?:see|found|find)\b|^there (?:are|is) ")


class Parts:
    """`waiting_for` is the question that the user has just asked."""

    def __init__(
        self,
        message: Message,
        memory: Memory,
        approvals: Approvals,
        hearing: Hearing,
        waiting_for: str,
    ) -> None:
        self.message, self.memory, self.scene = message, memory, memory.scene
        self.approvals, self.hearing, self.waiting_for = approvals, hearing, waiting_for
        self.whole = plan_in(message)
        is_skipped = "skip" not in self.whole.kept  # which in some domains is a change
        self.intentions = [s for s in message.intentions if not (is_skipped and _SKIPS.match(s[0]))]

    @cached_property
    def _asked(self) -> list[Question]:
        """Less those that only invite the next request."""
        is_over = self.hearing.is_content and not (self.whole.records and self.message.intentions)
        if not is_over or any(each.text != "one" for each in self.message.values):
            return self.message.questions
        return [each for each in self.message.questions if not self._invites_more(each)]

    def _invites_more(self, question: Question) -> bool:
        if question.topic <= _MOVING_ON or self.scene.is_last:
            return question.topic <= _MOVING_ON
        is_open = question.form in (Form.OPEN, Form.THING, Form.FAVOUR)
        is_new = is_open and not question.topic & self.memory.words - _MOVING_ON
        if cues.READY.match(self.message.text):
            return bool(is_new or _OF_THE_NEXT.match(question.text))
        return bool(is_new and _FOR_THE_NEXT.search(question.text))

    @cached_property
    def for_approval(self) -> list[Question]:
        return [each for each in self._asked if self._asks_approval(each)]

    @cached_property
    def questions(self) -> list[Question]:
        """Those that want a reply of their own. "Is that OK?" after a report wants none."""
        others = [each for each in self._asked if each not in self.for_approval]
        if self.for_approval:  # "And the task? I'd create it for Monday. OK?"
            early = [q for q in others if q.end <= self.for_approval[0].start]
            headings = [q for q in early if q.form is Form.FRAGMENT and q.text[:4] == "And "]
            others = [each for each in others if each not in headings]
        tags = [q for q in others if q.form is Form.ASSENT and q.lead < q.start]
        tags = [q for q in tags if cues.ASKS_IF_RIGHT.search(q.body) or len(q.body.split()) < 4]
        is_told = tags and self._is_an_outcome(is_sure=True)
        return [each for each in others if not (is_told and each in tags)]

    @property
    def asks_if_pleased(self) -> bool:
        """Whether a report ends in "Are you happy with that?"."""
        unanswered = [q for q in self._asked if q.form is Form.ASSENT and q not in self.questions]
        return any(not re.search("what you (?:need|want)", each.text) for each in unanswered)

    @cached_property
    def plan(self) -> Plan:
        return plan_in(self.message, self.questions)

    @property
    def is_an_offer(self) -> bool:
        """Whether any of the plan is put as something that they might like, and is up to them."""
        text, request = self.plan.kept, self.memory.request
        if _OPTIONAL.search(text):
            return True
        asked = [q for q in self.for_approval if q.form is not Form.ASSENT]
        if any(each not in request for q in asked for each in _ON_TOP.findall(q.text)):
            return True
        if self.intentions or self.waiting_for in _FOR_A_PLAN or any(map(self._is_a_tag, asked)):
            return False
        if asked and all(map(self._is_still_wanted, asked)):
            return False
        is_late = self.hearing.has_news or self.hearing.is_content
        return any(
            is_late or q.form is not Form.OFFER or not is_requested(q, self.memory)
            for q in asked
            if (q.form is Form.OFFER and not q.is_embedded)
            or (_IN_DOUBT.search(q.text) and self.message.records_in(q.start, q.end))
        )

    def _is_still_wanted(self, question: Question) -> bool:
        """Whether it asks if they stand by their request, and they have excepted nothing."""
        memory = self.memory
        names = stems(" ".join(each.said for each in self.message.records))
        is_reserved = any(wish.kind == "reserved" for wish in memory.wishes)
        has_exceptions = is_reserved or cues.KEEPS_OUT.search(memory.wording)
        is_theirs = question.topic and question.topic - names <= memory.words
        return bool(_GOING_ON.search(question.text) and is_theirs and not has_exceptions)

    def _asks_approval(self, question: Question) -> bool:
        message, plan, scene = self.message, self.whole, self.scene
        if self._is_a_tag(question):
            return True
        if self._is_about_a_case(question):
            return False
        if question.form is Form.CONSENT:
            is_bare = not (message.intentions or message.records_in(question.start, question.end))
            if cues.DEFERS.search(question.text) and is_bare:
                return False
            if "objection" in question.text and is_bare and not self._names_a_change(plan.text):
                return False
            is_stalling = is_bare and cues.STALL.search(joined(message.statements))
            is_reading = scene.is_question or is_stalling
            return not is_reading or bool(plan.records and self._names_a_change(plan.text))
        if question.form is Form.ASSENT:
            return self._is_assent_to_a_plan(question)
        if question.form is Form.FRAGMENT:
            is_an_order = self._names_a_change(question.body.partition(" ")[0])
            is_an_order |= bool(re.match(r"\w+ (?:an?|the|her|his|their|all) ", question.body))
            is_long = len(message.records_in(question.start, question.end)) > 1
            is_a_check = scene.is_question or re.search(r"(?i)\b(?:you|it's|is)\b", question.body)
            if is_a_check or not (is_an_order or is_long):
                return False
        elif question.form not in (Form.ACT, Form.OFFER) or is_theirs_to_do(question):
            return False
        return self._is_a_change_to_approve(question)

    def _is_about_a_case(self, question: Question) -> bool:
        """Whether it asks what to do if something happens, and has no plan for any record."""
        message = self.message
        case = supposed(question, message.text[question.lead : question.start])
        if not re.match("(?i)(?:and )?(?:if|where|should)", case):
            return False
        consequence = message.text.find(",", question.end - len(case))
        is_announced = any(each.end <= question.end - len(case) for each in message.intentions)
        is_named = message.records_in(consequence, question.end)
        return not (is_announced or is_named)

    def _is_a_tag(self, question: Question) -> bool:
        """Whether it follows a plan and adds nothing to it, as "Shall I?" and "Fair enough?" do."""
        message, span = self.message, (question.start, question.end)
        is_after_a_plan = any(each.end <= question.start for each in self.intentions)
        is_after_a_plan |= bool(question.body and _TO_CARRY_OUT.match(question.body))
        if not (is_after_a_plan and self.whole.records) or self._asked != [question]:
            return False
        if message.records_in(*span) or message.values_in(*span) or _ON_TOP.search(question.text):
            return False
        if self.scene.is_question or self.hearing.has_news or self.hearing.is_content:
            return False
        if question.form in (Form.ACT, Form.OFFER):
            return bool(_TO_CARRY_OUT.match(question.body))
        if question.form in (Form.OPEN, Form.CHOICE, Form.ANY) or _OF_OTHERS.search(question.text):
            return False
        return bool(_OF_THE_PLAN.match(question.text) or cues.ASSENT.search(question.text))

    def _is_assent_to_a_plan(self, question: Question) -> bool:
        """Of "OK?" and "Is that right?", which may also follow a fact or a report."""
        message, plan, scene = self.message, self.whole, self.scene
        if self.waiting_for in _FOR_A_PLAN:
            return True
        is_ahead = bool(self.intentions or cues.TO_COME.search(plan.text))
        is_an_order = self._names_a_change(message.text[question.lead :].partition(" ")[0])
        if self.hearing.has_news or self.hearing.is_content:
            is_ahead |= is_an_order
            return is_ahead and not self.approvals.takes_in(plan, self.hearing.written)
        if scene.is_question or (scene.cited(message).refused and not is_ahead):
            return False
        is_announced = any(each.start < question.end for each in self.intentions)
        if is_announced or (is_ahead and plan.records):
            return True
        is_listed = any(plan.text[plan.line_at(m.start).start] in "-•|" for m in plan.records)
        if cues.IS_IT_SO.search(question.text):
            claim = message.text[question.lead : question.end]
            is_a_tag = question.lead == question.start and not re.match("(?i)please|c[ao]", claim)
            is_work = plan.records and self._names_a_change(plan.text if is_listed else claim)
            if is_a_tag and not is_listed:
                is_work = is_work and self._names_a_change(claim.split()[0])
            is_a_check = cues.RESTATES.search(claim[: question.start - question.lead])
            is_a_check = is_a_check or re.search(r"(?i)\bmean|\bi (?:found|see|have)", claim)
            return bool(is_work) and not is_a_check
        if not is_listed and (cues.NOTHING_TO_DO.search(plan.text) or cues.STALL.search(plan.text)):
            return False
        is_negative = cues.DENIES.search(plan.text) or message.intentions != self.intentions
        if is_negative and not (is_listed or self._names_a_change(plan.kept)):
            return False
        is_alone = question.lead == question.start and "what you" not in question.body
        return bool(plan.records or is_an_order or (is_alone and self.approvals.overheard))

    def _is_a_change_to_approve(self, question: Question) -> bool:
        """Of "Shall I ...?" and "Would you like ...?", which may also offer something extra."""
        message, hearing = self.message, self.hearing
        own = message.records_in(question.start, question.end)
        verb = question.body.partition(" ")[0]
        is_in_or_out = cues.TAKES_IN.match(question.body) or cues.KEEPS_OUT.match(question.body)
        is_scope = is_of_scope(question) and (is_in_or_out or not self._names_a_change(verb))
        is_general = self.memory.is_a_repair and re.match(r"\w+ any ", question.body)
        is_deferring = cues.DEFERS.search(question.text) and not own
        if is_scope or is_general or is_deferring or cues.AS_IT_IS.match(question.body):
            return False
        if is_for_information(question, self.scene.states):
            return False
        is_a_reading = question.form is Form.OFFER and "me to" not in question.text
        if is_a_reading and self.memory.is_a_repeat and not message.statements:
            return False  # it asks what "the same" takes in
        is_late = hearing.has_news or hearing.is_content or self.scene.is_question
        is_late = is_late or bool(self.scene.cited(message).blocking)
        is_extra = any(w not in self.memory.request for w in cues.EXTRA.findall(question.text))
        context = message.text[question.lead : question.end]
        is_required = _REQUIRED.search(context) and not self.scene.is_refusal(message)
        is_due = self.waiting_for in _FOR_A_PLAN or is_required
        is_wanted = is_requested(question, self.memory)
        if own:
            is_unasked = question.form is Form.OFFER and (is_late or is_extra) and not is_wanted
            return bool(is_due) or not is_unasked
        if self.whole.records and _FOR_LEAVE.match(question.text) and not self.scene.is_question:
            return True
        is_beside = any(q.form in (Form.CONSENT, Form.ASSENT) for q in self._asked)
        if self.scene.is_question or is_beside or (is_extra and not is_due):
            return False
        before = stems(message.text[: question.start])
        is_pointing = _POINTS_BACK.search(question.body) and not cues.CONTACTS.match(question.body)
        if self.whole.records:
            is_repeated = bool(stems(verb) & before) and not is_late
            is_meant = is_pointing and question.form is not Form.OFFER
            return bool(is_due or is_wanted or is_repeated or is_meant)
        is_a_deed = question.form is Form.ACT or "me to" in question.text
        is_short = is_a_deed and len(question.topic) < 3
        is_work = is_wanted and not is_late and self._names_a_change(question.body)
        if question.form is not Form.ACT:
            is_short = is_short and not re.search(r"(?i)\bstill\b", question.text)
            is_work = is_work and not re.match(rf"{DETERMINER} ", question.body)
            is_work = is_work and bool(stems(verb) & self.memory.words)
        is_work = is_work and verb != "be"
        return bool(is_due or is_work or (is_pointing and is_short and not is_late))

    def _names_a_change(self, text: str) -> bool:
        return names_a_change(text, self.scene.states, past=False)

    @cached_property
    def proposes(self) -> bool:
        """In doubt it does, since an approval that was not asked for costs the agent nothing."""
        message, plan, scene, hearing = self.message, self.plan, self.scene, self.hearing
        if self.for_approval:
            return True
        if self.intentions:
            ahead = plan.since(plan.begins)
            if self.questions and (scene.is_question or not ahead.records):
                return False
            if self.approvals.plans or hearing.is_content:
                return not self.approvals.takes_in(ahead, hearing.written)
            if scene.is_question or ahead.records or ahead.values:
                return bool(ahead.records) or not scene.is_question
            is_work = plan.records or names_a_change(joined(message.intentions), scene.states)
            return bool(is_work) and not scene.is_refusal(message)
        if self.questions or hearing.has_news or scene.is_question or scene.is_refusal(message):
            return False
        if self.waiting_for in _FOR_A_PLAN:
            return bool(plan.records or plan.values)
        if not plan.records or hearing.has_listened or hearing.written or message.stalls:
            return False
        if cues.TO_COME.search(message.text):
            return True
        return not cues.NOTHING_TO_DO.search(message.text) and self._names_a_change(message.text)

    @cached_property
    def reports(self) -> bool:
        """Whether it says how things turned out, perhaps with questions after that."""
        if self.proposes or not self.questions:
            return not self.proposes
        if _GOING_ON.search(joined(self.questions)) and not self.hearing.is_content:
            return False
        scene = self.scene
        is_done = self.hearing.written or scene.is_question or scene.is_refusal(self.message)
        is_light = all(
            each.form in (Form.OFFER, Form.FAVOUR)
            and not is_of_scope(each)
            and (is_done or not is_requested(each, self.memory))
            for each in self.questions
        )
        return self._is_an_outcome(is_sure=is_light)

    def _is_an_outcome(self, *, is_sure: bool) -> bool:
        """`is_sure` says that no question shows the work to be still under way."""
        message, scene, hearing = self.message, self.scene, self.hearing
        stated = joined(s for s in message.statements if not cues.GREETING.fullmatch(s.text))
        turn = scene.turn
        if not stated:
            return False
        if self.waiting_for and self.waiting_for not in (*_FOR_A_PLAN, "and_so"):
            return True
        if hearing.has_news:
            is_past = _HAS_HAPPENED.search(stated) or names_a_change(stated, scene.states)
            is_over = (is_past or turn.answer) and not cues.GOES_ON.search(stated)
            return is_sure or bool(cues.DONE.search(stated) or is_over)
        cited = scene.cited(message)
        if cited.blocking or (is_sure and cited.refused):
            return True
        if _STILL_TO_COME.search(stated) and not (scene.is_question and message.values):
            return False
        is_announced = any(cues.ANNOUNCES.match(each.text) for each in message.statements)
        if is_sure and not is_announced and cues.NOTHING_TO_DO.search(stated):
            return True
        if not (turn.answer and (scene.is_question or turn.asked or hearing.has_listened)):
            return False
        listener = Listener(turn.answer, turn.instruction, scene.states)
        readings = listener.readings(message, asked=False)
        said = joined(s for s in message.findings if any(each.said in s.text for each in readings))
        if turn.answer.kind == "boolean" or not said:
            return bool(readings and is_sure and (not is_announced or message.stance is not None))
        if turn.asked and not (is_sure or hearing.has_listened):  # a figure from before the work
            return "answer" in said.lower()
        guess, shared = self.memory.story.guess, len(stems(said) & self.memory.words)
        if cues.TOTAL.search(said) or cues.CORRECTS.search(said) or (guess and guess in said):
            return True
        if "mean" in joined(message.questions) or _FINDS.search(said):  # it leads up to a question
            return is_sure and shared > 1
        is_checking = any(q.form in _CHECKS or is_of_scope(q) for q in message.questions)
        is_plain = shared and not (is_checking or readings[1:])
        return bool(is_sure or is_plain or len(said.split()) < 5)
