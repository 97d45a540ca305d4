"""Options, errors and exit codes that sub-commands share."""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from tles.engine.conventions import CHOICES, DEFAULTS, LOCALES, Conventions
from tles.engine.outcome import Status
from tles.output import Output

NO_ANSWER = 1
BAD_INPUT = 2

ReferenceOption = Annotated[
    str | None,
    typer.Option(
        "--reference",
        "-r",
        metavar="DATE",
        help="The day that counts as today: 2024-12-18 or 2024-12-18T09:30. Default: now.",
    ),
]
TranslatorOption = Annotated[
    str,
    typer.Option(
        "--translator", "-t", metavar="NAME", help="One of auto, grammar, local, endpoint."
    ),
]
JsonOption = Annotated[
    bool, typer.Option("--json", help="Print the result as JSON, whatever its status.")
]
FallBackOption = Annotated[
    bool,
    typer.Option(
        "--fall-back",
        help="When the words cannot be read, give the reference date, with the status fallback.",
    ),
]


def _flag(
    kind: Any, help_text: str, *names: str, metavar: str | None = None, panel: str = "Conventions"
) -> Any:
    option = typer.Option(
        *names, help=help_text, metavar=metavar, rich_help_panel=panel, show_default=False
    )
    return Annotated[kind | None, option]


def _choice(name: str, help_text: str) -> Any:
    default, *others = CHOICES[name]
    return _flag(str, f"{help_text}: {default} (default), {', '.join(others)}.", metavar="NAME")


_CONVENTION_FLAGS = {
    "profile": _flag(
        str, "A saved profile, or a .toml file. The flags below override it.", metavar="NAME|FILE"
    ),
    "locale": _flag(
        str, f"Language and numeric date order: {', '.join(LOCALES)}.", metavar="LOCALE"
    ),
    "prefer": _choice("prefer", "Which Monday or April is meant"),
    "next_weekday": _choice("next_weekday", "What “next Friday” means"),
    "include_today": _flag(
        bool, "Whether “last 30 days” ends today (default).", "--include-today/--exclude-today"
    ),
    "last_period": _choice("last_period", "What “last month” means"),
    "week_start": _flag(str, "The first day of the week. Default: monday.", metavar="DAY"),
    "fiscal_start_month": _flag(str, "The first month of the fiscal year.", metavar="1-12"),
    "fiscal_calendar": _choice("fiscal_calendar", "Fiscal periods"),
    "holidays": _flag(
        str, "Public holidays that business days skip: US, DE-BY, none (default).", metavar="CODE"
    ),
    "company_holidays": _flag(
        list[str], "A further day off. Repeat for more.", "--company-holiday", metavar="DATE"
    ),
    "timezone": _flag(str, "Decides what today is. Default: this computer's.", metavar="ZONE"),
}
_OUTPUT_FLAGS = {
    "format": _flag(
        str, "Write start and end in a strftime format: %d/%m/%Y.", metavar="FORMAT", panel="Output"
    ),
    "exclusive_end": _flag(
        bool, "End on the day or instant after the range.", "--exclusive-end", panel="Output"
    ),
    "instants": _flag(
        bool, "Write start and end as times with their UTC offset.", "--instants", panel="Output"
    ),
}

Command = Callable[..., None]


def with_conventions(command: Command) -> Command:
    """Replace a command's `conventions` parameter with `--profile` and a flag per convention."""
    return _built_from_flags(command, "conventions", _CONVENTION_FLAGS, _conventions)


def with_output(command: Command) -> Command:
    """Replace a command's `form` parameter with the flags of an `Output`."""
    return _built_from_flags(command, "form", _OUTPUT_FLAGS, Output)


def _built_from_flags(
    command: Command, parameter: str, flags: dict[str, Any], build: Callable[..., object]
) -> Command:
    @wraps(command)
    def run(**arguments: Any) -> None:
        given = {name: value for name in flags if (value := arguments.pop(name)) is not None}
        command(**{parameter: build(**given)}, **arguments)

    own = inspect.signature(command).parameters
    parameters = [kept for name, kept in own.items() if name != parameter]
    parameters += [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        for name, annotation in flags.items()
    ]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return run


def _conventions(profile: str | None = None, **flags: Any) -> Conventions:
    base = DEFAULTS
    if profile is not None:
        from tles.profiles import load_profile

        base = load_profile(profile_argument(profile))
    if flags.get("company_holidays"):
        flags["company_holidays"] = [*base.company_holidays, *flags["company_holidays"]]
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
    raise typer.Exit(code)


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
