"""What its sentence says about a mention, for whoever places it among other mentions."""

from functools import cached_property

from tles.languages.language import Language
from tles.translate import Translation
from tles.translate.grammar.refiners.prose import describes_a_noun
from tles.translate.grammar.refiners.tense import Cue, direction, is_a_past_form
from tles.translate.grammar.step_spans import StepSpans
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import EDGE, WORD

_FROM_TODAY = ("NEAR_DAY", "NEAR_DAYPART", "NOW", "PRESENT", "AGO", "AGO_FIRST", "THIS", "CURRENT")
_ONE_WORD = ("YEAR_WORD", "MONTH_WORD", "WEEK_WORD", "PERIOD_WORD")
_DIRECTIONS = (*_FROM_TODAY, *_ONE_WORD, "NEXT", "LAST", "COMING", "PAST", "BEFORE", "AFTER")
# A date within this many words of its sentence's start sets the scene.
_FRONTED = 4
# How far before a date "had", or the figure that it is compared for, may stand.
_REACH = 12
_NO_LANGUAGE = Language("", {}, {}, {})


class Clause:
    """Each fact is worked out only when asked for."""

    def __init__(self, tokens: Tokens, start: int, end: int) -> None:
        self._tokens, self._start, self._end = tokens, start, end

    def _has(self, *kinds: str) -> bool:
        return any(self._tokens.has(kind, self._start, self._end) for kind in kinds)

    @cached_property
    def _cue(self) -> Cue:
        return direction(self._tokens, self._start, self._end)

    @property
    def tense(self) -> str:
        """What "would" happen is told from the past."""
        tokens, at = self._tokens, self._cue.position
        told = at and tokens.words[at - 1] in tokens.language.prose.would
        return "" if told else self._cue.when

    @property
    def is_surely_past(self) -> bool:
        return self._cue[:2] == ("past", True)

    @property
    def counts_from_today(self) -> bool:
        """ "Yesterday" and "last year" do in any text, unlike "the previous year"."""
        if self._has("PREVIOUS", "ENSUING"):
            return False
        if self._has(*_FROM_TODAY, "PAST", "LAST", "FROM_NOW", "COMING"):
            return not self._has("FINAL") or not self._has("OF")
        return self._has("NEXT") and self.tense != "past" and not self._has_an_article()

    def _has_an_article(self) -> bool:
        tokens = self._tokens
        return tokens.language.capitalises_dates and tokens.has("THE", self._start - 1, self._end)

    @property
    def is_under_discussion(self) -> bool:
        """ "The quarter", "the end of the year": no word says which."""
        return not self._has(*_DIRECTIONS, "TO_DATE", "YEAR_EARLIER", "EARLIER", "LATER")

    @property
    def is_the_one_before(self) -> bool:
        """ "The previous month", "Vormonat"."""
        return self._has("PREVIOUS", *_ONE_WORD)

    @property
    def is_the_same_period(self) -> bool:
        """ "The same quarter last year"."""
        return self._has("SAME") and self._has("QUARTER_UNIT", "MONTH_UNIT")

    @property
    def names_a_period(self) -> bool:
        """ "The year-earlier period" is no day, unlike "a year earlier"."""
        return self._has("PERIOD", "YEAR_EARLIER_PERIOD", "DASH")

    @property
    def is_a_part_of_the_year(self) -> bool:
        """ "The first nine months", "the second half"."""
        return self._has("MONTH_UNITS", "HALF_UNIT") and self.is_under_discussion

    @property
    def opens(self) -> bool:
        first = self._tokens.sentence(self._start, self._end)[0]
        return self._start - first <= _FRONTED and not self._is_set_off() and not self.describes

    @property
    def describes(self) -> bool:
        """ "The 1910 plan", "the plan of 1910"."""
        tokens = self._tokens
        previous = tokens.kinds(self._start - 1)
        # With an article in it, the word may be "from"; not so in "das Unglück vom 7. März".
        after_a_noun = tokens.language.capitalises_nouns and tokens.is_capitalised(self._start - 2)
        of = "OF" in previous and ("THE" not in previous or after_a_noun)
        return of or describes_a_noun(tokens, self._start, self._end)

    @property
    def is_aside(self) -> bool:
        return self._is_set_off() or self.is_pluperfect

    @property
    def is_beside_the_point(self) -> bool:
        """Set off, or only what something is compared with: "fewer than in May"."""
        tokens, start = self._tokens, self._start
        than = not tokens.language.prose.than.isdisjoint(tokens.words[max(start - 4, 0) : start])
        return than or tokens.has("VERSUS", start - 3, start) or self._is_set_off()

    def _is_set_off(self) -> bool:
        """In brackets, or in a clause such as ", who joined in 2004," or ", born in 1873,"."""
        tokens = self._tokens
        first = tokens.clause(self._start, self._end)[0]
        mark = tokens.words[first - 2] if first > 1 else ""
        if mark != "," or first >= self._start:
            return mark == "("
        if tokens.words[first - 1] in tokens.language.prose.relative:
            return True
        # After an earlier comma, a past form is the main verb: "Ana, 41, left in 2004".
        sentence = tokens.sentence(self._start, self._end)[0]
        closed = tokens.words[self._end - 1 : self._end] == [","]
        first_comma = "," not in tokens.words[sentence - 1 : first - 2]
        return closed and first_comma and any(is_a_past_form(tokens, first + n) for n in (0, 1))

    @property
    def is_pluperfect(self) -> bool:
        """But "by May they had left" goes on with the story."""
        tokens = self._tokens
        first = tokens.clause(self._start, self._end)[0]
        before = tokens.words[max(first, self._start - _REACH) - 1 : self._start - 1]
        had = not tokens.language.prose.had.isdisjoint(before)
        return had and not tokens.has("BY", self._start - 2, self._start)

    @property
    def compares(self) -> bool:
        """ "Up from $4 million a year earlier", "fewer than a year ago"."""
        tokens, start = self._tokens, self._start
        first = max(tokens.sentence(start, self._end)[0], start - _REACH)
        words = tokens.words[first - 1 : start - 1]
        return (
            any(tokens.has(kind, first, start) for kind in ("MEASURE", "VERSUS"))
            or tokens.has("FROM", start - 1, start)
            or not tokens.language.prose.than.isdisjoint(words[-3:])
            or any(word[0] in "$€£%" for word in words)
        )


def clause_of(translation: Translation) -> Clause:
    source = translation.step_spans
    if isinstance(source, StepSpans):
        return Clause(source.tokens, source.mention.start, source.mention.end)
    # A model's translation has no tokens, so nothing is known of its sentence.
    return Clause(Tokens("", "", [""], [EDGE, WORD, EDGE], _NO_LANGUAGE, {}, {}), 1, 2)
