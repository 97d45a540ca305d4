"""German verbs, and the other words that show when a sentence is set."""

from tles.languages.prose import Prose, words

_PREFIX = (
    "ab|an|auf|aus|be|bei|durch|ein|emp|ent|er|fest|fort|ge|hinter|mit|nach|statt|teil|über|um|"
    "unter|ver|vor|weiter|wider|wieder|zer|zu|zurück"
)
# An umlaut turns many of these into wishes, and the lexicon does not see umlauts.
_STRONG_PAST = (
    f"wurden?|hatten?|konnten?|waren|(?:{_PREFIX})?(?:"
    "band|barg|bat|blieb|bot|brach|drang|fahl|fand|fiel|fing|flog|floh|fuhr|gab|galt|gann|ging|"
    "griff|half|hielt|hing|hob|kam|lag|lief|ließ|litt|lor|lud|nahm|rief|riet|riss|sah|sank|saß|"
    "schied|schien|schloss|schlug|schnitt|schob|schoss|schrieb|schritt|schuf|schwand|schwieg|"
    "sprach|sprang|stach|stahl|stand|starb|stieg|stieß|strich|stritt|traf|trat|trieb|trug|warb|"
    "warf|wich|wies|wuchs|zog|zwang|dachte|wandte|wusste|raste"
    ")(?:e?n)?(?<!geschlossen)"
)
_PARTICIPLE = r"\w*ge\w{3,}(?:t|en)(?<!gesamt)(?<!genannten)"
# "Sagte" and "warnten", but not "halten", "interessante" or "sollte".
_WEAK_PAST = (
    r"\w{2,}(?:[bgklmnßzh]|[eäö]r|ühr|[tdn]e|ss|eis|ös|p[pf])ten?"
    r"(?<!chte)(?<!chten)(?<!ante)(?<!anten)(?<!ekte)(?<!ekten)(?<!halten)(?<!gelten)(?<!selten)"
    r"(?<!könnte)(?<!könnten)(?<!sollte)(?<!sollten)(?<!müsste)(?<!müssten)(?<!hinten)"
    rf"|(?:{_PREFIX}|veröffent)?(?:mach|such|brach|reich|lich|droh)ten?"
)
PAST_VERB = f"{_STRONG_PAST}|{_PARTICIPLE}|{_WEAK_PAST}"
# The last three are nouns too: "Pläne", "Fähre", "Treffen".
FUTURE_VERB = "(?:käm|würd|hätt|bräucht|wär|könnt|müsst|sollt|plan|fahr|treff)en?"

PROSE = Prose(
    had=words("hatte hatten"),
    relative=words("der die das dessen deren welche welcher"),
    than=words("als"),
    unplanned=words(
        "anschlag anschlags anschläge anschlägen attentat attentats angriff angriffs überfall "
        "unfall unfalls unglück unglücks absturz explosion brand erdbeben beben mord massaker "
        "putsch festnahme tod krawalle krawallen unruhen ausschreitungen vorfall niederlage sieg"
    ),
    has=words("hat haben habe hab hast habt ist sind bin sei seien sein"),
    reportedly=words("soll sollen"),
    to=words("zu"),
    participle=rf"(?:be|emp|ent|er|(?:{_PREFIX})?ge|ver|zer|miss|durch|über|unter|wider|voll)"
    r"\w{3,}(?:t|en)(?<!bereit)|\w+iert",
    infinitive=rf"(?:{_PREFIX})zu\w{{3,}}n",
    present=r"\w{2,}(?:t|en|ern|eln)(?<!nicht)(?<!erst)(?<!selbst)(?<!fast)(?<!samt)(?<!weit)"
    r"(?<!laut)(?<!zeit)(?<!letzt)(?<!ischen)(?<!lichen)(?<!igen)(?<!wegen)(?<!neben)",
)
