"""The little English grammar that the user needs in order to say something a second time."""

import re

from .cues import words

AUX = (
    r"(?:is|are|was|were|am|do|does|did|has|have|had|will|would|shall|should|can|could|may|might"
    r"|must)(?:n't)?"
)
WH = r"(?:what|which|who|whom|whose|when|where|why|how)"
PREPOSITION = r"(?:for|to|on|at|in|into|by|from|until|under|with|of|over|as|via|about|through)"
DETERMINER = r"(?:the|an?|all|any|every|each|some|my|your|our|his|her|its|their|this|that|th[eo]se)"

_COMMON = words(
    "the|and|for|your?|that|this|with|from|have|has|had|are|was|were|will|would|could|should|can",
    "what|which|who|when|where|how|why|does|did|not|any|all|its|our|their|them|they|there|here",
    "please|thanks?|want(?:s|ed)?|like|needs?|know|tell|give|about|into|out|also|just|ones?|use",
    "make|let|means?|sure|been|then|than|but|hello|morning|good|ask(?:ed|ing)?|shall|she|her|him",
    "his|these|those|still|only|really|actually|exactly|again|too|well|get|got|yet|now|may|might",
    "whether|some|right|correct|sorry|said|say|mentioned|earlier|wish|prefer|rather|single|both",
    r"particular|specific|much|many|each|every\w*|anything|\w+n't|being|instead|indeed|simply",
)
_TURNS = {
    "i am": "you are", "i was": "you were", "i'm": "you're", "i'll": "you'll", "i'd": "you'd",
    "i've": "you've", "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself",
    "you are": "I am", "you were": "I was", "you're": "I'm", "you'll": "I'll", "you'd": "I'd",
    "you've": "I've", "your": "my", "yours": "mine", "yourself": "myself",
}  # fmt: skip
_PERSONAL = re.compile(rf"\"[^\"]*\"|(?<![\w@/.-])(?:{'|'.join(_TURNS)}|you)(?![\w@/'-])", re.I)
_BEFORE_AN_OBJECT = re.compile(
    rf"\b(?:{PREPOSITION}|(?:tell|send|give|let|e-?mail|call|pay|ask|notify|text|refund|credit"
    r"|charge|show|contact|alert|inform|sign|owe|bill|remind|help|put|book|move|add|update|offer"
    r"|quote|keep)(?:s|ed)?|told|sent|gave) $"
)
_ORDINARY = re.compile(
    rf"(?:{DETERMINER}|{PREPOSITION}|{WH}|{AUX}|we|they|he|she|it|there|one|no|none|some\w+|if"
    r"|every\w+|nobody|just|only|please|and|but|so|then|also|same|do|yes|otherwise|after|before"
    r"|once|unless|since|while|because|now|today|tomorrow|yesterday|\w+ly(?<!apply)(?<!reply))\b",
    re.I,
)
_ASKS_FOR_WORK = re.compile(
    r"(?:(?:can|could|would|will) you(?: please)?|please|kindly|pls"
    r"|i(?: need|'d like| want) you to) (.+)",
    re.I,
)
_LINK = re.compile(r"^(?:(?:And|Also|Then|So(?! that)|But|Now|Just),? )+(?:also |then )?")
_AN_ORDER = re.compile(
    rf"(?!{_ORDINARY.pattern})(?:[A-Za-z][a-z]+(?<!ed)(?<!ing)(?<![^s]s) (?:{DETERMINER}|me|him"
    rf"|them|it)"
    rf"|(?-i:[a-z]+ [A-Z][a-z]+\b(?! {AUX})))\b",
    re.I,
)
_RELAYED = re.compile(r"(me|[A-Z][a-z]+ [A-Z][\w'-]+): |> ")  # a line of a chat or a mail


def stems(text: str) -> set[str]:
    """Its telling words, cut short enough that their forms agree."""
    found = re.findall("[a-z]{3,}", _COMMON.sub(" ", text.lower()))
    roots = (re.sub(r"(?:ings?|ied|ies|ed|es|e|y|(?<!s)s)$", "", word) for word in found)
    return {re.sub(r"(.)\1$", r"\1", root)[:6] for root in roots}


def turned(text: str) -> str:
    """As the other speaker would put it: "your order" becomes "my order"."""

    def turn(found: re.Match[str]) -> str:
        if found[0].lower() == "you":
            is_given = re.match(rf" {DETERMINER} ", text[found.end() :])
            return "me" if is_given or _BEFORE_AN_OBJECT.search(text[: found.start()]) else "I"
        return _TURNS.get(found[0].lower(), found[0])

    return _PERSONAL.sub(turn, text)


def lowered(text: str) -> str:
    """Fit to stand inside a sentence. A first word that may be a name is left alone."""
    return text[0].lower() + text[1:] if _ORDINARY.match(text) else text


def is_an_order(sentence: str) -> bool:
    """Whether it is an imperative, such as "Text her the date"."""
    bare = _LINK.sub("", sentence)
    return bool(_AN_ORDER.match(bare) or re.match("(?i)do the ", bare))


def is_a_request(sentence: str) -> bool:
    is_a_wish = re.match(r"I(?:'ll|'d)? (?:need|like|want)\b", sentence)
    is_asked = sentence.endswith("?") or is_a_wish or _ASKS_FOR_WORK.search(sentence)
    return bool(is_asked) or is_an_order(sentence)


def is_relayed(line: str) -> bool:
    return bool(_RELAYED.match(line))


def restated(sentence: str) -> str:
    """A sentence of the user's own, as they would say it a second time."""
    if line := _RELAYED.match(sentence):
        lead = "my answer there was" if line[1] == "me" else f"{line[1] or 'the message'} said"
        return f'{lead} "{sentence[line.end() :].rstrip(".")}"'
    sentence = re.sub(r"^It turns out (?:that )?|, (?:would|will|could) you\?$", "", sentence)
    bare = re.sub(r"(?:, please)?[.?!]*$", "", _LINK.sub("", sentence))
    if work := _ASKS_FOR_WORK.match(bare):
        return f"I'd like you to {work[1]}"
    if not sentence.endswith("?"):
        order = f"I'd like you to {bare[:1].lower()}{bare[1:]}"
        return order if is_an_order(bare) else lowered(bare)
    if work := _ASKS_FOR_WORK.search(bare):
        return f"{lowered(bare[: work.start()])}I'd like you to {work[1]}"
    question = bare.rpartition(": ")[2] or sentence
    if wanted := re.fullmatch(
        r"(?i)what(?:'s| is| was| are| were) ((?:the|our|their|its) .+)", question
    ):
        return f"I'd like to know {wanted[1]}"
    return f'my question is "{question[0].upper()}{question[1:]}?"'
