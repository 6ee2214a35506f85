"""What a yes-or-no question puts forward, set against the user's own words."""

import re

from . import cues
from .grammar import WH, is_a_request, is_relayed, stems
from .memory import IDLE, Memory
from .messages import Message, sentences_of
from .plans import names_a_change
from .questions import Form, Question
from .senses import ranks_alike
from .values import is_same, values_in

OF_IDENTITY = stems(
    "person customer passenger patient guest client account record found referring talking named"
    " speaking name thing same request figure amount date day check confirm mind period end start"
    " duration length understanding match expecting"
)
A_READING = cues.words(
    r"means?|meant|wants?|like|need|should|must|tak(?:e|ing) (?:it|th\w+)|assum\w+|presum\w+",
    r"read(?:ing)?|I(?:'d|'ll)|underst\w+|(?:is|are) to|to be|am I right|^so|you(?:'re)? after",
)
NEGATED = re.compile(
    rf"(?<!that )(?<!who )(?:{cues.DENIES.pattern}|\bwithout\b)(?! just| only)[^.,;?]*", re.I
)
_DENIED = re.compile(r",? (?:and )?(?:not|rather than|instead of|as opposed to) |, \w+n't \w+\?")
_POINTING = cues.words(
    r"(?:is|was|does) (?:that|this)(?= the| her| him| them| who| what| \w+ sound| match| how)",
    r"^(?:right|correct) \w+",
)
_GLOSS = re.compile(r" \([^()]*\)")
_TURNING = cues.words(r"(?!request|guest|interest)\w{3,}est|total|each|half|net|gross")
# With one of these, the same words may say another thing.
_TURNS = cues.words(
    cues.DENIES.pattern,
    cues.KEEPS_OUT.pattern,
    r"if|unless|or|but|other\w*|else|another|instead|anyway|separate\w*|before|already|yet|stays?",
    r"(?-i:may)|might|think|suspect|doubt|seems?|looks?|believe",
)
_A_WISH = cues.words(r"wants?|need\w*|should\w*|must\w*|don't|do not|part of|^no")
_AN_EVENT = cues.words(r"^(?:has|had|did|was|were|have(?! i))|know|aware")


class Claim:
    """It stands in the question, or else in the statement that the question points to."""

    def __init__(self, question: Question, message: Message, memory: Memory) -> None:
        self.question, self.message, self.memory = question, message, memory
        start, end, body = question.start, question.end, _DENIED.split(question.body)[0]
        is_bare = not (message.records_in(start, end) or message.values_in(start, end))
        is_empty = not (stems(body) - OF_IDENTITY - memory.nouns or "mean" in question.text)
        is_a_tag = question.form is Form.ASSENT and cues.ASKS_IF_RIGHT.search(body)
        is_pointing = is_bare and (is_empty or is_a_tag or _POINTING.search(question.text))
        is_pointing = is_pointing and not (question.form is Form.FACT and cues.WIDE.search(body))
        if is_in_the_lead := is_pointing and question.lead < start:
            start, end = question.lead, start
        self.whole = message.text[start:end]  # with what it rules out
        # Of what the agent has found, only the names and values are theirs to check.
        self.is_a_finding = bool(is_in_the_lead and not A_READING.search(self.whole))
        self.text = self.whole if self.is_a_finding else _DENIED.split(self.whole)[0]
        self.records = message.records_in(start, start + len(self.text))
        values = message.values_in(start, start + len(self.text))
        values = [v for v in values if not (v.text.isalpha() and f"all {v.text}" in self.text)]
        self.values = [each for each in values if each.text.lower() != "one"]
        glosses = (_GLOSS.match(message.text, each.end) for each in self.records)
        self.glosses = [each[0] for each in glosses if each]  # which only the records can bear out
        names = [each.said for each in self.records] + [each.text for each in self.values]
        said = "" if self.is_a_finding else self.text if is_in_the_lead else body
        self.topic = (
            stems(said) - OF_IDENTITY - memory.nouns - stems(" ".join(names + self.glosses))
        )
        self.foreign = memory.foreign(self.topic - IDLE)
        self.known = [m for m in self.records if m.record in {e.record for e in memory.meant(m)}]
        self.unknown = [m for m in self.records if m.start not in {e.start for e in self.known}]
        familiar = memory.values + memory.recent_values
        self.given = [each for each in self.values if any(is_same(each, v) for v in familiar)]

    @property
    def has_only_their_facts(self) -> bool:
        return not (self.unknown or self.glosses) and self.given == self.values

    @property
    def is_a_paraphrase(self) -> bool:
        """Whether it says some of the request back, and nothing else."""
        is_limited = cues.LIMITS.search(self.text) or cues.KEEPS_OUT.search(self.memory.wording)
        is_own = self.topic & self.memory.words and not (self.foreign or self.is_turned)
        return bool(is_own and self.has_only_their_facts and not is_limited)

    @property
    def is_turned(self) -> bool:
        """Whether one word, such as "smallest", may give their own words another sense."""
        rankings = re.findall(r"\b(?:most|least|fewest) (?!recent)\w+", self.text)
        is_ranked = any(not ranks_alike(each, self.memory.wording) for each in rankings)
        turning = self.foreign & stems(" ".join(_TURNING.findall(self.text)))
        hinges = re.findall(r"\b(?:before|after|all|too|other|instead)\b", self.text)
        is_hinged = not self.given and any(each not in self.memory.wording for each in hinges)
        return not self.is_a_finding and bool(is_ranked or turning or is_hinged)

    @property
    def adds_a_change(self) -> bool:
        """Whether it has a verb of change that they never used."""
        words = re.findall("[a-z]+", NEGATED.sub("", self.text))
        strange = " ".join(each for each in words if stems(each) & self.foreign)
        return names_a_change(strange, self.memory.scene.states)

    @property
    def may_be_astray(self) -> bool:
        """Whether it has the request's names and values, but perhaps not in their places."""
        memory, affirmed = self.memory, NEGATED.sub("", self.text)
        kinds = {each.record[:2] for each in self.known}
        alike = {each.record for each in memory.records if each.record[:2] in kinds}
        is_part = self.topic and not alike <= {each.record for each in self.known}
        is_one_of_several = any(
            sum(v.kind == kind for v in memory.values) > sum(v.kind == kind for v in self.given)
            for kind in {each.kind for each in self.given} - {"number"}
        )
        wishes = (s for s in sentences_of(memory.wording) if is_a_request(s) or _A_WISH.search(s))
        refusals = (each for each in NEGATED.findall(" ".join(wishes)) if "can't" not in each)
        ruled_out = stems(" ".join(refusals))
        unwanted = ruled_out - stems(NEGATED.sub("", memory.wording))
        denied = (each.partition(" ")[2] for each in NEGATED.findall(self.whole))
        is_contrary = any(memory.is_their_work(e) and not stems(e) & ruled_out for e in denied)
        is_contrary &= not self.foreign & stems(affirmed)
        is_contrary |= bool(memory.topic(affirmed) & unwanted) and affirmed == self.text
        # Someone who only asked a question has asked for no change at all.
        deeds = affirmed.partition(" me to ")[2] if memory.scene.is_question else ""
        is_a_deed = names_a_change(affirmed if is_part else deeds, memory.scene.states)
        return bool(is_contrary or is_one_of_several or is_a_deed or (kinds and self.adds_a_change))

    def borne_out_by(self) -> str:
        """A clause of theirs that has all that the question has, and nothing that could turn it."""
        memory, text = self.memory, cues.RULED_OUT.sub("", self.question.text)
        topic, named = memory.topic(text), {each.record for each in self.records}
        is_unclear = _TURNS.search(text) or re.search(rf"\bsay {WH}\b", text)
        if memory.foreign(topic) or is_unclear or memory.kind == "amend":
            return ""
        # That they asked for something does not say that it has happened.
        is_of_an_event = _AN_EVENT.search(self.question.body)
        for clause in memory.clauses:
            is_unsure = _TURNS.search(cues.RULED_OUT.sub("", clause)) or is_relayed(clause)
            is_wider = any(
                e.search(text) and not e.search(clause) for e in (cues.LIMITS, cues.WIDE)
            )
            is_open = is_a_request(clause) and (is_of_an_event or cues.FOR_AN_ANSWER.search(clause))
            for part in () if is_unsure or is_wider or is_open else clause.split(", and "):
                held = {each.record for each in Message(part, memory.scene.states).records}
                is_held = all(any(is_same(a, b) for b in values_in(part)) for a in values_in(text))
                is_within = len(topic & memory.sense(part)) > max(1, len(topic) / 2)
                if is_held and is_within and named <= held:
                    return clause
        return ""
