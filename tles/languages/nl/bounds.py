"""Dutch words that bound, widen or alter a date."""

from tles.languages.spelling import forms

_EARLIEST = "op zijn vroegst, op z'n vroegst, ten vroegste"

BOUND_WORDS = {
    "AT_LEAST": "minstens, ten minste, tenminste, minimaal, op zijn minst, op z'n minst, "
    "niet minder dan",
    "AT_MOST": "hoogstens, hooguit, ten hoogste, maximaal, niet meer dan, niet langer dan",
    "OR_MORE": "of meer, of langer",
    "OR_LESS": "of minder, of korter",
    "MORE_THAN": "meer dan, langer dan",
    "LESS_THAN": "minder dan, korter dan, max, max., nog geen",
    "OLDER_THAN": "ouder dan, niet jonger dan, niet nieuwer dan",
    "NEWER_THAN": "jonger dan, nieuwer dan, niet ouder dan",
    "ON_OR_AFTER:from": f"op of na, niet voor, niet eerder dan, niet vroeger dan, nooit voor, "
    f"nooit eerder dan, {_EARLIEST}"
    + ", maar niet voor, alleen niet voor, liever niet voor, maar niet eerder dan",
    "ON_OR_BEFORE:until": "op of voor, niet na, niet later dan, nooit na, nooit later dan, "
    "niet meer na, maar niet na, alleen niet na, liever niet na, maar niet later dan",
    "ONWARDS:from": "of later, en later, en daarna, of daarna, en verder, e.v.",
    "AT_THE_EARLIEST:from": _EARLIEST,
    "OR_EARLIER:until": "of eerder, en eerder, of vroeger, of daarvoor",
    "GIVE_OR_TAKE": "plus of min, plus/min, plus of minus, met een marge van",
    "ROUGHLY": "plusminus",
    "EITHER_SIDE": "voor of na, voor en na",
    "LAST_THIRD:late": "eind, einde",
    "ANNIVERSARY": "verjaardag",
    "ALTERS_NEXT": "aanloop naar, aanloop van, tot exclusief, lang voor, lang na, ruim voor, "
    "ruim na, tot diep in, tot ver in, buiten de periode",
    "ALTERS_PREVIOUS": "exclusief, excl., niet inbegrepen, niet meegerekend",
    "UNKNOWN_PERIOD": "schooljaar, studiejaar, collegejaar, academiejaar, academisch jaar, "
    "sprint, zomerreces, kerstreces, kerstdagen, paasdagen, pinksterdagen, kerstperiode, bouwvak, "
    + forms("paas, mei, zomer, herfst, kerst, krokus, voorjaars, school", "vakantie")
    + ", nazomer, voorzomer, hoogzomer, jaarwisseling, eeuwwisseling, carnaval",
    "UNKNOWN_UNITS": "schooldagen, lesdagen, werkuren, kantooruren, lesuren, sprints",
    "SIZED": "klein, kleine, dik, dikke, ruime, krappe",
    "TWO_AWAY:1": "overvolgende, overvolgend",
    "UNKNOWN_DATE": "even weken, oneven weken, de even week, oneven week, driekwart jaar, "
    "voor de middag",
    "FIRST_THIRD:early": "begin van",
    "BUT_NOT": "alleen niet, buiten",
    "MERELY": "al, pas, inmiddels",
    "DAYS_OFF": "vakantie, vakanties, schoolvakanties",
}
