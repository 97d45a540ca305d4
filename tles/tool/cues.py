"""Which of an API's date fields the words around a date point to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tles.tool.fields import Group
from tles.translate.llm.words import any_word, folded

# The groups that some words name, and whether all of them are meant, not just one.
Meant = tuple[list[Group], bool]

# What commonly happens to a record, as field names and as the seven languages say it.
_EVENTS = [
    any_word(words)
    for words in (
        r"creat\w+, opened, added, entered, raised, placed, registered, filed, signed up, "
        r"submitted, cree\w*, ouverte?s?, erstell\w+, angelegt\w*, cread\w+, creacion, criad\w+, "
        r"criacao, aangemaakt\w*",
        r"updat\w+, modif\w+, chang\w+, edit\w*, amended, revised, touched, mise?s? a jour, "
        r"geandert\w*, aktualisiert\w*, bearbeitet\w*, actualiz\w+, aggiornat\w, atualiz\w+, "
        r"alterad\w+, gewijzigd\w*, bijgewerkt\w*",
        r"due, deadline, payable, matur\w+, echeances?, fallig\w*, venc\w+, scaden\w+, verval\w*",
        r"paid, pay, payments?, settle\w*, payee?s?, reglee?s?, bezahlt\w*, pag[ao]\w*, betaald\w*",
        r"ship\w*, dispatch\w*, sent, expedie\w*, envoye\w*, versand\w*, versendet\w*, enviad\w+, "
        r"spedit\w, verzonden",
        r"deliver\w*, received, receipt, livr(?:e|ee|es|ees|aison), geliefert\w*, entreg\w+, "
        r"consegn\w+, geleverd\w*, bezorgd\w*",
        r"clos(?:ed|ing|e|ure), resol(?:ved|ution), complet\w+, finished, ferme\w*, cloture\w*, "
        r"(?:ab)?geschlossen\w*, cerrad\w+, chius\w, fechad\w+, gesloten",
        r"issue, issued, emise?s?, ausgestellt\w*, emitid\w+, emess\w, uitgegeven",
        r"expir\w+, abgelaufen\w*, caduc\w+, scadut\w, verlopen",
        r"cancel\w*, annul\w+, storniert\w*, geannuleerd\w*",
        r"delet\w+, removed, supprime\w*, geloscht\w*, elimina\w+, verwijderd\w*",
        r"approv\w+, approuve\w*, genehmigt\w*, aprobad\w+, aprovad\w+, goedgekeurd\w*",
        r"order, ordered, placed",
        r"birth\w*, born, dob",
        r"check(?:ing)?[ -]?in, arriv\w+",
        r"check(?:ing)?[ -]?out, depart(?:ure|ing|s)?, leav\w+, fly(?:ing)? out, outbound",
        r"return\w*, back, inbound",
    )
]
# In "create a report" or "update me", the verb is the request and says nothing of the records.
_REQUEST = re.compile(
    r"\b(?:create|update|change|edit|modify|pay|ship|deliver|return|cancel|delete|close|issue|"
    r"approve|complete|order)(?= (?:an?|me|us|the|my|our|all|these|those|by)\b)"
)
# "Signed", "logged in on": an event that the list above does not know.
_PARTICIPLE = re.compile(r"\b(?!dated)[a-z]{2,}[^\We]ed(?: (?:in|on|up|out|off|during))*\s*$")
_PARTICIPLE_ENDS = ("ed", "paid", "due", "expiring")
_WORD = re.compile(r"[^\W\d_]+")
_ENDINGS = re.compile(r"(?:ation|ion|ment|ing|al|ed|es|e|s)$")
_AND = any_word("and, et, und, y, e, en")
OR = any_word("or, ou, oder, o, oppure, of")
_COMMON = any_word(
    "the, and, for, that, this, with, was, were, when, which, only, date\\w*, time\\w*, from, "
    "after, before, since, until, filter\\w*, return\\w*, format, inclusive, exclusive"
)


@dataclass(frozen=True, slots=True)
class _Cue:
    start: int
    end: int
    # None for an event that the API has no field for.
    group: Group | None
    # How many words of the field's name the clause has.
    strength: int = 0


def groups_meant(before: str, after: str, groups: Sequence[Group]) -> Meant | None:
    """The groups named nearest to a date.

    The list is empty if the words name an event that no field is about; None if they name nothing.
    """
    before, after = (_REQUEST.sub("", folded(words)) for words in (before, after))
    clause = f"{before} {after}"
    cues = _cues(clause, groups)
    if not cues:
        return ([], False) if _PARTICIPLE.search(before) else None

    def words_away(cue: _Cue) -> tuple[int, bool]:
        later = cue.start > len(before)
        between = clause[len(before) : cue.start] if later else clause[cue.end : len(before)]
        return len(_WORD.findall(between)), later

    nearest = min(cues, key=words_away)
    alike = [cue for cue in cues if cue.start < nearest.end and nearest.start < cue.end]
    strongest = max(cue.strength for cue in alike)
    chosen = [cue for cue in alike if cue.strength == strongest]
    every = len(_distinct(chosen)) == 1
    for cue in cues:
        link = clause[min(cue.end, nearest.end) : max(cue.start, nearest.start)].strip()
        if _AND.fullmatch(link) or OR.fullmatch(link):
            chosen.append(cue)
            every = every and not OR.fullmatch(link) and cue.group is not None
    return _distinct(chosen), every


def _distinct(cues: Sequence[_Cue]) -> list[Group]:
    ordered = sorted(cues, key=lambda cue: cue.start)
    return list({id(cue.group): cue.group for cue in ordered if cue.group}.values())


def _stem(word: str) -> str:
    stem = _ENDINGS.sub("", word)
    return stem if len(stem) >= 3 else word


def _cues(clause: str, groups: Sequence[Group]) -> list[_Cue]:
    words = [(_stem(match[0]), match.span()) for match in _WORD.finditer(clause)]
    events = [(event, match.span()) for event in _EVENTS for match in event.finditer(clause)]
    described = [{_stem(w) for w in _WORD.findall(_COMMON.sub("", g.description))} for g in groups]
    cues = []
    for group, description in zip(groups, described, strict=True):
        name, stems = " ".join(group.topic), {_stem(word) for word in group.topic if len(word) > 2}
        spans = {span for stem, span in words if stem in stems}
        spans |= {span for event, span in events if event.search(name)}
        cues += [_Cue(*span, group, 1 + len(spans)) for span in spans]
        # A description counts only by the words that set it apart from the others.
        own = description.difference(*(other for other in described if other is not description))
        if len(groups) > 1 and all(described):
            cues += [_Cue(*span, group, 1) for stem, span in words if len(stem) > 2 and stem in own]
    # Only a participle says what the date is of: "cancelled last week", not "payments last week".
    covered = {(cue.start, cue.end) for cue in cues}
    return cues + [
        _Cue(start, end, None)
        for _, (start, end) in events
        if (start, end) not in covered and clause[start:end].endswith(_PARTICIPLE_ENDS)
    ]
