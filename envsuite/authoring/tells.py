"""Measures tells: how well ids, positions, lengths and stock phrases pick out what matters."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from itertools import groupby
from math import log

from envsuite.domain.cases.model import casework_of
from envsuite.language.schema import Key
from envsuite.language.sql import quoted
from envsuite.sampling.s2.knowledge_base import Document
from envsuite.sampling.s2.rulebook import DrawnRule
from envsuite.sampling.s2.sampler import Proof

Features = Mapping[str, Hashable]
Example = tuple[bool, Features]  # whether it decides, and what it looks like

MOST_AUC = 0.6
_BINS = 8
_WHOSE = re.compile(r" \([^()]* only\)")


def examples(proof: Proof) -> dict[str, list[Example]]:
    """One task's documents, records and messages, each among its decoys."""
    return {
        "documents": list(documents(proof.library, proof.case.rules)),
        "records": list(_records(proof)),
        "messages": list(_messages(proof)),
    }


def key_features(key: Key, keys: Sequence[Key]) -> Features:
    """`keys` are in order."""
    place = _BINS * bisect_left(keys, key) // len(keys)
    return {"position": place, "last character of the id": str(key)[-1]}


def record_features(key: Key, keys: Sequence[Key]) -> Features:
    return {**key_features(key, keys), "length of the id": len(str(key))}


def documents(
    library: Mapping[Key, Document], deciding: Collection[DrawnRule]
) -> Iterator[Example]:
    keys = sorted(library)
    for key in keys:
        rule, _, title, _, text = library[key]
        # A title's note of whom a rule is for is there to be gone by, and so is no tell.
        name, title, text = (_WHOSE.sub("", each) for each in (rule.title, title, text))
        form, opening = (re.sub(r"\d+", "#", each.replace(name, "")) for each in (title, text))
        yield (
            rule in deciding,
            {
                **key_features(key, keys),
                "number of the rule": rule.id[-3],
                "length of the text": len(text) // 60,
                "length of the title": len(title) // 10,
                "cross-reference": "See also" in text,
                "form of the title": form,
                "opening words": " ".join(opening.split()[:2]),
            },
        )


def _records(proof: Proof) -> Iterator[Example]:
    """Against the rest of their table, planted or not."""
    state, subjects = proof.case.state, proof.case.family.subjects
    table = state.domain.tables[subjects.type.element.table]
    sql = f"SELECT {quoted(table.key.stored_as)} FROM {quoted(table.name)} ORDER BY 1"
    keys = [row[0] for row in state.execute(sql)]
    deciding = set(proof.reference.subjects)
    for place, key in enumerate(keys):
        if key in deciding or place % (1 + len(keys) // 50) == 0:
            yield key in deciding, record_features(key, keys)


def _messages(proof: Proof) -> Iterator[Example]:
    """Those that give a told value, against the others in the same threads."""
    planted, terms = dict(proof.task.worlds[0].planted), proof.case.terms()
    accounts = proof.case.accounts
    deciding = {(each.key, each.last_word(each.told.entitled(terms))) for each in accounts}
    for thread in casework_of(proof.case.state.domain).threads:
        rows = planted.get(thread.table.name, ())
        keys = sorted(row[0] for row in rows)
        for key, about, *_, body in rows:
            features = {**key_features(key, keys), "length of the text": len(body) // 20}
            yield (about, body) in deciding, features


def problems(found: Mapping[str, Sequence[Example]], figures: list[str]) -> Iterator[str]:
    """Each kind of example that gives itself away. Every AUC goes in `figures`."""
    for what, examples in found.items():
        if (auc := separation(examples)) is not None:
            figures.append(f"tells in {what}: AUC {auc:.3f}")
            if auc >= MOST_AUC:
                yield f"deciding {what} can be told from decoys: AUC {auc:.2f}, {_cause(examples)}"


def _cause(found: Sequence[Example]) -> str:
    """The two features that tell the most, each by itself."""
    alone = {
        name: separation([(label, {name: each[name]}) for label, each in found]) or 0
        for name in found[0][1]
    }
    most = sorted(alone, key=alone.__getitem__, reverse=True)[:2]
    return "mostly by " + " and ".join(f"{name} ({alone[name]:.2f})" for name in most)


def separation(found: Sequence[Example]) -> float | None:
    """The AUC of naive Bayes on the later half of the examples, once it has learnt the earlier."""
    learnt, tested = found[: len(found) // 2], found[len(found) // 2 :]
    sizes = Counter(label for label, _ in learnt)
    counts = Counter((label, *each) for label, features in learnt for each in features.items())
    positives = sum(label for label, _ in tested)
    if len(sizes) < 2 or positives in (0, len(tested)):
        return None

    def score(features: Features) -> float:
        shares = (
            [(counts[label, *each] + 1) / (sizes[label] + 2) for label in (True, False)]
            for each in features.items()
        )
        return sum(log(yes / no) for yes, no in shares)

    wins, negatives = 0.0, 0
    ranked = sorted((score(features), label) for label, features in tested)
    for _, tied in groupby(ranked, key=lambda pair: pair[0]):
        labels = Counter(label for _, label in tied)
        wins += labels[True] * (negatives + labels[False] / 2)
        negatives += labels[False]
    return wins / (positives * negatives)
