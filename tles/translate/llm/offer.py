"""Which steps a text can need. The prompt and the schema hold only those, to stay small."""

import re
from collections.abc import Iterable

from tles.engine.conventions import DEFAULTS, Conventions
from tles.program import DEFINITIONS, Program
from tles.program.names import MONTHS, WEEKDAYS
from tles.translate.llm import cues
from tles.translate.llm.stated import Stated, stated_in
from tles.translate.llm.words import any_word
from tles.translate.word_problems import (
    CLOCK,
    HOW_MUCH_TIME,
    RANKING,
    WHICH_DATE,
    is_word_problem,
    requested_keys,
)

_IN_ANY_TEXT = ("shift", "period", "date")
_IN_ANY_PHRASE = ("nth", "holiday", "edge", "window", "range")
_IN_ANY_PROBLEM = ("duration", "diff", "get")
_IN_ANY_STORY = ("total", "scale", "pick")

# Generous on purpose: a false alarm costs tokens, but a miss leaves the model without its step.
_CUES = {
    "year": r"\d\d+, [fc]y\d*, bce?, ad, century, thousand, hundred",
    "time": rf"{CLOCK}\w*, {cues.NOON_OR_MIDNIGHT}, {cues.DAY_PARTS}, [ap]\.?m, o'?clock, time, "
    r"cob, eo[bd], close of \w+, heures?, uhr, halb, horas?, ore, uur, half, \w*(?:viertel|kwart)",
    "daypart": rf"{cues.DAY_PARTS}, \w*morgens?, manana, fruh, [ap]m, eve, nite, midday, daytime, "
    r"breakfast, brunch, lunch\w*, dinner\w*, supper, (?:work\w*|business|office) hours, dejeuner, "
    r"diner, fruhstuck, \w+essen, desayuno, almuerzo, comida, cena, pranzo, almoco, jantar",
    "epoch": r"\d{9}\d*, epoch, unix, posix",
    "season": cues.SEASONS,
    "part": r"early, mid\w*, late, beginning, debut, mi, milieu, fin\w*, anfang, mitte, ende, "
    r"principios?, comienzos?, mediados, inizio, primi, meta, inicio, comeco, meados, begin, "
    r"medio, half, eind\w*",
    "to_date": r"\w?[ymqw]td, to.date, so far, (?:till|until|to) (?:now|today), ce jour, depuis, "
    r"cumul\w*, bisher\w*, seit, bis (?:heute|jetzt|dato), lo que va, hasta, fecha, finora, oggi, "
    r"inizio, ate, acumulado, tot (?:nu|op|dusver|heden)",
    "open": r"since, from, after\w*, before, until, till?, by, through, thru, prior, onwards?, "
    r"later, earlier, starting, beginning, up to, as of, pre, post, beyond, depuis, des, "
    r"partir, apres, "
    r"avant, jusqu\w*, ici, tard, seit, ab, nach, vor, bis, \w+estens, desde, despues, antes, "
    r"hasta, tardar, da\w{0,4}, dopo, prima, fino, entro, apos, depois, ate, sinds, vanaf, na, "
    r"voor, tot, uiterlijk",
    "roll": rf"{cues.WORKING_DAYS}, {cues.WEEKEND}, holiday, adjusted, rolls?",
    "midpoint": r"half.?way, mid.?(?:way|point), middle, mi.chemin, milieu, mitte, halbem, mitad, "
    r"medio, meta, meio, midden, halverwege",
    "list": r"and, or, vs, versus, against, compar\w+, et, ou, contre, und, oder, \w*vergl\w+, "
    r"\w?[tg]egen\w*, y, o, e, ed, oppure, frente, rispetto, en, of(?= \d), vergel\w+, "
    r"\w+(?= ?[,;&/])",
    "repeat": rf"{cues.EVERY}, {cues.REGULARLY}, {cues.WEEKDAY_PLURALS}, weekends, mornings, "
    r"evenings, times, once, twice, per, alternat\w+, recurr\w+, repeat\w*, fois, alle, \w*mal, "
    r"veces, los, volte, tutt[ie], tod[oa], vezes, keer, om de, le \w+di",
    "exclude": rf"{cues.EXCEPT}, without, only, not, sans, ohne, nur, sin, menos, senza, sem, "
    r"zonder",
    "split": r"(?:by|per|par|pro|je|nach|por) (?:\w+ )?(?:minute|hour|day|week|month|quarter|year|"
    r"jour|semaine|mois|an|tag|woche|monat|quartal|jahr|dia|semana|mes|trimestre|giorno|settimana|"
    rf"dag|maand|kwartaal|jaar)\w*, {cues.REGULARLY}, br(?:oken?|eak) ?down",
    "anchor": r"that, then, same, later, earlier, following, preceding, previous, prior, instead, "
    r"thereafter, afterwards, (?:after|before|prior)(?! \w), make it, (?:move|push|change) \w+, "
    r"(?:what|how) about, next (?:day|morning), ce \w+.la, meme, lendemain, veille, suivant\w*, "
    r"precedent\w*, plus t\w+, plutot, \w*selbe\w*, gleiche\w*, da(?:nach|vor|rauf)\w*, spater, "
    r"fruher, zuvor, folge\w+, vortag, lieber, es[ea], mism[oa], siguiente, anterior, despues, "
    r"antes, mejor, quel\w*, stess[oa], dopo, prima, success\w+, seguente, mesm[oa], seguinte, "
    r"depois, \w*zelfde, daar(?:na|voor|op)\w*, eerder, er(?:na|voor), die \w+",
    "carry": r"same, instead, make it, (?:move|push|change) \w+, (?:what|how) about, yoy, meme, "
    r"plutot, \w*selbe\w*, gleiche\w*, vorjahres\w+, lieber, mism[oa], mejor, stess[oa], mesm[oa], "
    r"\w*zelfde",
}
_ZONES = (
    r"time ?zones?, utc, gmt, [ecmp][sd]t, cet, \w*[+-]\d\d:?\d\d, offset, flight, lands, "
    r"fuseau, zeitzone, what time, time is it, local time, clocks?, quelle heure, wie spat, "
    r"que horas?, che or[ae], hoe laat"
)
_PROBLEM_CUES = {
    "zone": _ZONES,
    "slots": r"slots?, free, busy, availab\w+, meetings?, meet, booked, starts, appointments?, "
    r"on the hour, schedul\w+, libres?, creneaux?, frei, disponib\w+",
    "recur": rf"{cues.EVERY}, {cues.REGULARLY}, once, intervals?",
    "sometime": rf"{cues.DAY_PARTS}, {cues.NOON_OR_MIDNIGHT}, some ?time, could, might, possib\w+",
}
_WORKED_OUT = any_word(
    rf"""{HOW_MUCH_TIME}, {WHICH_DATE}, {RANKING}, json, under the keys?,
    day of the (?:week|year), week number,
    (?:what|which) (?:iso )?(?:week|quarter), quelle semaine, welche \w*woche, que semana,
    welke week, (?:difference|days|weeks|months|years|hours|minutes|time) between,
    (?:days|weeks) (?:left|until|till|since), (?:in|on) average, (?:time|age) difference,
    (?:total|sum|average|mean) of \d+, (?:is|are) (?:free|busy) (?:from |between )?(?=\d),
    [cq]uanto (?:falta|manca), what (?:is the )?time, time is it, time ?zones?, utc, gmt,
    quelle heure, fuseau, wie spat, que horas?, che or[ae], hoe laat"""
)
_ZONE_CHANGE = re.compile(CLOCK + r"[^.?!]{0,40}\b(?:in|to|into|en|em|à|a|naar) [A-Z]")
_TWO_TIMES = re.compile(r"\d ?[a-z.]{0,4} ?(?:[-–]|\s\w{1,7}\s(?:\w{1,4} )?) ?\d")


def steps_for(
    text: str, conventions: Conventions = DEFAULTS, arithmetic: bool | None = None
) -> frozenset[str]:
    """The names of the steps. `arithmetic` forces the word-problem steps in or out."""
    stated = stated_in(text, conventions)
    ops = set(_IN_ANY_TEXT)
    story = is_word_problem(text) or bool(requested_keys(text))
    if arithmetic is None:
        arithmetic = story or bool(_WORKED_OUT.search(stated.folded) or _ZONE_CHANGE.search(text))
        if stated.is_foreign and not arithmetic and re.search("[?？؟]", text):
            ops.update(_IN_ANY_PROBLEM)
    elif arithmetic:
        story = True
    if stated.is_foreign:
        return frozenset(ops | _foreign(stated, arithmetic))
    ops |= _cued(_CUES, stated) | _named(stated)
    # The grammar knows words that no list here does, even where it cannot read the whole.
    ops |= ops_in(found.program or found.draft for found in stated.mentions)
    if arithmetic:
        ops |= _cued(_PROBLEM_CUES, stated) | {*_IN_ANY_PROBLEM}
        ops |= {*_IN_ANY_STORY} if story or len(stated.numbers) > 1 else set()
        ops |= {"zone"} if _ZONE_CHANGE.search(text) else set()
    if story and arithmetic:
        # A story's conjunctions and back references are no lists, bounds or anchors.
        ops -= {"list", "repeat", "exclude", "split", "anchor", "carry", "open", "times", "daypart"}
        return frozenset(ops - {"part", "to_date", "roll"} | {"edge", "nth", "holiday"})
    ops.update(_IN_ANY_PHRASE)
    return frozenset(op for op in ops if arithmetic or not DEFINITIONS[op].arithmetic)


def ops_in(programs: Iterable[Program | None]) -> frozenset[str]:
    return frozenset(step["op"] for program in programs if program for step in program["steps"])


def is_arithmetic(ops: Iterable[str]) -> bool:
    return any(DEFINITIONS[op].arithmetic for op in ops)


def _cued(table: dict[str, str], stated: Stated) -> set[str]:
    return {op for op, words in table.items() if stated.says(words)}


def _named(stated: Stated) -> set[str]:
    """Steps that the verifier takes only if the text holds their name or number."""
    ops = {"weekday"} if any(map(stated.has_weekday, WEEKDAYS)) else set()
    if any(map(stated.has_name, MONTHS)) or re.search(r"\d[/.-]\d", stated.text):
        ops.add("month")
    if any(number <= 24 or 100 <= number <= 2400 for number in stated.numbers):
        ops.add("time")
    if any(number > 31 for number in stated.numbers):
        ops.add("year")
    if _TWO_TIMES.search(stated.folded):
        ops.add("times")
    return ops


def _foreign(stated: Stated, arithmetic: bool) -> set[str]:
    """No cue can be trusted, so every step of the kind is offered."""
    if arithmetic:
        known = {"year", "month", "weekday", "time", "nth", "edge", "holiday"}
        return known | {op for op, found in DEFINITIONS.items() if found.arithmetic}
    unneeded = {"epoch"} - _cued(_CUES, stated)
    return {op for op, found in DEFINITIONS.items() if not found.arithmetic} - unneeded
