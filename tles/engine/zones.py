"""Time zones by IANA name, offset, abbreviation, Windows name, city or country."""

import json
import re
import unicodedata
from datetime import timedelta, timezone, tzinfo
from functools import cache, lru_cache
from importlib.resources import files
from itertools import filterfalse
from pathlib import Path
from zoneinfo import ZoneInfo

from tles.engine.locales import LOCALES

# Written by `python scripts/language_index.py`, since Babel takes 0.1 s to load them.
LOCAL_NAMES_PATH = Path(__file__).with_name("place_names.json")

# Abbreviation: for each meaning, its name, its offset in hours, and the region that says it loosely
# all year round.
_ABBREVIATIONS: dict[str, tuple[tuple[str, float, str | None], ...]] = {
    "utc": (("UTC", 0, None),),
    "gmt": (("GMT", 0, None),),
    "z": (("UTC", 0, None),),
    "aoe": (("Anywhere on Earth", -12, None),),
    "est": (("Eastern Standard Time", -5, "America/New_York"),),
    "edt": (("Eastern Daylight Time", -4, None),),
    "cst": (
        ("Central Standard Time", -6, "America/Chicago"),
        ("China Standard Time", 8, None),
        ("Cuba Standard Time", -5, None),
    ),
    "cdt": (("Central Daylight Time", -5, None),),
    "mst": (("Mountain Standard Time", -7, "America/Denver"),),
    "mdt": (("Mountain Daylight Time", -6, None),),
    "pst": (("Pacific Standard Time", -8, "America/Los_Angeles"),),
    "pdt": (("Pacific Daylight Time", -7, None),),
    "akst": (("Alaska Standard Time", -9, "America/Anchorage"),),
    "akdt": (("Alaska Daylight Time", -8, None),),
    "hst": (("Hawaii Standard Time", -10, None),),
    "ast": (("Atlantic Standard Time", -4, None), ("Arabia Standard Time", 3, None)),
    "nst": (("Newfoundland Standard Time", -3.5, "America/St_Johns"),),
    "brt": (("Brasília Time", -3, None),),
    "bst": (("British Summer Time", 1, None), ("Bangladesh Standard Time", 6, None)),
    "wet": (("Western European Time", 0, "Europe/Lisbon"),),
    "cet": (("Central European Time", 1, "Europe/Paris"),),
    "cest": (("Central European Summer Time", 2, None),),
    "mez": (("Central European Time", 1, "Europe/Berlin"),),
    "mesz": (("Central European Summer Time", 2, None),),
    "eet": (("Eastern European Time", 2, "Europe/Athens"),),
    "eest": (("Eastern European Summer Time", 3, None),),
    "msk": (("Moscow Time", 3, None),),
    "wat": (("West Africa Time", 1, None),),
    "sast": (("South Africa Standard Time", 2, None),),
    "eat": (("East Africa Time", 3, None),),
    "gst": (("Gulf Standard Time", 4, None),),
    "pkt": (("Pakistan Standard Time", 5, None),),
    "ist": (
        ("India Standard Time", 5.5, None),
        ("Israel Standard Time", 2, None),
        ("Irish Standard Time", 1, None),
    ),
    "ict": (("Indochina Time", 7, None),),
    "sgt": (("Singapore Time", 8, None),),
    "hkt": (("Hong Kong Time", 8, None),),
    "awst": (("Australian Western Standard Time", 8, None),),
    "jst": (("Japan Standard Time", 9, None),),
    "kst": (("Korea Standard Time", 9, None),),
    "acst": (("Australian Central Standard Time", 9.5, "Australia/Adelaide"),),
    "aest": (("Australian Eastern Standard Time", 10, "Australia/Sydney"),),
    "aedt": (("Australian Eastern Daylight Time", 11, None),),
    "nzst": (("New Zealand Standard Time", 12, "Pacific/Auckland"),),
    "nzdt": (("New Zealand Daylight Time", 13, None),),
}

# Places that name no IANA zone themselves.
_PLACES = {
    "America/New_York": "et, eastern, nyc, ny, new york city, boston, washington dc, dc, miami, "
    "atlanta, philadelphia, philly, orlando, pittsburgh, charlotte, baltimore",
    "America/Chicago": "ct, central, dallas, houston, austin, minneapolis, nashville, new orleans",
    "America/Denver": "mt, mountain, salt lake city, colorado",
    "America/Los_Angeles": "pt, pacific, la, sf, san francisco, seattle, san diego, las vegas, "
    "california",
    "America/Toronto": "ottawa, montreal",
    "America/Edmonton": "calgary",
    "America/Sao_Paulo": "rio, rio de janeiro, brasilia",
    "Pacific/Honolulu": "hawaii",
    "Europe/London": "uk, england, scotland, manchester, edinburgh, glasgow",
    "Europe/Berlin": "germany, munich, frankfurt, hamburg, cologne, munchen, koln",
    "Europe/Madrid": "spain, barcelona",
    "Europe/Lisbon": "portugal, porto",
    "Europe/Rome": "milan, naples, milano, napoli",
    "Europe/Paris": "lyon, marseille",
    "Europe/Zurich": "geneva, geneve, genf",
    "Europe/Amsterdam": "rotterdam, the hague, den haag",
    "Europe/Istanbul": "ankara",
    "Africa/Johannesburg": "cape town",
    "Asia/Jerusalem": "tel aviv",
    "Asia/Dubai": "abu dhabi, uae",
    "Asia/Kolkata": "mumbai, delhi, new delhi, bangalore, bengaluru, chennai, hyderabad, pune",
    "Asia/Karachi": "islamabad, lahore",
    "Asia/Ho_Chi_Minh": "hanoi",
    "Asia/Shanghai": "china, beijing, shenzhen, guangzhou",
    "Asia/Tokyo": "japan, osaka, kyoto",
    "Australia/Sydney": "canberra",
    "Pacific/Auckland": "new zealand, wellington",
}

# The last parts of Australia/West, America/North_Dakota/Center and the like.
_EVERYDAY_WORDS = ("north", "south", "west", "center", "act", "wake", "midway", "oral", "troll")

_OFFSET = re.compile(r"(?:[a-z]{2,4} ?\(?)?([+-])([0-9]{1,2})(?::?([0-5][0-9]))?\)?")
Meaning = tuple[tzinfo, str]


def _key(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.lower().replace("−", "-"))
    plain = "".join(filterfalse(unicodedata.combining, letters))
    return plain.replace("_", " ").strip().removesuffix(" time")


@cache
def _spelled_out() -> dict[str, tuple[tuple[str, float, str | None], ...]]:
    meanings = [meaning for found in _ABBREVIATIONS.values() for meaning in found]
    return {_key(meaning[0]): (meaning,) for meaning in reversed(meanings)}


@cache
def _zones_by_place() -> dict[str, str]:
    known = {}
    names = (files("tzdata") / "zones").read_text(encoding="utf-8").split()
    # Longer names first, so that Asia/Singapore beats the bare alias Singapore.
    for name in sorted(names, key=lambda name: (name.count("/") != 1, name)):
        known[_key(name)] = name
        if "/" in name and not name.startswith(("Etc/", "US/", "Brazil/", "Canada/", "Mexico/")):
            known.setdefault(_key(name.rpartition("/")[2]), name)
    for word in _EVERYDAY_WORDS:
        del known[word]
    for name, places in _PLACES.items():
        known.update(dict.fromkeys(places.split(", "), name))
    return known


def built_local_names() -> dict[str, str]:
    """Countries and cities as the supported languages spell them, and Windows' names, each with
    its zones. Windows says "Tokyo Standard Time" for a region's clocks, in summer too."""
    from babel import Locale
    from babel.core import get_global

    known: dict[str, str] = {}
    for language in sorted({locale[:2] for locale in LOCALES}):
        names = Locale(language)
        for code, zones in get_global("territory_zones").items():
            if code.isalpha() and code in names.territories:
                known[_key(names.territories[code])] = " ".join(zones)
        for zone, details in names.time_zones.items():
            if "city" in details and _key(zone) in _zones_by_place():
                known.setdefault(_key(details["city"]), zone)
    return known | {_key(name): zone for name, zone in get_global("windows_zone_mapping").items()}


@cache
def _zones_by_local_name() -> dict[str, str]:
    known: dict[str, str] = json.loads(LOCAL_NAMES_PATH.read_bytes())
    return known


def offset_name(seconds: int) -> str:
    hours, minutes = divmod(abs(seconds) // 60, 60)
    return f"UTC{'-' if seconds < 0 else '+'}{hours:02}:{minutes:02}"


@lru_cache(maxsize=512)
def zone_meanings(name: str) -> tuple[Meaning, ...]:
    """Each zone that the name can mean, with its full name, the likeliest first."""
    key = _key(name)
    if match := _OFFSET.fullmatch(key):
        seconds = (int(match[2]) * 3600 + int(match[3] or 0) * 60) * (-1 if match[1] == "-" else 1)
        if abs(seconds) > 14 * 3600:
            return ()
        return ((timezone(timedelta(seconds=seconds)), offset_name(seconds)),)
    if found := _ABBREVIATIONS.get(key) or _spelled_out().get(key):
        meanings: list[Meaning] = []
        for full_name, hours, region in found:
            meanings.append((timezone(timedelta(hours=hours)), full_name))
            if region:
                meanings.append((ZoneInfo(region), f"local time in {region}"))
        return tuple(meanings)
    if key in _zones_by_place():
        return ((ZoneInfo(_zones_by_place()[key]), _zones_by_place()[key]),)
    zones = _zones_by_local_name().get(key, "").split()
    return tuple((ZoneInfo(zone), zone) for zone in zones)
