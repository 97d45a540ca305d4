"""A language's words with their meanings: its own lists, its numbers, and Babel's names."""

from collections.abc import Iterator, Mapping

from tles.engine.feasts import holiday_names
from tles.languages.folding import fold
from tles.languages.index import HEADING_KINDS, names_of
from tles.languages.language import Language
from tles.languages.shared import SHARED_WORDS
from tles.program import Program
from tles.translate.grammar.digits import digit_meanings, number_meanings
from tles.translate.grammar.tokens import TOKEN
from tles.translate.grammar.words import Meanings, code_for, declare

# A phrase's key is its tokens joined by this.
JOINT = " "
_UNIT_KINDS = ("UNIT", "UNITS", "CLOCK_UNIT")
# A word that has only these kinds is, to the rules, like any unknown one.
_ORDINARY = frozenset({"PRICED", "RATIO", "LEANS", "ALARM", "EVENT", "POINTER", "LASTS"})
_ORDINARY |= {"PAUSES", "SCORES", "AGENDA", "FORECAST", "FOR_AN_AGE"}
# Names shorter than this have too many real words one slip away.
_TYPO_LENGTH = 7


def listed_words(words: Mapping[str, str]) -> Iterator[tuple[str, str, object]]:
    """Each spelling with its kind and value."""
    for key, spellings in words.items():
        kind, _, text = key.partition(":")
        value = int(text) if text.lstrip("-").isdecimal() else text or None
        for spelling in fold(spellings).split(", "):
            yield spelling, kind, value


def _slips(name: str) -> Iterator[str]:
    """A letter dropped, doubled, or swapped with the next."""
    for index in range(1, len(name)):
        yield name[:index] + name[index + 1 :]
        yield name[:index] + name[index] + name[index:]
        yield name[:index] + name[index + 1 : index + 2] + name[index] + name[index + 2 :]


class Lexicon:
    def __init__(self, language: Language, terms: Mapping[str, Program]) -> None:
        declare(language.kinds)
        self.language = language
        self.meanings: dict[str, Meanings] = {}
        # The first two tokens of each phrase, and all that a longer phrase begins with.
        self.phrase_starts: set[tuple[str, str]] = set()
        self.unfinished: set[str] = set()
        for name, meanings in names_of(language.code).items():
            self._add(name, meanings)
        self._add_listed(SHARED_WORDS)
        for spelling in language.redefined:
            self.meanings.pop(spelling, None)
        self._add_listed(language.words)
        for spelling, number in language.numbers.items():
            self._add(fold(spelling), number_meanings(number, spelled=True))
        for spelling, number in language.ordinals.items():
            self._add(
                fold(spelling), {"ORD": number, "EARLY_ORD" if number < 4 else "LATE_ORD": number}
            )
        for number in (*range(100), *range(1990, 2040)):
            self._add(str(number), digit_meanings(str(number), language.decimal_point))
        for suffix in [word for word, meanings in self.meanings.items() if "SUFFIX" in meanings]:
            for day in range(1, 32):
                self.meanings.setdefault(f"{day}{suffix}", {"ORD": day, "DIGIT_ORD": day})
        for name, holiday in holiday_names(language.code).items():
            self._add(fold(name), {"HOLIDAY": holiday}, if_known="keep")
        for term, program in terms.items():
            self._add(fold(term), {"TERM": program["steps"]}, if_known="replace")
        for spelling, meanings in list(self.meanings.items()):
            self._refine(spelling, meanings)
        self.codes = {spelling: code_for(meanings) for spelling, meanings in self.meanings.items()}

    def _add_listed(self, words: Mapping[str, str]) -> None:
        for spelling, kind, value in listed_words(words):
            if kind not in HEADING_KINDS:
                self._add(spelling, {kind: value})

    def _add(self, spelling: str, meanings: Meanings, if_known: str = "merge") -> None:
        keys = [spelling]
        if not spelling.isalnum():
            tokens = TOKEN.findall(spelling)
            plain = [token for token in tokens if token != "-"]
            dashed = [token for word in plain for token in ("-", word)][1:]
            variants = [tokens, plain, dashed] if len(plain) > 1 else [tokens]
            keys = [JOINT.join(variant) for variant in variants]
            for variant in variants:
                if len(variant) > 1:
                    self.phrase_starts.add((variant[0], variant[1]))
                    self.unfinished.update(JOINT.join(variant[:n]) for n in range(2, len(variant)))
        for key in keys:
            if key not in self.meanings or if_known == "replace":
                self.meanings[key] = dict(meanings)
            elif if_known == "merge":
                self.meanings[key] = self.meanings[key] | meanings

    def _refine(self, spelling: str, meanings: Meanings) -> None:
        """Add the kinds that follow from the listed ones."""
        for kind in _UNIT_KINDS:
            if kind in meanings:
                meanings[f"{meanings[kind].upper()}_{kind}"] = meanings[kind]
        if meanings.keys() & {"NEAR_DAY", "WEEKDAY"} and spelling.isalpha() and len(spelling) > 4:
            for repeats in range(1, 6):  # "todayyy"
                self.meanings.setdefault(spelling + spelling[-1] * repeats, meanings)
        if "NEAR_DAY" in meanings and len(spelling) >= _TYPO_LENGTH and spelling.isalpha():
            for slip in _slips(spelling):
                self.meanings.setdefault(slip, meanings)
        for kind in ("MONTH", "WEEKDAY"):
            if kind not in meanings:
                continue
            if len(spelling) >= _TYPO_LENGTH and spelling.isalpha():
                for slip in _slips(spelling):
                    self.meanings.setdefault(slip, {f"FAINT_{kind}": meanings[kind]})
            if "FAINT" in meanings:
                meanings[f"FAINT_{kind}"] = meanings.pop(kind)
        meanings.pop("FAINT", None)
        if meanings.keys() <= _ORDINARY:
            meanings["WORD"] = None
