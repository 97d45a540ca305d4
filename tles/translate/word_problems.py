"""Tell a word problem from a text that holds a date, and find the answer keys that it asks for."""

import re
from bisect import bisect_left, bisect_right

_LENGTHS = (
    r"(?:work|week)?days?|nights?|weeks?|months?|years?|hours?|hrs?|mins?|minut\w+|seconds?|secs?|"
    r"jours?|semaines?|mois|ans|ann[eé]es|heures?|\w*tagen?|wochen?|monaten?|jahren?|stunden?|"
    r"d[ií]as|semanas|meses|a[nñ]os|horas|giorni|settimane|mesi|anni|ore|\w*dagen|weken|maanden|"
    r"jaar|uur"
)
UNITS = rf"(?:{_LENGTHS}|slots)"
CLOCK = r"(?:\d ?[ap]\.?m\b\.?|\d[:h]\d\d|\d ?(?:h|[Uu]hr|uur)\b|noon|midnight)"
# "How many days" asks for arithmetic; "how many orders shipped today" does not.
HOW_MUCH_TIME = (
    r"(?:how many|combien d[e'’]|wie ?viele|cu[aá]nt[oa]s|quant[oa]s|quant[ie]|hoeveel) ?"
    rf"(?:\w+ )?{UNITS}|how (?:long|old|much (?:time|longer|older|earlier|later))|"
    r"(?:my|his|her|their|the) age|combien de temps|quel [aâ]ge|wie (?:lange?|alt)|"
    r"[cq]u[aá]nto (?:tiempo|tempo)|qu[eé] (?:edad|idade)|che et[aà]|hoe (?:lang|oud)"
)
WHICH_DATE = (
    r"(?:what|which|(?<=\. )(?:what['’]s|find|give|list|work out|write down|determine) "
    r"(?:the|every|all)) (?:(?:is|was|will be) the )?"
    r"(?:\S+ ){0,3}?(?:date|week ?day|day|month|year|duration|difference|average|mean)s?|"
    r"quel(?:le)? (?:jour|date|ann[eé]e)|welche[rmns]? (?:wochentag|tag|datum|jahr)|"
    r"qu[eé] (?:d[ií]a|fecha|data|a[nñ]o)|qual (?:[eé] o )?dia|che (?:giorno|data|anno)|"
    r"welke? (?:dag|datum|weekdag|jaar)"
)
RANKING = (
    r"(?:who|which|whose)\b[^.?]{0,80}\b(?:first|last|(?:earli|lat|soon|old|young|long|short)"
    r"(?:er|est)|(?:fast|slow|quick|new)(?:er|est)|recent)(?=\?|[,:]| [^.]{0,60}\?)|"
    r"(?:sort|rank|order|arrange|put) (?:them|these)\b(?= in \w* ?order| by | from |[.,])|"
    r"(?:sort|rank)(?:ed)? by (?:date|time|age)|(?:ascending|descending|chronological) order|"
    r"chronologically"
)
_WHICH_TIME = (
    r"(?:what|(?<=\. )what['’]s|find|give) (?:\S+ ){0,4}?time|what is that in|"
    r"(?:^|(?<=[.,!?] ))(?:so )?(?:when|quand|wann|cu[aá]ndo|"
    r"quando|wanneer)(?=[^.]{0,120}\?)|quelle heure|wie sp[aä]t|qu[eé] horas?|che or[ae]|hoe laat"
)
# The first two letters of any demand, so that a search passes quickly over other words.
_OPENING = "(?=w[haeior]|h[eio]|c[ahou]|qu|so|ra|or|ar|pu|as|de|my|the|on|be|fi|gi|li|na)"
_DEMAND = re.compile(
    rf"\b{_OPENING}(?:(?P<ranking>{RANKING})|(?P<length>{HOW_MUCH_TIME}|on average|"
    rf"calcul\w+|compute|berechne|bereken)|"
    rf"(?P<date>{WHICH_DATE}|what (?:is|was) (?:tomorrow|yesterday))|(?P<time>{_WHICH_TIME})|"
    r"(?P<other>how many|(?<=[.,] )(?:who|whose|which|what|count|list|name|find|give)))\b"
)
_MONTH = (
    r"(?:[jg][ae]n|ene|f[eé][bv]|m[aä][arigy]|mei|a[bpv]r|j[ui]{2}[nl]|ju[nl]|giu|lug|a[uog]|"
    r"se[pt]|o[ckt]t|out|nov|d[eéi][cz])\w*\.?"
)
# A date, a year, a time of day or a length, in whole, so that each counts once.
_FACT = re.compile(
    rf"\b(?:\d+[-/.]\w+[-/.]\d+|(?:\d\d?(?:st|nd|rd|th|er|\.)?(?: of| de)? {_MONTH}|"
    rf"{_MONTH} \d\d?(?:st|nd|rd|th)?)\b(?:,?(?: de)? \d{{4}})?|\d?{CLOCK}[\d:]*(?: ?[ap]m)?|"
    rf"(?:\d+|an?|every|one|two|three|four|five|six|seven|eight|nine|ten)[ -](?:{_LENGTHS})\b|"
    r"\d+ ?(?:bc|ad)\b|(?:1\d|20)\d\d\b|(?:is|was) (?:a )?\w{3,6}day\b)"
)
_SENTENCE_END = re.compile(r"[.?!;]\s|\n")
_CLAUSE_END = re.compile(r"[.?!;]\s|,\s(?!\d)|\n")
_LATER_DEMAND = re.compile(
    r"[.:] +(?:Wh|How|Giv|Fin|Lis|Nam|Ord|Rank|Sort|Arr|Comp|Calc|Det|Bere|Put|Work|Write|Count)"
)
# "What time is that in Tokyo" works on the time before it; "what time is the flight" does not.
_ELSEWHERE = re.compile(r"[^.?]{0,30}\bin \w|(?<=in) \w| is (?:it|that) for \w")
_ASKS_FOR_JSON = re.compile(
    r"\b(?:answer|explanation|respon[ds]e?|reply|report|output)\b", re.IGNORECASE
)
_SHORTEST_STORY = 24
# With this many dates and lengths, any question is taken to be about them.
_MANY_FACTS = 3
_KEY = re.compile(r"""["']([^\W\d][\w -]{0,40})["']\s*:""")
_OBJECT = re.compile(r"\{[^{}]*\}")
_OBJECT_LIST = re.compile(rf"{_OBJECT.pattern}(?:[\s,;]*{_OBJECT.pattern})+")
_JSON = re.compile(r"""\bjson\b|\{\s*["']""", re.IGNORECASE)


def is_word_problem(text: str) -> bool:
    """Whether the text states facts and then asks for something that follows from them.

    A question that stands by itself, such as "how many days until Christmas", is none.
    """
    if len(text) < _SHORTEST_STORY:
        return False
    if "{" in text and _ASKS_FOR_JSON.search(text) and requested_keys(split_instructions(text)[1]):
        return True
    if not ("?" in text or text.startswith(("Sort", "Rank")) or _LATER_DEMAND.search(text)):
        return False
    text = text.lower()
    if not (demands := list(_DEMAND.finditer(text))):
        return False
    clause_ends = [0, *(end.end() for end in _CLAUSE_END.finditer(text))]
    # Any demand but a ranking comes after the clause with its facts.
    if len(clause_ends) == 1 or demands[-1].start() < clause_ends[1]:
        demands = [demand for demand in demands if demand.lastgroup == "ranking"]
        if not demands:
            return False
    facts = [fact.start() for fact in _FACT.finditer(text)]
    for demand in demands:
        told = bisect_left(facts, clause_ends[bisect_right(clause_ends, demand.start()) - 1])
        kind = demand.lastgroup
        if kind == "ranking":
            follows = len(facts) > 1
        elif kind == "other":
            follows = told >= _MANY_FACTS
        elif kind == "time":
            elsewhere = _ELSEWHERE.match(text, demand.end()) and not text.startswith("when it")
            follows = told > 0 and (len(facts) > 1 or bool(elsewhere))
        else:
            follows = told > 0
        if follows:
            return True
    return False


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
