"""What a text states: numbers, names and times of day."""

import re
from difflib import get_close_matches
from fractions import Fraction
from functools import cache, cached_property, lru_cache

from tles.engine.conventions import DEFAULTS, Conventions
from tles.languages import LANGUAGE_CODES
from tles.program.names import MONTH_NUMBER, MONTHS, WEEKDAYS
from tles.translate import Translation
from tles.translate.grammar import GRAMMAR
from tles.translate.llm import cues
from tles.translate.llm.words import LANGUAGES, any_word, folded, mentions, numbers_in
from tles.translate.word_problems import UNITS

_HALF = any_word(
    r"half\w*, demie?s?, halb\w*, \w*einhalb, anderthalb, anderhal(?:f|ve), halve, medi[oa], "
    r"mei[oa], mezz\w*, 1⁄2"
)
_QUARTER = any_word(r"quarters?, quarts?, \w*viertel\w*, cuartos?, quart[oi]s?, kwart\w*")

# Words that imply a count, and of what; None is any unit.
_IMPLIED: dict[str, tuple[tuple[int, str | None], ...]] = {
    r"fortnight\w*, bi-?weekly, quinzaines?, quinze jours, quincenas?, quince dias, quinzenas?, "
    r"quindicina, vierzehn tagen?": ((2, "week"), (14, "day"), (15, "day")),
    r"na (?:de )?volgende, voor (?:de )?vorige": ((2, None),),
    r"huitaine, huit jours": ((1, "week"), (8, "day")),
    r"decades?, decennies?, jahrzehnt\w*, decadas?, decenni\w+": ((10, "year"),),
    r"century, siecle, jahrhundert, siglo, secolo, seculo, eeuw": ((100, "year"),),
    r"ttm, ltm, ntm": ((12, "month"), (4, "quarter")),
    r"semest\w+, (?:semi|bi)-?annual\w*, halbjahr\w*, halfjaar\w*": ((6, "month"),),
    r"trimest\w+, quarter\w*, quartal\w*, kwartaal\w*": ((3, "month"),),
    r"(?:day|night|morning|evening) (?:after t(?:om|m)\w*|before y\w+|before last), overmorrow, "
    r"apres.demain, avant.hier, surlendemain, avant.veille, u?e?bermorgen, vorgestern, "
    r"pasado manana, ante?i?ayer, antier, anteanoche, antes de (?:ayer|ontem), dopodomani, "
    r"dopo domani, (?:l')?altro ?ieri, ieri l'altro, avantieri, depois de amanha, anteontem, "
    r"overmorgen, eergister\w*, tomorrow's tomorrow, yesterday's yesterday": ((2, "day"),),
    r"(?:uber|ueber){2}morgen, vorvorgestern, apres.apres.demain, avant.avant.hier": ((3, "day"),),
    r"after (?:the )?next, before (?:the )?last, (?:next|last) but one, (?:ante)?penultim\w+, "
    r"u?e?bernachst\w*, vorletzt\w*, avant.dernier\w*, voorlaatst\w*, antepasad[oa], "
    r"retrasad[oa], d'apres, every other, alternat\w+, bi-?(?:month|annu|enni)\w+, "
    r"sur deux, zweiwoch\w+, om de, couple, paar, par, paio, coppia, "
    r"next.to.last, zweitletzt\w*, een na laatste, twice, double\w*, both": ((2, None),),
    r"few, several, quelques, einigen?, un[oa]s, algun[oa]?s, algumas, alcun[ie], qualche, enkele, "
    r"terzultim\w, antepenultim\w+, thrice, triple\w*": ((3, None),),
    r"dozen, douzaine, dutzend, docena, dozzina, duzia, dozijn": ((12, None),),
}
# Anniversaries and jubilees go by name.
_YEARS_BY_NAME = {
    r"tin, aluminum, aluminium, etain, rosenhochzeit": 10,
    r"crystal, cristal\w*, kristal\w*": 15,
    r"china, porcel\w+, porzellan\w*": 20,
    r"silver, argento?, silber\w*, plata, prata, zilver\w*": 25,
    r"pearl, perl\w+, perola, parel\w*": 30,
    r"coral, corail, corallo": 35,
    r"ruby, rubi\w*, robijn\w*": 40,
    r"sapphire, saphir\w*, zafiro, zaffiro, safira": 45,
    r"gold\w*, d'or, d?'?o[u]?ro, gouden, semi-?centen\w+": 50,
    r"emerald, emeraude, smaragd\w*, esmeralda": 55,
    r"diamond, diamant\w*": 60,
    r"platin\w+": 70,
    r"centen\w+": 100,
    r"sesquicenten\w+": 150,
    r"bicenten\w+": 200,
    r"ter?centen\w+, tricenten\w+": 300,
    r"mill?enn?\w+, jahrtausend\w*": 1000,
    r"lustr(?:um|e|o), quinquenn?\w+": 5,
}
_IMPLIED |= {words: ((years, "year"),) for words, years in _YEARS_BY_NAME.items()}
# How many of a unit make each larger one, for fractions: half an hour is 30 minutes.
_PARTS_OF_LARGER = {
    "second": (60,),
    "minute": (60,),
    "hour": (24,),
    "day": (7, 30),
    "month": (12,),
    "year": (10, 100),
}
_LEAP_DAY = any_word("leap day, schalttag, schrikkeldag, bisiesto, bissext\\w+, bisestile")
_THROUGH = (
    r"\w+ ?[-–] ?\w+, to, through, thru, till?, until, between, au?, al, bis, hasta, ate, tot, t/m"
)
_END_OF_BUSINESS = any_word(r"cob, eob, eod, close of \w+, end of (?:the )?(?:business|day)")

# Short words that other languages have too, such as "a", "do" and "na", tell nothing.
_COMMON_WORDS = (
    r"the, at, on, in, of, for, from, and, by, is, this, next, last, ago, today, tomorrow\w*, "
    r"you\w*, all, have, needs?, please, now, how, which, what, that, with, it, or, not, \w+n't, "
    r"yesterday, quarter, le, les, la, du, des, il, ce, demain, hier, semaine, der, die, das, am, "
    r"im, um, vor, nach, heute, \w*morgen, \w*gestern, el, los, del, hace, hoy, ayer, manana, dia, "
    r"semana, mes, ano, di, tra, fra, oggi, domani, ieri, hoje, amanha, ontem, daqui, het, een, "
    r"van, over, vandaag, gisteren, jaar, maand, dag, \w+ de \w+ \d+"
)
_OTHER_LETTER = re.compile(r"[^\x00-\xffŒœ]")
_WORD = re.compile(r"[^\W\d_]+")
_DECIMAL = re.compile(r"(?<![\d.,])\d{1,9}[.,]\d{1,6}(?![.,]?\d)")
_IN_NUMERIC_DATE = re.compile(
    r"(?<=\d[/.\- ])\d\d?(?!\d)|(?<!\d)\d\d?(?=[/.-]\d|\.)|(?<=[mp])\d\d?"
)
_COMPACT = re.compile(r"(?<!\d)(?:\d{8}|\d{6})(?!\d)")
_CLOCK = re.compile(r"(?<!\d)(?<!\d:)(?=(\d\d?)[:.hu]? ?([0-5]\d)(?:[:.]?([0-5]\d))?(?!\d))")
_EXPLICIT_CLOCK = re.compile(r"\d:\d\d")


class Stated:
    def __init__(self, text: str, conventions: Conventions = DEFAULTS) -> None:
        self.text = text
        self.folded = folded(text)
        self._conventions = conventions

    @cached_property
    def mentions(self) -> list[Translation]:
        return mentions(self.text, self._conventions)

    @cached_property
    def is_foreign(self) -> bool:
        """Whether it may state numbers and names in words that these checks do not know."""
        words = _WORD.findall(self.folded)
        if self._conventions.language not in LANGUAGES:
            return bool(words)
        if GRAMMAR.languages(self.text, self._conventions).isdisjoint(LANGUAGES):
            return True
        # A foreign name in a sentence of ours, or one unknown word, does not make it so.
        unknown = [word for word in _WORD.findall(self.text) if _OTHER_LETTER.search(word)]
        if unknown and sum(map(len, unknown)) * 2 >= sum(map(len, words)):
            return True
        if self.says(_COMMON_WORDS) or self.says(UNITS) or full_names().keys() & words:
            return False
        # English is the default locale, so it says nothing of the text's language.
        unread = self._conventions.language == "en" and not any(m.program for m in self.mentions)
        return bool(unknown) or (unread and len(words) > 2)

    def says(self, patterns: str) -> bool:
        return bool(any_word(patterns).search(self.folded))

    @cached_property
    def numbers(self) -> set[int]:
        """In digits or in words, with the fields of compact dates such as 20240315."""
        # "On" is ten only in a Turkish text.
        languages = LANGUAGE_CODES if self.is_foreign else LANGUAGES
        # Swiss thousands are set off with an apostrophe.
        return numbers_in(self.folded.replace("'", " "), languages) | self._compact_fields

    @cached_property
    def _words(self) -> set[str]:
        return set(_WORD.findall(self.folded))

    @cached_property
    def _compact_fields(self) -> set[int]:
        return {
            int(field)
            for digits in _COMPACT.findall(self.folded)
            for field in (*re.findall("..", digits), digits[:4], digits[-4:])
        }

    @cached_property
    def _fractions(self) -> set[Fraction]:
        found = {Fraction(digits.replace(",", ".")) for digits in _DECIMAL.findall(self.folded)}
        found |= {fraction % 1 for fraction in found}
        if _HALF.search(self.folded):
            found |= {whole + Fraction(1, 2) for whole in {0, 1, *self.numbers}}
        if _QUARTER.search(self.folded):
            found |= {Fraction(1, 4), Fraction(5, 4), Fraction(3 if 3 in self.numbers else 1, 4)}
        return found

    def has(self, words: str) -> bool:
        return folded(words) in self.folded

    def has_count(self, count: float, unit: str | None) -> bool:
        """One needs no number ("a week", "tomorrow"); a fraction may be put in the next unit."""
        size = abs(Fraction(str(count)))
        if size in (0, 1) or size in self.numbers or size in self._fractions:
            return True
        if any(size / parts in self._fractions for parts in _PARTS_OF_LARGER.get(unit or "", ())):
            return True
        return any(
            implied == abs(count) and its_unit in (unit, None) and self.says(words)
            for words, counts in _IMPLIED.items()
            for implied, its_unit in counts
        )

    def has_month(self, month: str) -> bool:
        number = MONTH_NUMBER[month]
        return (
            self.has_name(month)
            or number in map(int, _IN_NUMERIC_DATE.findall(self.folded))
            or number in self._compact_fields
            or (month == "february" and self.has_leap_day)
        )

    @property
    def has_leap_day(self) -> bool:
        return bool(_LEAP_DAY.search(self.folded))

    @property
    def has_season(self) -> bool:
        return self.says(cues.SEASONS)

    def has_weekday(self, weekday: str) -> bool:
        # Portuguese numbers its weekdays: 2ª feira is Monday.
        return self.has_name(weekday) or f"{WEEKDAYS.index(weekday) + 2}a" in self.folded

    def has_weekday_among(self, weekday: str) -> bool:
        """As one of several: named, or part of "weekends", "weekdays" or "Monday to Friday"."""
        if self.says(f"{cues.WEEKEND}, {cues.WORKING_DAYS}"):
            return True
        if weekday in WEEKDAYS and self.has_weekday(weekday):
            return True
        return sum(map(self.has_weekday, WEEKDAYS)) > 1 and self.says(_THROUGH)

    def has_month_among(self, month: str) -> bool:
        if self.has_month(month) or self.has_season:
            return True
        return sum(map(self.has_name, MONTHS)) > 1 and self.says(_THROUGH)

    @cached_property
    def _other_words(self) -> set[str]:
        return self._words - full_names().keys()

    def has_name(self, name: str) -> bool:
        """In full, inside a compound, abbreviated, or with a typing error."""
        full, short = _spellings()[name]
        words = self._words
        return bool(short & words) or any(
            (len(spelling) > 4 and spelling in self.folded)
            or any(len(word) > 2 and spelling.startswith(word) for word in words)
            or get_close_matches(spelling, self._other_words, 1, 0.8)
            for spelling in full
        )

    def has_time(self, seconds: int) -> bool:
        """Morning or afternoon is the model's reading of the words, so it is not checked."""
        hour, minute, second = seconds // 3600 % 12, seconds // 60 % 60, seconds % 60
        written = {(int(h) % 12, int(m), int(s or 0)) for h, m, s in _CLOCK.findall(self.folded)}
        if (hour, minute, second) in written:
            return True
        # Noon and midnight have too many names to look for, and tell of no arithmetic.
        hours = {0} | {number % 12 for number in self.numbers if number <= 24}
        if not minute and not second:
            return hour in hours or (hour == 5 and bool(_END_OF_BUSINESS.search(self.folded)))
        if second or _EXPLICIT_CLOCK.search(self.folded):
            return False
        # Spoken: "half past two", "halb drei", "ten to five", "vijf voor half drie".
        minutes = {number for number in self.numbers if number < 60}
        if _HALF.search(self.folded):
            minutes |= {30 + sign * number for number in {0, *minutes} for sign in (1, -1)}
        if _QUARTER.search(self.folded):
            minutes.add(15)
        return not {minute, 60 - minute}.isdisjoint(minutes) and (
            hour in hours or (hour + 1) % 12 in hours
        )


@cache
def _spellings() -> dict[str, tuple[set[str], set[str]]]:
    """The full and the short names of each month and weekday."""
    from babel import Locale

    names: dict[str, tuple[set[str], set[str]]] = {n: (set(), set()) for n in MONTHS + WEEKDAYS}
    for language in LANGUAGES:
        data = Locale(language)
        for table, order, first in ((data.months, MONTHS, 1), (data.days, WEEKDAYS, 0)):
            for width in ("wide", "abbreviated", "short"):
                for number, spelled in table["format"].get(width, {}).items():
                    word = _WORD.findall(folded(spelled))[0]
                    names[order[number - first]][width != "wide"].add(word)
    names["wednesday"][1].add("weds")
    names["january"][0].add("janner")
    names["saturday"][0].add("sonnabend")
    return names


@cache
def full_names() -> dict[str, str]:
    """The month or weekday that each full spelling names."""
    return {word: name for name, (full, _) in _spellings().items() for word in full}


@lru_cache(maxsize=32)
def stated_in(text: str, conventions: Conventions) -> Stated:
    """Shared by the choice of steps and every check of a reply, since it runs the grammar."""
    return Stated(text, conventions)
