"""Options, errors and exit codes that sub-commands share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import wraps
from pathlib import Path
from typing import Any, NoReturn

import click

from tles.cli.commands import Callback, SectionOption
from tles.engine.conventions import CHOICES, DEFAULTS, Conventions
from tles.engine.outcome import Status
from tles.output import Output

NO_ANSWER = 1
BAD_INPUT = 2

with_reference = click.option(
    "--reference",
    "-r",
    metavar="DATE",
    help="The day that counts as today: 2024-12-18 or 2024-12-18T09:30. Default: now.",
)
with_translator = click.option(
    "--translator",
    "-t",
    default="auto",
    metavar="NAME",
    help="One of auto, grammar, local, endpoint.",
)
with_json = click.option(
    "--json", "as_json", is_flag=True, help="Print the result as JSON, whatever its status."
)
with_fall_back = click.option(
    "--fall-back",
    is_flag=True,
    help="When the words cannot be read, give the reference date, with the status fallback.",
)


def _flag(*names: str, section: str = "Conventions", **more: Any) -> SectionOption:
    """One that is not given is None, or empty."""
    return SectionOption(names, section=section, default=None, **more)


def _choice(name: str, help_text: str) -> SectionOption:
    default, *others = CHOICES[name]
    help_text = f"{help_text}: {default} (default), {', '.join(others)}."
    return _flag(f"--{name.replace('_', '-')}", metavar="NAME", help=help_text)


_CONVENTION_FLAGS = [
    _flag(
        "--profile",
        metavar="NAME|FILE",
        help="A saved profile, or a .toml file. The flags below override it.",
    ),
    _flag(
        "--locale",
        metavar="LOCALE",
        help="Language and date order: any locale, such as en-US (default), fr-FR or ko-KR.",
    ),
    _choice("prefer", "Which Monday or April is meant"),
    _choice("next_weekday", "What “next Friday” means"),
    _flag("--include-today/--exclude-today", help="Whether “last 30 days” ends today (default)."),
    _choice("last_period", "What “last month” means"),
    _flag("--week-start", metavar="DAY", help="The first day of the week. Default: the locale's."),
    _flag("--fiscal-start-month", metavar="1-12", help="The first month of the fiscal year."),
    _choice("fiscal_calendar", "Fiscal periods"),
    _flag(
        "--holidays",
        metavar="CODE",
        help="Public holidays that business days skip: US, DE-BY, none (default).",
    ),
    _flag(
        "--company-holiday",
        "company_holidays",
        multiple=True,
        metavar="DATE",
        help="A day off besides the profile's. Repeat for more.",
    ),
    _flag(
        "--day-part",
        "day_parts",
        multiple=True,
        metavar="NAME=HOURS",
        help="A part of the day, as in morning=8am-noon. Repeat for more.",
    ),
    _flag("--timezone", metavar="ZONE", help="Decides what today is. Default: this computer's."),
]
_OUTPUT_FLAGS = [
    _flag(
        "--format",
        section="Output form",
        metavar="FORMAT",
        help="Write start and end in a strftime format: %d/%m/%Y.",
    ),
    _flag(
        "--exclusive-end",
        section="Output form",
        is_flag=True,
        help="End on the day or instant after the range.",
    ),
    _flag(
        "--instants",
        section="Output form",
        is_flag=True,
        help="Write start and end as times with their UTC offset.",
    ),
]


def with_conventions(command: Callback) -> Callback:
    """Build a command's `conventions` parameter from `--profile` and a flag per convention."""
    return _built_from_flags(command, "conventions", _CONVENTION_FLAGS, _conventions)


def with_output(command: Callback) -> Callback:
    """Build a command's `form` parameter from the flags of an `Output`."""
    return _built_from_flags(command, "form", _OUTPUT_FLAGS, Output)


def _built_from_flags(
    command: Callback, parameter: str, flags: list[SectionOption], build: Callable[..., object]
) -> Callback:
    @wraps(command)
    def run(**arguments: Any) -> None:
        values = {str(flag.name): arguments.pop(str(flag.name)) for flag in flags}
        given = {name: value for name, value in values.items() if value not in (None, ())}
        command(**{parameter: build(**given)}, **arguments)

    # Where click's decorators collect a function's options, the last first.
    vars(run).setdefault("__click_params__", []).extend(reversed(flags))
    return run


def _conventions(profile: str | None = None, **flags: Any) -> Conventions:
    base = DEFAULTS
    if profile is not None:
        from tles.profiles import load_profile

        base = load_profile(profile_argument(profile))
    if flags.get("company_holidays"):
        flags["company_holidays"] = [*base.company_holidays, *flags["company_holidays"]]
    if "day_parts" in flags:
        given = DEFAULTS.updated({"day_parts": ",".join(flags["day_parts"])}).day_parts
        flags["day_parts"] = {**base.day_parts, **given}
    return base.updated(flags)


def profile_argument(name_or_file: str) -> str | Path:
    return Path(name_or_file) if name_or_file.lower().endswith(".toml") else name_or_file


def read_input(file: Path | None, limit: int) -> str:
    """The text of a file, or of standard input for None and "-". `limit` counts characters."""
    from_stdin = file is None or str(file) == "-"
    name = "standard input" if from_stdin else str(file)
    with nullcontext(sys.stdin.buffer) if from_stdin else open(name, "rb") as stream:
        data = stream.read(4 * limit + 4)
    try:
        text = data.decode("utf-8-sig") if len(data) <= 4 * limit + 3 else None
    except UnicodeDecodeError:
        raise ValueError(f"{name} is not UTF-8 text; save it as UTF-8") from None
    if text is None or len(text) > limit:
        raise ValueError(f"{name} is longer than the limit of {limit:,} characters")
    return text


def exit_code(status: Status) -> int:
    return 0 if status in ("resolved", "ambiguous", "fallback") else NO_ANSWER


def printable(text: str) -> str:
    """Text from a user or a model, with the characters that steer a terminal spelled out."""
    return "".join(
        repr(char)[1:-1] if char != "\n" and (char < " " or "\x7f" <= char <= "\x9f") else char
        for char in text
    )


def fail(message: str, code: int = BAD_INPUT) -> NoReturn:
    print(f"tles: {printable(message)}", file=sys.stderr)
    raise click.exceptions.Exit(code)


@contextmanager
def clean_errors() -> Iterator[None]:
    """Turn a bad argument (`ValueError`) or a file that cannot be used into one line."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ValueError as error:
        fail(str(error))
