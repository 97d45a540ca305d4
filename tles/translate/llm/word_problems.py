"""Tell a word problem from a date phrase, and find the answer keys that it asks for."""

import re
from functools import partial

from tles.program import AnswerField
from tles.translate.llm.words import any_word, folded

# "How many days" asks for arithmetic; "how many orders shipped today" does not.
_HOW_MANY = r"(?:how many|combien d[e']|wie ?viele|cuant[oa]s|quant[oa]s|quant[ie]|hoeveel) ?"
_UNITS = (
    r"(?:\w+ )?(?:(?:work|week)?days|nights|weeks|months|years|hours|minut[eio]\w*|seconds|"
    r"slots|jours|semaines|mois|ans|annees|heures|\w*tage|wochen|monate|jahre|stunden|dias|"
    r"semanas|meses|anos|horas|giorni|settimane|mesi|anni|ore|\w*dagen|weken|maanden|jaar|uur)"
)
# Generous on purpose: a false alarm costs tokens, but a miss leaves the model without its steps.
_CUES = any_word(
    rf"{_HOW_MANY}{_UNITS}, "
    r"""json, how (?:long|old|much (?:time|longer|older|earlier|later)), what time, time is it,
    (?:what|which) (?:iso )?(?:week ?day|day|week|month|quarter|year), day of the (?:week|year),
    week number, (?:difference|days|weeks|months|years|hours|minutes|time) between,
    (?:days|weeks) (?:left|until|till|since), (?:in|on) average, (?:time|age) difference,
    (?:earliest|latest|longest|shortest|oldest|youngest)(?=[^.]{0,80}\?),
    (?:who|which)[^.?]{0,60}(?:first|last|earlier|later)\?,
    (?:ascending|descending|chronological) order, time ?zones?, utc, gmt,
    combien de temps, quel(?:le)? (?:jour|heure|age|semaine|annee), fuseau,
    wie (?:lange?|alt|spat), welche[rmn]? (?:wochentag|tag|woche|kalenderwoche),
    [cq]uanto (?:tiempo|tempo|falta|manca), que (?:dia|hora|horas|edad|idade|semana),
    che (?:giorno|ora|ore), qual (?:e o )?dia, hoe (?:lang|oud|laat), welke (?:dag|weekdag|week)
    """
)
_CLOCK = r"(?:\d ?[ap]\.?m\b\.?|\d[:h]\d\d|\d ?(?:h|Uhr|uur)\b|noon|midnight)"
_ZONE_CHANGE = re.compile(_CLOCK + r"[^.?!]{0,40}\b(?:in|to|into|en|em|à|a|naar) [A-Z]")
_SENTENCE_END = re.compile(r"[.?!;]\s|\n")
_DEMAND = re.compile(r"\?|\b(?:Give|Find|List|Name|Order|Rank|Sort|Compute|Calculate|Answer)\b")
_NUMBER = re.compile(r"\d+")
_KEY = re.compile(r"""["']([^\W\d][\w -]{0,40})["']\s*:""")
_JSON = re.compile(r"""\bjson\b|\{\s*["']""", re.IGNORECASE)
_DATE_PARTS = {"yyyy": "{YYYY}", "yy": "{YY}", "mm": "{MM}", "dd": "{DD}"}
_TIME_PARTS = {"hh": "{HH}", "mm": "{mm}", "ss": "{ss}"}
_PATTERN = re.compile(r"(?:(?:yyyy|yy|mm|dd)\b[-/. ]?)+|hh:mm(?::ss)?", re.IGNORECASE)
_ANY_PATTERN = re.compile(r"\b(?:yyyy|yy|dd|hh)\b", re.IGNORECASE)


def is_word_problem(text: str) -> bool:
    """Whether the text may need more than the date steps."""
    first_end = _SENTENCE_END.search(text)
    story = first_end and _DEMAND.search(text, first_end.end())
    if (story and len(_NUMBER.findall(text)) >= 2) or requested_keys(text):
        return True
    return bool(_CUES.search(folded(text)) or _ZONE_CHANGE.search(text))


def requested_keys(text: str) -> list[str]:
    """The keys of the JSON templates in a question, less the explanation, which code writes."""
    keys = _KEY.findall(text.partition("{")[2])
    return [key for key in dict.fromkeys(keys) if key != "explanation"]


def split_instructions(question: str) -> tuple[str, str]:
    """The question itself, and all from the sentence that first speaks of JSON or shows it."""
    mention = _JSON.search(question)
    ends = list(_SENTENCE_END.finditer(question, 0, mention.start())) if mention else []
    cut = ends[-1].end() if ends else len(question)
    return question[:cut].rstrip(), question[cut:]


def requested_fields(instructions: str) -> list[AnswerField] | None:
    """The answer's shape where a template spells it out, as in {"date": "dd/mm/yyyy"} or
    {"hours": ..., "minutes": ...}. None where it takes a model to tell."""
    keys = requested_keys(instructions)
    fields: list[AnswerField] = []
    for key in keys:
        sample = re.search(rf"""{re.escape(key)}["']\s*:\s*["'<]*([^"'>]*)""", instructions)
        if sample and _PATTERN.fullmatch(pattern := sample[1].strip()):
            parts = _TIME_PARTS if "hh" in pattern.lower() else _DATE_PARTS
            template = re.sub(r"[A-Za-z]+", partial(_placeholder, parts), pattern)
        elif key in ("days", "hours", "minutes", "seconds"):
            template = f"{{{key}}}"
        elif len(keys) == 1 and not _ANY_PATTERN.search(instructions):
            template = "{list}" if sample and sample[1].startswith("[") else "{value}"
        else:
            return None
        fields.append({"key": key, "format": template})
    return fields if fields or not _ANY_PATTERN.search(instructions) else None


def _placeholder(parts: dict[str, str], letters: re.Match[str]) -> str:
    return parts[letters[0].lower()]
