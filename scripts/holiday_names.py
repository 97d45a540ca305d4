"""Write tles/engine/holiday_data/ from the `holidays` package: `python scripts/holiday_names.py`.

Run it after upgrading that package, or changing holiday_names.toml or the built-in feasts.
"""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from importlib.metadata import version
from pathlib import Path

import holidays

from tles.engine.countries import calendars_of, named_days
from tles.engine.feasts import DATA, FEASTS, NATIONAL, built_in_spans, identity, kept_days
from tles.engine.lunar import LUNAR, first_days

SETTINGS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
NOT_A_NAME = re.compile(SETTINGS["not_a_name"], re.IGNORECASE)
EVERYDAY = set(re.split(r",\s", SETTINGS["everyday"].strip()))
# A holiday is kept if it is in each of these years; two places agree if they do in all.
YEARS = (2024, 2025, 2026, 2027)
# The longest name that a step may hold, with room for a country.
LONGEST = 75

Dates = tuple[tuple[int, ...], ...]
Places = dict[str, Dates | None]


def english_names(code: str) -> set[str]:
    every_year = set.intersection(*(set(named_days(code, year)) for year in YEARS))
    return {name for name in every_year if not NOT_A_NAME.search(name) and len(name) <= LONGEST}


def dates_of(name: str, code: str) -> Dates | None:
    """None where the place keeps a built-in holiday on its usual day."""
    days = [kept_days(name, code, year) for year in YEARS]
    # Britain's May Day is a day off near the day itself.
    if name in LUNAR or name == "may_day":
        return None
    if name in FEASTS and name not in NATIONAL:
        usual = [built_in_spans(name, year)[0][0] for year in YEARS]
        # A place may start a day early, or move its day off.
        if all(
            any(abs(day - one) <= 3 for one in own) for day, own in zip(usual, days, strict=True)
        ):
            return None
    return tuple(tuple(first_days(own)) for own in days)


def keepers(countries: list[str]) -> dict[str, Places]:
    """A subdivision is listed only where it differs from its country."""
    found: dict[str, Places] = defaultdict(dict)
    for country in countries:
        for code in calendars_of(country):
            for name in sorted(set(map(identity, english_names(code)))):
                dates = dates_of(name, code)
                if found[name].get(country, ()) != dates:
                    found[name][code] = dates
    return found


def groups(places: Places) -> list[list[str]]:
    """Places that agree, the group with the most countries first."""
    by_dates: dict[Dates, list[str]] = defaultdict(list)
    for code, dates in places.items():
        if dates is not None:
            by_dates[dates].append(code)
    return sorted(by_dates.values(), key=lambda codes: -len({code[:2] for code in codes}))


def translations(code: str, language: str) -> Iterator[tuple[str, str]]:
    """Each holiday's English name with its name in the language."""
    country, _, region = code.partition("-")
    entity, wanted = holidays.country_holidays(country), english_names(code)
    categories = [category for category in entity.supported_categories if category != "school"]

    def calendar(locale: str) -> dict[date, str]:
        return holidays.country_holidays(
            country, region or None, YEARS, observed=False, language=locale, categories=categories
        )

    for locale in entity.supported_languages:
        if locale.partition("_")[0] == language and locale != "en_US":
            own = calendar(locale)
            for day, english in calendar("en_US").items():
                # Names that share a day are sorted, so they cannot be paired.
                if english in wanted and "; " not in own.get(day, "; "):
                    yield english, own[day]
    if language == "en":
        yield from ((name, name) for name in sorted(wanted))


def is_distinctive(written: str, english: str, language: str) -> bool:
    if re.search(r"[()（）;\d]", written) or written in EVERYDAY or NOT_A_NAME.search(written):
        return False
    words = SETTINGS["day_words"][language]
    if re.search(words if language in ("de", "nl", "zh", "ja") else rf"\b({words})\b", written):
        return not re.fullmatch(words, written) or language in ("zh", "ja", "ru", "tr")
    # A borrowed name such as Raksha Bandhan is distinctive by itself.
    return language == "en" and len(english.split()) <= 2


def step_name(english: str, codes: set[str], places: Places, language: str) -> str:
    """Where all who write the name this way agree and others differ, it is one country's."""
    known = identity(english)
    words = re.findall(r"\w+", re.sub("['’]", "", english.lower()))
    name = known if known in FEASTS else "_".join(words)
    own = {dates_in(places, code) for code in codes}
    if language == "en" or len(own) > 1 or None in own:
        return name
    home, countries = SETTINGS["homes"][language], {code[:2] for code in codes}
    differs = known in FEASTS or len(groups(places)) > 1
    return f"{name} ({home if home in countries else min(countries)})" if differs else name


def dates_in(places: Places, code: str) -> Dates | None:
    return places.get(code, places.get(code[:2]))


def is_claimed_abroad(spelling: str, name: str, language: str) -> bool:
    """A bare "Constitution Day" is not one country's, just because only its list has the words."""
    feast, _, country = name.removesuffix(")").partition(" (")
    is_bare = len(spelling) <= 3 if language in ("zh", "ja") else len(spelling.split()) <= 2
    is_common = feast in NATIONAL or feast == "national_day"
    return is_common and is_bare and country not in ("", SETTINGS["homes"].get(language))


def names_in(language: str, countries: list[str], kept: dict[str, Places]) -> dict[str, str]:
    found: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for country in countries:
        spoken = {locale[:2] for locale in holidays.country_holidays(country).supported_languages}
        for code in calendars_of(country) if language in {"en", *spoken} else ():
            for english, written in translations(code, language):
                for spelling in written.replace("İ", "i").lower().split(" / "):
                    if is_distinctive(spelling, english, language):
                        found[spelling][english].add(code)
    names = {}
    for spelling, meanings in found.items():
        english = max(sorted(meanings), key=lambda one: len({code[:2] for code in meanings[one]}))
        dates = {dates_in(kept[identity(one)], code) for one in meanings for code in meanings[one]}
        name = step_name(english, meanings[english], kept[identity(english)], language)
        # One spelling for two holidays on different days would be a guess.
        is_one = len(set(map(identity, meanings))) == 1 or len(dates) == 1
        if is_one and not is_claimed_abroad(spelling, name, language):
            names[spelling] = name
    for name, spellings in SETTINGS["names"][language].items():
        names |= dict.fromkeys(spellings.split(", "), name)
    return names


def generate() -> dict[str, str]:
    """Each file's text, by its name."""
    countries = sorted(holidays.list_supported_countries(include_aliases=False))
    kept = keepers(countries)
    tables: dict[str, object] = {
        language: names_in(language, countries, kept) for language in SETTINGS["day_words"]
    }
    grouped = {name: [",".join(codes) for codes in groups(places)] for name, places in kept.items()}
    tables["_keepers"] = {name: own for name, own in grouped.items() if own}
    return {"VERSION": f"holidays {version('holidays')}\n"} | {
        f"{name}.json": json.dumps(table, ensure_ascii=False, indent=0, sort_keys=True) + "\n"
        for name, table in tables.items()
    }


if __name__ == "__main__":
    for file_name, text in generate().items():
        (DATA / file_name).write_text(text, encoding="utf-8")
