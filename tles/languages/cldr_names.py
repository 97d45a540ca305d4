"""Month and weekday names, from CLDR through Babel."""

from tles.languages.folding import fold
from tles.program.names import MONTHS, WEEKDAYS


def calendar_names(code: str) -> dict[str, dict[str, str]]:
    """Each name with its kinds. Short forms are faint: "mar" and "sun" need a date around them."""
    from babel import Locale

    locale = Locale(code)
    names: dict[str, dict[str, str]] = {}
    for kind, table, values in (
        ("MONTH", locale.months, dict(enumerate(MONTHS, 1))),
        ("WEEKDAY", locale.days, dict(enumerate(WEEKDAYS))),
    ):
        for index, value in values.items():
            wide, alone, short = (
                fold(table[context][width][index]).rstrip(".")
                for context, width in (
                    ("format", "wide"),
                    ("stand-alone", "wide"),
                    ("format", "abbreviated"),
                )
            )
            for name in (wide, alone):
                names.setdefault(name, {})[kind] = value
            if short not in (wide, alone):
                names.setdefault(short, {})[f"SHORT_{kind}"] = value
    return names
