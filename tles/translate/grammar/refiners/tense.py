"""Whether a sentence points to the past or the future, from the verb nearest to its date."""

import re
from functools import cache
from typing import NamedTuple

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners import prose
from tles.translate.grammar.rules.building import is_open
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import KINDS_OF, WORD

_CUES = {"PAST_TENSE": "past", "FUTURE_TENSE": "future", "PRESENT_TENSE": "present"}
# After one of these, a past form describes something: "is closed", "the updated report".
_DESCRIBING = frozenset({"BE", "THE", "A", "OWNER", "FOR", "OF", "IN", "DASH"})
# Words of these kinds, like unknown ones, may be verbs that only their ending gives away.
_MAY_BE_VERBS = frozenset(
    {"WORD", "MOVED", "RESCHEDULED", "SPORT", "WORTH", "WAITS", "PRICED", "RATIO", "LASTS"}
    | {"SCORES", "PAUSES"}
)
_OPEN_CLASS = "by ending"
_REACH = 30
# A date within this many words of its sentence's start stands before its verb.
_FRONTED = 4
_ANY_REACH = 4
# Further from its date than this, a verb is only a hint.
_FIRM_REACH = 10
_OWNS_A_NOUN = frozenset({"THE", "A", "OWNER"})
_NOUNS = frozenset({"WORD", "TOPIC", "EVENT", "DEADLINE"})


class Cue(NamedTuple):
    # "past", "future" or "".
    when: str
    firm: bool = False
    # The word that says so, or 0 if the kind of sentence does.
    position: int = 0


_NONE = Cue("")


def lean_with_the_tense(tokens: Tokens, mentions: list[Mention]) -> None:
    """A firm cue picks the side of today. A weak one is left for the engine to weigh."""
    for one in mentions:
        if one.role != "when" or not is_open(first := one.value[0]):
            continue
        when, firm, position = _side(tokens, one)
        # "Gave them until Friday" says nothing of which Friday.
        if not when or (when == "past" and one.value[-1].get("side") == "until"):
            continue
        first.pop("lean", None)
        first["when" if firm else "lean"] = when
        if when == "past" and one.rule == "listed_weekdays":
            # "Said on Friday and Thursday": each is the last one.
            for step in one.value[1:]:
                if step.get("when") == "future":
                    step |= {"of": 0, "when": "past"}
        source = f"“{tokens.words[position - 1]}”" if position else "a deadline or booking"
        one.note("tense", f"{source} {'points' if firm else 'leans'} to the {when}")


def _side(tokens: Tokens, one: Mention) -> Cue:
    """A date need not be on the side of today that its verb is."""
    start, end = one.start, one.end
    if noun := prose.dates_what_happened(tokens, start, end):
        return Cue("past", True, noun)
    cue = direction(tokens, start, end)
    if cue.when == "past" and not cue.firm and _is_awaited(tokens, one, cue.position):
        return Cue("future", False, start - 1)
    if cue.when == "future" and one.value[0]["op"] == "nth" and cue.firm:
        # "Will release third-quarter results".
        return cue._replace(firm=not prose.describes_a_noun(tokens, start, end))
    if not cue.when and "FROM" in tokens.kinds(start - 1) and "S" in tokens.kinds(end):
        return Cue("past", False, start - 1)
    if not cue.when and _is_the_earliest_day(tokens, one):
        return Cue("future", False)
    return cue


def _is_the_earliest_day(tokens: Tokens, one: Mention) -> bool:
    """ "Monday at the earliest", "Monday onwards"."""
    opens = one.value[0]["op"] == "weekday" and one.value[-1].get("side") == "from"
    return opens and not tokens.has("TOPIC", *tokens.sentence(one.start, one.end))


def _is_awaited(tokens: Tokens, one: Mention, verb: int) -> bool:
    """ "Called a strike for Friday", "met ahead of Friday's vote"."""
    previous = tokens.kinds(one.start - 1)
    if one.value[0]["op"] != "weekday" or tokens.words[-1] == "?" or verb < 2:
        return False
    if "BEFORE" in previous:
        return "S" in tokens.kinds(one.end) and "OF" not in tokens.kinds(verb)
    return _is_for(tokens, one.start) and not tokens.has(
        "TOPIC", *tokens.sentence(one.start, one.end)
    )


def _is_for(tokens: Tokens, start: int) -> bool:
    """ "For Monday", "para el lunes"."""
    previous = tokens.kinds(start - 1)
    return "FOR" in previous or ("THE" in previous and "FOR" in tokens.kinds(start - 2))


@cache
def _verb_pattern(past: str, future: str) -> re.Pattern[str]:
    return re.compile(f"(?P<past>{past})|(?P<future>{future})")


class _ListedCues(dict[str, str]):
    """What each kind of word says: a tense, "end" for what may end a sentence, or nothing."""

    def __missing__(self, code: str) -> str:
        kinds = KINDS_OF[code]
        ending = (
            "end"
            if "EDGE" in kinds or "DOT" in kinds
            else _OPEN_CLASS
            if kinds <= _MAY_BE_VERBS
            else ""
        )
        self[code] = next((cue for kind, cue in _CUES.items() if kind in kinds), ending)
        return self[code]


_LISTED = _ListedCues()


def direction(tokens: Tokens, start: int, end: int) -> Cue:
    """Looks left of the date, then right, within its sentence."""
    language, shape = tokens.language, tokens.shape
    if _is_a_new_date(tokens, start):
        return Cue("future", True, start - 1)
    stop = min(end + _REACH, len(shape) - 1)
    if language.verb_follows_date:
        return _verb_after(tokens, start, end, stop)
    if language.prose.has and (closing := _in_a_frame(tokens, start, end)):
        return closing
    cue, boundary = _first_cue(tokens, range(start - 1, max(start - _REACH, 0), -1), True, start)
    # Languages that put the verb last may still settle it: "wir sind am Montag angekommen".
    own_verb_follows = language.verb_last and (
        cue == "present" or tokens.has("COMMA", boundary + 1, start)
    )
    if end < stop and (not cue or own_verb_follows):
        verb_to_come = language.verb_last or (
            start - boundary <= _FRONTED and _opens(tokens, start, boundary)
        )
        if language.verb_last and start - boundary > _FRONTED:
            # A verb beyond the comma is another clause's.
            stop = next((p for p in range(end + 1, stop) if "COMMA" in KINDS_OF[shape[p]]), stop)
        elif not verb_to_come:
            stop = next((p for p in range(end + 1, stop) if _starts_a_clause(shape[p])), stop)
            # "A court on Tuesday extended the": the verb comes at once, and its object after it.
            if (
                _LISTED[shape[end]] == _OPEN_CLASS
                and "ON" in KINDS_OF[shape[start - 1]]
                and end + 1 < stop
            ):
                verb_to_come, stop = True, end + 1
            elif _starts_a_clause(shape[end]) and _LISTED[shape[end + 1]] not in _CUES.values():
                stop = end
        if (later := _first_cue(tokens, range(end, stop), verb_to_come, start))[0]:
            cue, boundary = later
    if cue == "future":
        # "Expects a profit for the third quarter" may be about one that has ended.
        reported = "FOR" in tokens.kinds(start - 1) or "FOR" in tokens.kinds(start - 2)
        reported = reported and tokens.has("QUARTER_UNIT", start, end)
        firm = start - boundary <= 2 * _FIRM_REACH and not reported
        if _is_a_past_aim(tokens, boundary, start):
            # "Fell to close at 40, down from 13 October".
            compared = "FROM" in tokens.kinds(start - 1) and tokens.has("COMMA", boundary, start)
            return Cue("past" if compared else cue, False, boundary)
        # "Had been set for February" may be over by now.
        dropped = not language.prose.had.isdisjoint(tokens.words[max(boundary - 4, 0) : boundary])
        return Cue(cue, firm and not dropped, boundary)
    if cue == "past":
        return Cue(cue, _governs(tokens, boundary, start, end), boundary)
    # With no verb to go by: deadlines and bookings lie ahead.
    deadline = (
        "BY" in KINDS_OF[shape[start - 1]]
        or "UNTIL" in KINDS_OF[shape[start]]
        or ("AT" in KINDS_OF[shape[end]] and tokens.has("DEADLINE", end + 2, end + 4))
        or ("STARTING" in KINDS_OF[shape[start]] and "WEEKDAY" in KINDS_OF[shape[end - 1]])
    )
    if not deadline and cue != "present":
        tells = language.prose.has and tokens.words[-1] != "?"
        verb = prose.present_verb(tokens, start, end) if tells else 0
        return Cue("future", False, verb) if verb else _NONE
    sentence = tokens.sentence(start, end)
    ahead = (deadline or tokens.has("BOOKING", *sentence)) and not tokens.has("TOPIC", *sentence)
    return Cue("future", True) if ahead else _NONE


def is_past(tokens: Tokens, one: Mention) -> bool:
    return direction(tokens, one.start, one.end).when == "past"


def is_surely_past(tokens: Tokens, one: Mention) -> bool:
    return direction(tokens, one.start, one.end)[:2] == ("past", True)


def _in_a_frame(tokens: Tokens, start: int, end: int) -> Cue | None:
    """Where the words around the date belong together, the nearest verb may be another's."""
    first = start - (not tokens.kinds(start - 1).isdisjoint(("ON", "IN", "FOR")))
    if first < start and "THE" in tokens.kinds(first - 1) and tokens.is_capitalised(end + 1):
        # "Die am Freitag veröffentlichte Studie", "der für Januar geplante Gipfel".
        if "FOR" in tokens.kinds(first):
            return Cue("future", False, first)
        if is_a_past_form(tokens, end) and tokens.shape[first - 2] != WORD:
            return Cue("past", True, end)
    when, verb = prose.by_the_closing_verb(tokens, start, end)
    return Cue(when, when == "past", verb) if when else None


def is_a_past_form(tokens: Tokens, at: int) -> bool:
    return at < len(tokens.shape) - 1 and _first_cue(tokens, range(at, at + 1), True)[0] == "past"


def _verb_after(tokens: Tokens, start: int, end: int, stop: int) -> Cue:
    """The next verb in the clause, else a request before the date: "提醒我周二"."""
    stop = next((p for p in range(end + 1, stop) if "COMMA" in tokens.kinds(p)), stop)
    cue, at = _first_cue(tokens, range(end, stop), True)
    if cue in ("past", "future"):
        # A date that only describes a noun need not be the verb's.
        return Cue(cue, "S" not in tokens.kinds(end) and at - end <= _FIRM_REACH, at)
    cue, at = _first_cue(tokens, range(start - 1, max(start - _FIRM_REACH, 0), -1), True)
    return Cue(cue, False, at) if cue == "future" else _NONE


def _governs(tokens: Tokens, verb: int, start: int, end: int) -> bool:
    """Whether the date is that of a past verb, and not of "the 14 January cut-off" or a plan."""
    previous = tokens.kinds(start - 1)
    owned = not _OWNS_A_NOUN.isdisjoint(previous) and previous.isdisjoint(("ON", "IN"))
    if owned and verb != end and not _NOUNS.isdisjoint(tokens.kinds(end)):
        return False
    if verb > start:
        # Turkish "adedi sevk edeceğiz": a noun with a past ending, and then the verb.
        stop = min(verb + _ANY_REACH, tokens.clause(verb, verb + 1)[1])
        closes = tokens.language.verb_last and _first_cue(tokens, range(verb + 1, stop), True)[0]
        return closes != "future"
    # "Guided tours run from 1 April" and "Posted forms on 1 April" look alike.
    opens = not tokens.kinds(verb - 1).isdisjoint(("EDGE", "DOT"))
    if opens and tokens.shape[verb] == WORD == tokens.shape[verb + 1]:
        return False
    if _is_for(tokens, start) and not tokens.language.capitalises_dates:
        previous = tokens.kinds(start - 2) | previous
    planned = "FOR" in previous or "BY" in previous or ("TO" in previous and "AT" not in previous)
    if planned and not tokens.has("TOPIC", verb, start):
        return False
    # "Leave was approved starting 2 April", "nous avons décidé que c'est lundi".
    stated = "BE" in tokens.kinds(start - 1) and verb < start - 2
    if "STARTING" in tokens.kinds(start) or stated or _is_in_a_later_clause(tokens, verb, start):
        return False
    # "Summoned him to testify on 10 February".
    return start - verb <= _FIRM_REACH and not any(
        "TO" in tokens.kinds(at)
        and tokens.shape[at + 1] == WORD
        and not tokens.is_capitalised(at + 1)
        for at in range(verb, start - 1)
    )


def _is_in_a_later_clause(tokens: Tokens, verb: int, start: int) -> bool:
    """One whose verb is not known as one: "compré el billete: llego el 30", "before you land"."""
    for at in range(verb + 1, start - 1):
        own, following = tokens.kinds(at), tokens.kinds(at + 1)
        if tokens.language.capitalises_dates:
            if "BEFORE" in own and "STOP" in following and "THE" not in following:
                return True
        elif (
            ("COLON" in own or ("COMMA" in own and tokens.shape[at + 1] == WORD))
            and following.isdisjoint(("ON", "THE", "IN"))
            and not tokens.is_capitalised(at + 1)
        ):
            return True
    return False


def _is_a_past_aim(tokens: Tokens, verb: int, start: int) -> bool:
    """ "Fell 40 points to close below its level of 13 October": an infinitive after a past verb."""
    if verb > start or "TO" not in tokens.kinds(verb - 1):
        return False
    return _first_cue(tokens, range(verb - 2, max(verb - _FIRM_REACH, 0), -1), True)[0] == "past"


def _is_a_new_date(tokens: Tokens, start: int) -> bool:
    """ "Wurde auf den 19. verschoben", whatever the tense."""
    if not tokens.language.verb_last or "TO" not in tokens.kinds(start - 1):
        return False
    sentence = tokens.sentence(start, start + 1)
    return tokens.has("RESCHEDULED", *sentence) or tokens.has("WAITS", start, sentence[1])


def _starts_a_clause(code: str) -> bool:
    return not _LISTED[code] and not KINDS_OF[code].isdisjoint(("AND", "COMMA", "STOP"))


def _opens(tokens: Tokens, start: int, boundary: int) -> bool:
    return WORD not in tokens.shape[boundary + 1 : start]


def _first_cue(tokens: Tokens, positions: range, by_ending: bool, date: int = 0) -> tuple[str, int]:
    """The first cue, or "", and where the search stopped. Endings are weaker than listed verbs."""
    language, shape = tokens.language, tokens.shape
    verb = _verb_pattern(language.past_verb, language.future_verb).fullmatch
    # Folding removed the accents that mark tense, as in "pagó", and the capitals of nouns.
    as_written = language.capitalises_nouns or not tokens.text.isascii()
    either = language.prose.either_tense if date else ()
    for position in positions:
        code = shape[position]
        cue = _LISTED[code]
        if tokens.words[position - 1] in either and prose.is_past_by_its_place(
            tokens, position, date
        ):
            return "past", position
        if cue == _OPEN_CLASS:
            if not by_ending:
                continue
            word = (
                tokens.written(position, position + 1) if as_written else tokens.words[position - 1]
            )
            if language.capitalises_nouns and position > 1 and word.istitle():
                continue
            cue = (match.lastgroup or "") if (match := verb(word.lower())) else ""
        if cue == "end":
            if tokens.ends_sentence(position):
                return "", position
        elif cue == "present" and _LISTED[shape[position - 1]] == "future":
            return "future", position  # "will need"
        elif cue == "past" and _asks_what_is_free(tokens, position):
            return "future", position
        elif cue and not (cue == "past" and _is_no_verb(tokens, position)):
            return cue, position
    return "", positions.stop


def _asks_what_is_free(tokens: Tokens, position: int) -> bool:
    """ "Any seats left for Friday?" """
    own = KINDS_OF[tokens.shape[position]]
    return "SPARE" in own and tokens.has("ANY", max(position - _ANY_REACH, 0), position)


def _is_no_verb(tokens: Tokens, position: int) -> bool:
    shape = tokens.shape
    before = KINDS_OF[shape[position - 1]]
    # "Lunch with Rose".
    if "EDGE" not in before and "DOT" not in before and tokens.is_capitalised(position):
        return "STOP" not in KINDS_OF[shape[position]]
    # "Das teilte sie mit".
    if tokens.language.capitalises_nouns and {"THE", "POINTER"} <= before:
        return not tokens.is_capitalised(position - 1)
    if "HAS" in before or "STOP" in KINDS_OF[shape[position]]:
        return False
    # "Get it signed by Friday": only an auxiliary can make that past.
    if shape[position] == WORD and "BY" in KINDS_OF[shape[position + 1]]:
        return True
    # "The newly opened place".
    if shape[position - 1] == WORD and tokens.words[position - 2].endswith(
        tokens.language.adverb_ending
    ):
        before = KINDS_OF[shape[position - 2]]
    # "Are we staffed", "is still closed".
    if "STOP" in before and position > 1 and "BE" in KINDS_OF[shape[position - 2]]:
        return True
    return not _DESCRIBING.isdisjoint(before)
