"""What a language supplies: words and word orders. See docs/grammar.md."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from tles.languages.kinds import Weight
from tles.languages.prose import Prose

# Cuts a folded word that the lexicon lacks into parts, in order, given the words that it has.
Segmenter = Callable[[str, Collection[str]], Sequence[str]]


@dataclass(frozen=True)
class Language:
    code: str
    # "KIND" or "KIND:value", then its words and phrases, separated by commas.
    words: Mapping[str, str]
    # Spellings of numbers, and of ordinals.
    numbers: Mapping[str, int]
    ordinals: Mapping[str, int]
    # Further patterns for the shared rules, by rule name.
    orders: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Kinds of word that only this language's orders use.
    kinds: Mapping[str, Weight] = field(default_factory=dict)
    # For scripts without spaces, and for words with prefixes or endings stuck to them.
    segment: Segmenter | None = None
    # Whether a span takes in the prefixes and endings of its first and last words: "Mart'ta".
    spans_whole_words: bool = False
    # Patterns for a whole word, with its accents, that mark a verb as past or future.
    past_verb: str = "(?!)"
    future_verb: str = "(?!)"
    prose: Prose = field(default_factory=Prose)
    # An adverb may stand between an article and a participle: "the newly opened place".
    adverb_ending: tuple[str, ...] = ()
    # Endings besides "s" that show a word to be counted, so that the number before it is no hour.
    plural_ending: tuple[str, ...] = ()
    # A pattern for the nouns that an hour's article may count instead: "dopo le 2 partite".
    counted_by_article: str = "(?!)"
    # Words that mean something else when written with their accents, which are otherwise ignored.
    accented: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    # Shared signs and Babel's short names that mean only what `words` says: Polish "w" is no week.
    redefined: tuple[str, ...] = ()
    decimal_point: bool = False
    capitalises_nouns: bool = False
    capitalises_dates: bool = False
    verb_last: bool = False
    # Whether "next year" and "in three days" count from the story's date when the verb is past.
    narrates_with_next: bool = False
    # Whether a date always stands before its verb, so that an earlier verb is another's.
    verb_follows_date: bool = False
    # Years that are likelier of another calendar, unless a word says which.
    doubtful_years: range = range(0)
    since_may_be_from: bool = False
    # Whether "6:15" and "7 h" are in the morning unless the words say otherwise.
    counts_24_hours: bool = False
