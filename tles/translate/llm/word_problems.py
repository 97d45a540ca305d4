"""Tell a word problem from a date phrase, and find the answer keys that it asks for."""

import re

from tles.translate.llm.words import any_word, folded

# "How many days" asks for arithmetic; "how many orders shipped today" does not.
_HOW_MANY = r"(?:how many|combien d[e']|wie ?viele|cuant[oa]s|quant[oa]s|quant[ie]|hoeveel) ?"
UNITS = (
    r"(?:(?:work|week)?days|nights|weeks|months|years|hours|minut[eio]\w*|seconds|"
    r"slots|jours|semaines|mois|ans|annees|heures|\w*tage|wochen|monate|jahre|stunden|dias|"
    r"semanas|meses|anos|horas|giorni|settimane|mesi|anni|ore|\w*dagen|weken|maanden|jaar|uur)"
)
# Generous on purpose: a false alarm costs tokens, but a miss leaves the model without its steps.
_CUES = any_word(
    rf"{_HOW_MANY}(?:\w+ )?{UNITS}, "
    r"""json, how (?:long|old|much (?:time|longer|older|earlier|later)), what time, time is it,
    (?:what|which) (?:iso )?(?:week ?day|day|week|month|quarter|year), day of the (?:week|year),
    week number, (?:difference|days|weeks|months|years|hours|minutes|time) between,
    (?:days|weeks) (?:left|until|till|since), (?:in|on) average, (?:time|age) difference,
    (?:earliest|latest|longest|shortest|oldest|youngest)(?=[^.]{0,80}\?),
    (?:who|which)[^.?]{0,60}(?:first|last|earlier|later|sooner|older|younger)(?:\?|(?=[,:])),
    (?:sort|rank|order) (?:them|these|by date), (?:total|sum|average|mean) of \d+,
    (?:is|are) (?:free|busy) (?:from |between )?(?=\d),
    (?:ascending|descending|chronological) order, time ?zones?, utc, gmt,
    combien de temps, quel(?:le)? (?:jour|heure|age|semaine|annee), fuseau,
    wie (?:lange?|alt|spat), welche[rmn]? (?:wochentag|tag|woche|kalenderwoche),
    [cq]uanto (?:tiempo|tempo|falta|manca), que (?:dia|hora|horas|edad|idade|semana),
    che (?:giorno|ora|ore), qual (?:e o )?dia, hoe (?:lang|oud|laat), welke (?:dag|weekdag|week)
    """
)
CLOCK = r"(?:\d ?[ap]\.?m\b\.?|\d[:h]\d\d|\d ?(?:h|Uhr|uur)\b|noon|midnight)"
_ZONE_CHANGE = re.compile(CLOCK + r"[^.?!]{0,40}\b(?:in|to|into|en|em|à|a|naar) [A-Z]")
_SENTENCE_END = re.compile(r"[.?!;]\s|\n")
_DEMAND = re.compile(r"\?|\b(?:Give|Find|List|Name|Order|Rank|Sort|Compute|Calculate|Answer)\b")
_NUMBER = re.compile(r"\d+")
_KEY = re.compile(r"""["']([^\W\d][\w -]{0,40})["']\s*:""")
_OBJECT = re.compile(r"\{[^{}]*\}")
_OBJECT_LIST = re.compile(rf"{_OBJECT.pattern}(?:[\s,;]*{_OBJECT.pattern})+")
_JSON = re.compile(r"""\bjson\b|\{\s*["']""", re.IGNORECASE)


def is_word_problem(text: str) -> bool:
    """Whether the text may need more than the date steps."""
    first_end = _SENTENCE_END.search(text)
    story = first_end and _DEMAND.search(text, first_end.end())
    if (story and len(_NUMBER.findall(text)) >= 2) or requested_keys(text):
        return True
    return bool(_CUES.search(folded(text)) or _ZONE_CHANGE.search(text))


def _without_records(text: str) -> str:
    """Objects with the same keys but other values, one after another, are the question's data."""
    return _OBJECT_LIST.sub(
        lambda listed: "" if _are_records(_OBJECT.findall(listed[0])) else listed[0], text
    )


def _are_records(objects: list[str]) -> bool:
    return len({tuple(_KEY.findall(one)) for one in objects}) == 1


def requested_keys(text: str) -> list[str]:
    """The keys of the JSON templates in a question, less the explanation, which code writes."""
    keys = _KEY.findall(_without_records(text).partition("{")[2])
    return [key for key in dict.fromkeys(keys) if key != "explanation"]


def requested_key_sets(text: str) -> list[set[str]]:
    """The keys of each template, since a question may offer several, and those of all together."""
    templates = (*_OBJECT.findall(_without_records(text)), text)
    return [set(keys) for template in templates if (keys := requested_keys(template))]


def split_instructions(question: str) -> tuple[str, str]:
    """The question itself, and all from the sentence that first speaks of JSON or shows it."""
    mention = _JSON.search(question)
    ends = list(_SENTENCE_END.finditer(question, 0, mention.start())) if mention else []
    cut = ends[-1].end() if ends else len(question)
    return question[:cut].rstrip(), question[cut:]
