"""The user's reply to the questions that can be asked of any request, whatever their form."""

import re

from . import cues
from .grammar import restated
from .lines import Line
from .memory import Memory
from .questions import Form, Question, is_of_scope
from .values import values_in

_WHO_THEY_ARE = cues.words(
    r"who (?:am i|i'm|i am) (?:speak|talk)ing|your (?:\w+ )?name|who are you|on \S+ behalf",
    r"are you (?-i:[A-Z][a-z]+)|are you (?:her|his|their) \w+|are you (?:the|an?)(?! one)",
)
_OWN_NAME = re.compile(r"(?:[Tt]his is|[Mm]y name is|I'm|I am|It's) ([A-Z]\w+(?: [A-Z]\w+)*)")
_TIMING = cues.words(
    r"deadline|(?<!especially )(?<!anything )urgent|rush|hurry|how soon|by when|good time"
    r"|effective|take effect|by which|take place",
    r"(?:need\w*|have to) (?:\S+ ){0,4}(?:by(?=\?| when)|today|right away|now|immediately)",
    r"do (?:this|it) (?:now|today|during|right away)",
)
_URGENT = cues.words(
    r"urgent\w*|effective|(?<!from )today(?=[.?])|before the \w+ shift|by (?:\w+day|tomorrow"
    r"|the end)"
)
_WHAT_IF = cues.words(r"(?:what|how) (?:\w+ ){0,4}(?:i|me to) (?:do|handle|deal|proceed|treat)")
_MINDS = cues.words(r"(?:do|would) you mind (?!if I|wh\w+|how|\w+ing)\w+")
_A_REMARK = 10  # words; a longer one says how the work will be done
_STOCK = {
    "yes": r"^is the \w+ you gave .*\b(?:the one|right|correct)"
    r"|we started(?:(?!\bor\b).)* (?:start|beginning) of (?:this|our) \w+(?!.*\bor\b)",
    "keep_to_it": r"intentional|deliberate|on purpose|^is that (?:intended|expected)|flexib\w+"
    r"|firm(?=,| or|\?)|\d+ \w+ enough|hard (?:deadline|limit)|absolute",
    "no_change": r"^\w+ \w+ (?:change|alter|affect) (?:anything|things|your \w+|what you)"
    r"|^does \w+ make (?:an?|any) difference",
    "my_say": r"you (?:have|got) (?:the )?authority|are you (?:authori[sz]ed|allowed)",
    "understood": r"^(?:do )?you (?:understand|accept|reali[sz]e)|^is that understood",
    "fine": r"how(?:'s| is| are) (?:you(?:r \w+)?(?=\?| doing| today)|things|.* going|.* your day)",
    "no_expectation": r"^(?:were|are|had|did) you expect\w*|what you expected",
    "as_recorded": r"(?:with|without|before|after|including|excluding) (?:tax|vat)|gross or net",
    "by_the_book": r"what should happen",
}
# Of a question that would otherwise be taken for one about the world.
_NO_FACTS = {
    "sure": r"^are you (?:\w+ )?(?:sure|certain)",
    "unaware": r"^(?:are|were) you aware|^did you (?:know|reali[sz]e|notice)|heard? \w* ?that$",
    "thats_fine": r"^are you (?:ok|okay|happy|fine|willing|able) to|^is that a \w+$"
    r"|^(?:will|would|is|are) \D* (?:enough|suffic\w+)(?! \w+s\b| for (?!you))",
    "no_thanks": rf"^(?:do|does|would|will) (?:\S+ ){{1,4}}(?:need|want|like) "
    rf".*(?:{cues.EXTRA.pattern}|{cues.INFORMS.pattern}|workings)",
    "still_wanted": r"^do(?:es)? \w+ (?:still )?want to (?:go ahead|proceed)",
    "no_plans": r"^(?:will|are) you (?:be )?(?!ask|look|want|expect|refer|talk|say|think)\w+ing",
    "no_extras": r"^should (?!.* again).* (?:be (?:told|notified|warned|informed|copied)"
    r"|hear|get an?)",
    "just_that": r"^would .*\bdo(?=$| in| for| instead)|set on",
    "no_rule": r"^(?:does|do) .* (?:have|need) to|^do I need|^must",
    "if_allowed": r"^(?:is|are) .* (?:allowed|permitted|fine(?! en)|ok|okay|all right|acceptable)"
    r"(?! (?:with|to) (?!you))|^(?:can|may) (?!you)",
    "no_preference": r"matter|you mind|to you|preference|you (?:like|prefer)",
}


def stock_reply(question: Question, lead: str, memory: Memory) -> Line | None:
    text, form = question.text, question.form
    is_closed = form not in (Form.OPEN, Form.THING, Form.CHOICE, Form.ANY, Form.FAVOUR)
    if _WHAT_IF.search(text) and (lead.count(" ") > 3 or not cues.ASKS_WHAT_IS_WANTED.search(text)):
        return Line("by_the_book")
    if cues.ASKS_WHAT_IS_WANTED.search(text):
        whole = f"{memory.gist(set())}." if memory.is_a_chat else " ".join(memory.sentences)
        return Line("repeat", words=whole)
    if is_closed and cues.DEFERS.search(text):
        return Line("only_a_claim" if memory.is_a_repair and "trust" in text else "go_by_that")
    if _MINDS.match(text) and form is not Form.CHOICE and not cues.EXTRA.search(text):
        return Line("no_objection")
    is_a_method = memory.scene.is_question and len(lead.split()) > _A_REMARK
    if form is Form.ASSENT and cues.STALL.search(lead) and not ("right?" in text or is_a_method):
        return Line("carry_on")
    for act, pattern in _STOCK.items():
        is_their_own = act == "as_recorded" and "tax" in memory.wording
        if cues.words(pattern).search(text) and not is_their_own:
            return Line(act)
    if _WHO_THEY_ARE.search(text):
        name = _OWN_NAME.search(memory.request)
        return Line("i_am", fact=name[1]) if name else Line("not_for_me")
    is_of_more = form is Form.CHOICE or values_in(text) or is_of_scope(question)
    if _TIMING.search(text) and not (is_of_more or re.search("anything|rather", text)):
        urgent = [each for each in memory.sentences if _URGENT.search(each)]
        return Line("as_said", words=restated(urgent[0])) if urgent else Line("no_deadline")
    acts = (act for act, each in _NO_FACTS.items() if cues.words(each).search(question.body))
    return next(map(Line, acts), None) if form is Form.FACT else None
