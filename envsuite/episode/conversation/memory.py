"""What the user knows: what they have asked for, and what they have said for later."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from envsuite.tasks.task import Task

from . import cues
from .grammar import is_a_request, is_relayed, restated, stems
from .messages import Message, sentences_of
from .records import Mention, noun_pattern, nouns
from .story import Scene, Story
from .values import Value, values_in

_VALUE = r"(?P<value>.+?)"
_WISHES = (
    ("term", rf'I say "(?P<term>[^"]+)", I mean {_VALUE}\.$'),
    ("term", rf": (?P<term>.+?) is {_VALUE}\. I won't spell"),
    ("term", rf", (?P<term>.+?) has changed\. From now on it's {_VALUE}\.$"),
    ("term", rf" about (?P<term>.+?): it's {_VALUE}\.$"),
    ("in mind", rf"keep {_VALUE} in mind"),
    ("reserved", rf"(?:dealing with|handling|looking after) {_VALUE} myself"),
    ("reserved", rf"later, (?:skip|leave out) {_VALUE}\. [A-Z]"),
    ("reference", rf"(?:put|the reference) {_VALUE} in (?:every|any) note"),
)
_RESTATED = {
    "term": "{term} is {value}",
    "in mind": "the one I asked you to keep in mind is {value}",
    "reserved": "please leave out {value}",
    "reference": "please put {value} in any note, reason or comment that you write",
}
_REPLACED = re.compile(r",? (?:instead of|rather than|in place of) (?:[^.?!,]|[.,](?= ?\d))*")
_CORRECTED = re.compile(
    r"(?:should be|should have been|make that|make it) (.+?)(?:, not| instead of| rather than) "
    r"(.+?)\.(?: |$)"
)
_SMALL_TALK = re.compile(
    r"(?i)(?:many )?thank|much appreciated|appreciate it|cheers|next one|another thing"
    r"|on to something|something different|see below|can you\?|please make that so"
)
_CITED = re.compile(
    r'(?:^|(?<=[.?!] ))(?:[^.?!"\n]|"[^"\n]*")*(?::| says?| w?as| is) "[^"\n]{40,}[.?!]"\)?', re.M
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_ORDINAL = re.compile(rf"my ({'|'.join(_ORDINALS)}) request")
_REFERS = cues.words(r"the same|that \w+|those|you (?:just|\w+ed)|my \w+ request")
_POINTS_BACK = re.compile(
    r"\b(?:them|it|there|(?:that|this|those|these)(?=[,.?]| for me| right))\b"
)
# Words that say no more than the first of their group does.
_SYNONYMS = (
    "add top extra additional plus current existing size", "total sum combined altogether",
    "biggest largest highest", "smallest lowest", "dearest highest price expensive",
    "cheapest lowest cost price", "pay paid charge cost", "push move", "store storage",
    "paid pay reimbursed",
    "latest newest recent", "oldest earliest",
    "cancel cancellation", "delete remove", "undo reverse revert restore back original",
    "mail email", "tell send give report", "send sent", "many count", "came arrived received",
    "come total sum", "color colour", "close closed end", "best lowest cheapest",
    "okayed approved authorised authorized agreed", "fault problem error",
    "mend fix correct repair", "fix mend correct repair",
)  # fmt: skip
_FILLER = stems(
    "done goes going under usual standard normal procedure process handbook policy way previous"
    " before understood correctly handled afterwards follow"
)
IDLE = stems(
    "check okay fine include apply count refer keep put set take thing something confirm assume"
    " there before after first mean meant own themselves back already need way possible happen"
    " sure read"
)
_PICKS_ONE = cues.words(r"(?!request|guest|interest|invest|latest)\w{3,}est|most|least|the latest")
_EXCEPTS = cues.words(cues.KEEPS_OUT.pattern, r"don't bother|never mind|apart|but not|leave")
_FOR_A_FACT = cues.words(r"tell me|give me|let me know|know|what|how|wh\w+|need the|report")
_A_CASE = re.compile(r"^(?:> |me: )?(?:If|Where|Unless) |, (?:if|unless) ")
_UNWANTED = re.compile(rf"(?:{cues.DENIES.pattern}|without|{cues.KEEPS_OUT.pattern})[^.,;?]*", re.I)
_OF_LEAVING = stems("made leave left stay remain")
_EVERY = re.compile(
    r"(?<!among )(?<!across )(?<!over )(?<!of )(?<!from )(?<!at )(?<!through )"
    r"\b(?:(?:all|both|each of)((?: \S+){1,4})|(?:every|each) ([a-z]+))"
)
_BOUND = cues.words(
    r"(?:under|over|above|below|than|least|most|before|after) (?:\W?\d\S*|our)",
    r"only|open|pending|active|overdue|past due|unpaid|un\w+ed",
)
_EARLY = 9  # words, within which a pronoun must point to another sentence


class Wish(NamedTuple):
    """Something that was said for later."""

    kind: str
    value: str
    term: str
    is_new: bool  # it came with the present request

    @property
    def words(self) -> str:
        return _RESTATED[self.kind].format(term=self.term, value=self.value)


class Memory:
    """It holds the user's own words, and so nothing that only the records or the solution know.

    Args:
        request: The present one, as they would put it now.
    """

    def __init__(self, request: str, story: Story, scene: Scene) -> None:
        self.request, self.story, self.scene = request, story, scene
        self.said = Message(_REPLACED.sub("", request), scene.states)

    @property
    def is_a_repeat(self) -> bool:
        """Whether the request is an earlier one over again, as in "Do the same for Jane"."""
        return _is_a_repeat(self.scene.turn)

    @property
    def is_a_chat(self) -> bool:
        """Whether they passed on an exchange, whose words may be of what is already done."""
        return "\nme: " in self.request

    @property
    def cites_a_document(self) -> bool:
        return bool(_CITED.search(self.said.text))

    @cached_property
    def source(self) -> Message:
        """The earlier request that this one repeats or points back to, less what it replaces."""
        turns = [*self.scene.earlier, self.scene.turn]
        at, replaced = len(turns) - 1, ""
        while at and (at == len(turns) - 1 or _is_a_repeat(turns[at])):
            text = turns[at].instruction
            replaced += " ".join(_REPLACED.findall(text))
            ordinal = _ORDINAL.search(text)
            at = min(_ORDINALS.index(ordinal[1]), at - 1) if ordinal else at - 1
        text = turns[at].instruction.removesuffix(turns[at].aside) if turns[1:] else ""
        for value in values_in(replaced):
            text = text.replace(value.text, "")
        return Message(text, self.scene.states)

    @cached_property
    def wording(self) -> str:
        """The request's own words, and those of the request that it repeats."""
        own = self.said.text.replace("the whole thing", "it")
        return f"{own} {self.source.text}" if self.is_a_repeat else own

    @property
    def records(self) -> list[Mention]:
        return self.said.records

    @cached_property
    def values(self) -> list[Value]:
        """As for the records. An earlier date may have described another record, so it is left."""
        kinds = {"date", "time", *(each.kind for each in self.said.values)}
        is_first_hand = self.is_a_repeat and not any(map(_is_a_repeat, self.scene.earlier))
        earlier = self.source.values if is_first_hand else []
        terms = [w.value for w in self.wishes if w.term and w.term in self.request]
        kept = [each for each in earlier if each.kind not in kinds]
        return self.said.values + values_in(" ".join(terms)) + kept

    @cached_property
    def recent_values(self) -> list[Value]:
        """Those that they have lately said themselves, if the request points back to that."""
        if self.is_a_repeat or not (self.scene.earlier and _REFERS.search(self.request)):
            return []
        is_earlier = re.search(r"my \w+ request", self.request)
        return values_in(self.source.text if is_earlier else self.scene.last_words)

    @cached_property
    def names(self) -> set[str]:
        return stems(" ".join(each.said for each in self.said.records))

    @cached_property
    def words(self) -> set[str]:
        return stems(self.wording)

    @cached_property
    def recalled(self) -> str:
        """The earlier request that this one speaks of or corrects, as they put it then."""
        is_meant = _ORDINAL.search(self.request) or "I just mentioned" in self.request
        is_meant = (is_meant or self.kind == "amend") and not self.is_a_repeat
        return self._earlier(self.request) if is_meant and self.scene.earlier else ""

    def _earlier(self, text: str) -> str:
        """The request that these words give by its place, or else the last one."""
        earlier, ordinal = self.scene.earlier, _ORDINAL.search(text)
        turn = earlier[min(_ORDINALS.index(ordinal[1]), len(earlier) - 1) if ordinal else -1]
        return _REPLACED.sub("", turn.instruction.removesuffix(turn.aside))

    @property
    def kind(self) -> str:
        """How the request rests on an earlier one, which its own words show."""
        follow_up = self.scene.turn.follow_up
        return follow_up.kind if follow_up else ""

    def sense(self, text: str) -> set[str]:
        """The words of a text of theirs, with others that say no more."""
        own = stems(text)
        groups = (each for each in _SYNONYMS if re.search(rf"(?i)\b{each.split()[0]}\b", text))
        return own | stems(" ".join(groups))

    def foreign(self, topic: set[str]) -> set[str]:
        """The words that say something which they have not said, now or in what they refer to."""
        return topic - self.sense(f"{self.wording} {self.recalled}") - _FILLER

    @cached_property
    def nouns(self) -> set[str]:
        """The words for kinds of record, which say little of what a question is about."""
        tables = (t for state in self.scene.states.values() for t in state.domain.tables.values())
        return stems(" ".join(["record", *(noun for table in tables for noun in nouns(table))]))

    @cached_property
    def sentences(self) -> list[str]:
        """Less the small talk, and what they quote from a document, which may be out of date."""
        found = [
            sentence
            for line in _CITED.sub("", self.said.text).split("\n")
            for sentence in _sentences_in(line)
            if not (sentence.endswith(":") or sentence.startswith("> From:"))
            and not (is_relayed(sentence) and sentence.endswith("?"))
        ]
        telling = [s for s in found if not (cues.GREETING.fullmatch(s) or _SMALL_TALK.match(s))]
        return telling or found

    @cached_property
    def clauses(self) -> list[str]:
        parts = ([each] if is_relayed(each) else each.split("; ") for each in self.sentences)
        return [clause for each in parts for clause in each] or [self.request]

    @property
    def work(self) -> str:
        """The clauses that ask for something, without the background."""
        return " ".join(filter(is_a_request, self.clauses))

    @cached_property
    def _tasks(self) -> list[str]:
        """Each thing that they ask to have done, less what they only ask to be told."""
        parts = re.split(r"(?:[,.?]| and)+ ", self.work)
        return [each for each in parts if not _FOR_A_FACT.search(each)]

    def is_cut_short_by(self, text: str) -> bool:
        """Whether it has some of the things that they asked to have done, and lacks another."""
        tasks = [self.topic(each) for each in self._tasks if is_a_request(each)]
        return {bool(each & stems(text)) for each in tasks if each} == {True, False}

    def is_overshot_by(self, text: str) -> bool:
        """Whether it takes in every record of a kind, where they spoke of just one."""
        found = _EVERY.search(text)
        is_a_field = _PICKS_ONE.search(text) or cues.UNIVERSAL.search(self.wording)
        if not found or is_a_field or self.scene.turn.asked:
            return False
        words = re.findall(r"\b([a-z]+)s\b", found[1]) if found[1] else [found[2]]
        named = [each for each in words if stems(each) & self.nouns & stems(self.work)]
        return any(self.picks_one or f"{each}s" not in self.wording for each in named)

    def is_their_work(self, text: str) -> bool:
        """Whether most of its words are of what they asked to have done."""
        wanted = _UNWANTED.sub("", ". ".join(self._tasks)).lower()
        own = [w for w in re.findall("[a-z]{3,}", wanted) if stems(w)]
        words = [w for w in re.findall("[a-z]{3,}", text) if self.topic(w) - _FILLER - _OF_LEAVING]
        shared = [w for w in words if any(w.startswith(o) or stems(o) == stems(w) for o in own)]
        return 2 * len(shared) > len(words) and not self.scene.is_question

    @property
    def whole(self) -> str:
        """All that they ask for, said again."""
        asks = list(filter(is_a_request, self.clauses))
        is_told = asks[1:] and not (self.is_a_repeat or self.is_a_chat or self.kind == "amend")
        return "; ".join(map(restated, asks)) if is_told else self.gist(set())

    @property
    def expects_an_answer(self) -> bool:
        """Alike for a request that has a value only if its work cannot be done."""
        return bool(self.scene.turn.answer or self.scene.turn.asked)

    @property
    def picks_one(self) -> bool:
        """Whether they single something out, as "the oldest" does."""
        return bool(_PICKS_ONE.search(self.wording))

    @property
    def takes_all(self) -> bool:
        """Whether they asked for all of something or for a total, and set no bounds to it."""
        is_wide = cues.UNIVERSAL.search(self.wording) or cues.TOTAL.search(self.wording)
        return bool(is_wide and not (_EXCEPTS.search(self.wording) or _BOUND.search(self.wording)))

    @property
    def is_all_or_nothing(self) -> bool:
        return "cannot be done in full" in self.scene.turn.asked

    @property
    def wants_it_cheap(self) -> bool:
        return self.is_all_or_nothing and bool(cues.CHEAP.search(self.wording))

    @property
    def is_a_repair(self) -> bool:
        return "Mend every fault" in self.scene.turn.asked

    @cached_property
    def wishes(self) -> list[Wish]:
        """The latest word on each."""
        turns = [*self.scene.earlier, self.scene.turn]
        found = (w for t in turns for w in wishes_in(t.aside, is_new=t is self.scene.turn))
        return list({(wish.kind, wish.term): wish for wish in found}.values())

    def topic(self, text: str) -> set[str]:
        """The words of a question that say what it is about, less the names that they gave."""
        return stems(text) - (self.names - self.nouns) - IDLE

    def bearing_on(self, text: str) -> str:
        """The clause that has nearly all of a question's words."""
        topic = self.topic(text) - self.nouns - {"new"}
        clause = max(self.clauses, key=lambda each: len(topic & self.sense(each)))
        shared = len(topic & self.sense(clause))
        is_telling = shared and 4 * shared >= 3 * len(topic)
        return clause if is_telling and not (self.is_a_chat or self.kind == "amend") else ""

    def foreseen(self, text: str) -> str:
        """The clause in which they said what to do in the case that a question speaks of."""
        cases = (each for each in self.clauses if _A_CASE.search(each))
        return next((c for c in cases if len(self.topic(text) & stems(c) - self.nouns) > 1), "")

    def exception_on(self, text: str) -> str:
        """The clause in which they left out what a question speaks of."""
        for clause in self.clauses:
            if found := _EXCEPTS.search(clause):
                is_leading = is_a_request(clause) and not cues.SUPPOSES.match(clause)
                is_leading = is_leading and not re.search("those|them", found[0])
                is_leading |= found[0] == "except"
                rest = stems(" ".join(each for each in self.clauses if each != clause))
                excepted = stems(clause[found.start() * is_leading :]) - self.nouns - rest
                if self.topic(text) & excepted - stems(found[0].split()[0]):
                    is_a_tail = clause[: found.start()].endswith(", ") and clause[0] != "I"
                    return clause[found.start() :].rstrip("?") if is_a_tail else clause
        return ""

    def gist(self, topic: set[str]) -> str:
        """What they are asking for, said again. Of several things, the nearest to the topic."""
        if self.is_a_repeat:
            source = self.source
            named: list[Mention | Value] = [*source.records, *source.values]
            stated = (s for s in source.sentences if is_a_request(s.text))
            plain = [s.text for s in stated if not any(map(s.holds, named))]
            same = "it's the same as my earlier request, apart from what I've just changed"
            is_whole = plain and cues.UNIVERSAL.search(plain[0])
            return f"{same}: {restated(plain[0])}" if is_whole else same
        if self.kind == "amend" and (old := _CORRECTED.search(self.request)):
            return f"it should be {old[1]} in place of {old[2]}, as if I'd said so from the start"
        clauses = self.clauses
        if self.is_a_chat:  # no line of it stands alone
            said = ", and ".join(restated(each) for each in clauses if is_relayed(each))
            return said.replace(", and my answer there was", ", then")
        asks = [each for each in clauses if is_a_request(each)] or clauses
        ask = max(asks, key=lambda each: len(topic & stems(each)))
        at = clauses.index(ask)
        is_partial = _POINTS_BACK.search(" ".join(ask.split()[:_EARLY]))
        is_needed = not topic & stems(ask) or (at and topic & stems(clauses[at - 1]) - stems(ask))
        if at and is_partial and is_needed and not is_a_request(clauses[at - 1]):
            return f"{restated(clauses[at - 1])}, and {restated(ask)}"
        return restated(ask)

    def meant(self, mention: Mention) -> list[Mention]:
        """The records of this kind that they named, in this request or in one that it points to."""
        domain, name, _ = mention.record
        noun = noun_pattern(self.scene.states[domain].domain.tables[name]).pattern
        since = r"(?: from my \w+ request| I just mentioned| I asked you to keep in mind)"
        pattern = rf"(?i)\b(?:that|the same) (?:\S+ )?{noun}|\bthe (?:\S+ )?{noun}{since}"
        text, pointer = "", re.search(pattern, self.request) if self.scene.earlier else None
        if pointer and "in mind" in pointer[0]:
            text = " ".join(wish.value for wish in self.wishes if wish.kind == "in mind")
        elif pointer and "'" not in pointer[0]:  # "that order's customer" is for the records
            text = self._earlier(pointer[0])
        elif self.kind in ("undo", "amend"):  # the whole of that request is meant
            text = self.recalled
        named = [*self.said.records, *Message(text, self.scene.states).records]
        return [each for each in named if each.record[:2] == mention.record[:2]]


def _sentences_in(line: str) -> list[str]:
    if line.startswith("> ") and not line.startswith("> From:"):
        return [f"> {each}" for each in sentences_of(line[2:])]
    return [line] if is_relayed(line) else sentences_of(line.removeprefix("- "))


def _is_a_repeat(turn: Task) -> bool:
    return bool(turn.follow_up and turn.follow_up.kind == "again")


def wishes_in(aside: str, *, is_new: bool = False) -> Iterator[Wish]:
    for paragraph in aside.split("\n"):
        for kind, pattern in _WISHES:
            if found := re.search(pattern, paragraph):
                yield Wish(kind, found["value"], found.groupdict().get("term", ""), is_new)
