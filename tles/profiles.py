"""Conventions saved under a name, one TOML file each. See docs/profiles.md."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any
from unicodedata import normalize

from tles.engine.conventions import DEFAULTS, Conventions
from tles.limits import MAX_PROGRAM_CHARS
from tles.paths import home

FORMAT = 1
MAX_PROFILE_BYTES = 50 * MAX_PROGRAM_CHARS

_NAME = re.compile(r"\w(?:[\w .&+-]{0,62}\w)?")
_WINDOWS_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?", re.IGNORECASE)


class ProfileError(ValueError):
    """The message is for the user."""


class ProfileExistsError(ProfileError):
    """Saving would replace a profile with other content."""


def profiles_folder() -> Path:
    return home() / "profiles"


def list_profiles() -> list[str]:
    names = (path.stem for path in profiles_folder().glob("*.toml"))
    return sorted(filter(_is_name, names), key=str.casefold)


def profile_path(name: str) -> Path:
    """Always inside the folder. Letter case does not tell names apart, on any system."""
    name = normalize("NFC", name.strip())
    if not _is_name(name):
        raise ProfileError(
            "a profile's name has up to 64 letters, digits, spaces and . & + - _, and starts and "
            f"ends with a letter or digit; found {name[:80]!r}"
        )
    saved = {normalize("NFC", other).casefold(): other for other in list_profiles()}
    return profiles_folder() / f"{saved.get(name.casefold(), name)}.toml"


def _is_name(name: str) -> bool:
    return bool(_NAME.fullmatch(normalize("NFC", name))) and not _WINDOWS_DEVICE.fullmatch(name)


def load_profile(profile: str | Path) -> Conventions:
    """A `str` is only ever a name, so it may come from a link or a model. A `Path` is any file."""
    path = profile if isinstance(profile, Path) else profile_path(profile)
    if isinstance(profile, str) and not path.is_file():
        saved = ", ".join(list_profiles())
        others = f"there are {saved}" if saved else "none is saved yet"
        raise ProfileError(f"there is no profile {profile!r}; {others}")
    try:
        with path.open("rb") as stream:
            return from_toml(stream.read(MAX_PROFILE_BYTES + 1))
    except OSError as error:
        raise ProfileError(f"profile {profile}: {error.strerror}") from None
    except ProfileError as error:
        raise ProfileError(f"profile {profile}: {error}") from None


def save_profile(profile: str | Path, conventions: Conventions, *, overwrite: bool = False) -> Path:
    """Write the whole file or leave the old one. Raises `ProfileExistsError` unless `overwrite`."""
    from tles.files import replacing

    path = profile if isinstance(profile, Path) else profile_path(profile)
    content = to_toml(conventions).encode()
    if len(content) > MAX_PROFILE_BYTES:
        raise ProfileError(f"the profile is larger than the limit of {MAX_PROFILE_BYTES:,} bytes")
    try:
        if not overwrite and path.exists() and path.read_bytes() != content:
            raise ProfileExistsError(f"the profile {path.stem!r} exists, with other conventions")
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as stream:
            stream.write(content)
    except OSError as error:
        raise ProfileError(f"cannot save the profile {path.stem!r}: {error.strerror}") from None
    return path


def to_toml(conventions: Conventions) -> str:
    """What differs from the defaults. Terms are JSON text, as the playground shows them."""
    import tomli_w

    options = conventions.options()
    options.pop("terms", None)
    if conventions.company_holidays:
        options["company_holidays"] = sorted(conventions.company_holidays)
    text = tomli_w.dumps({"format": FORMAT, **options})
    if conventions.terms:
        # A literal string needs no backslashes, once its own quote mark is escaped as JSON.
        text += "\n[terms]\n" + "".join(
            tomli_w.dumps({term: "PROGRAM"}).removesuffix('"PROGRAM"\n')
            + "'{}'\n".format(json.dumps(program).replace("'", "\\u0027"))
            for term, program in conventions.terms.items()
        )
    return text


def from_toml(content: str | bytes) -> Conventions:
    if len(content) > MAX_PROFILE_BYTES:
        raise ProfileError(f"larger than the limit of {MAX_PROFILE_BYTES:,} bytes")
    try:
        data = tomllib.loads(content if isinstance(content, str) else content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ProfileError("not UTF-8 text; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise ProfileError(f"not valid TOML: {error}") from None
    options = {key.strip().lower().replace("-", "_"): value for key, value in data.items()}
    if len(options) < len(data):
        raise ProfileError("a convention is set twice, in different spellings")
    _check_format(options.pop("format", None))
    days = options.get("company_holidays")
    if isinstance(days, list):
        # As text, a TOML date-time is refused; as an object, it would pass for a date.
        options["company_holidays"] = list(map(str, days))
    if "terms" in options:
        options["terms"] = _read_terms(options["terms"])
    try:
        return DEFAULTS.updated(options)
    except (ValueError, TypeError) as error:
        raise ProfileError(str(error)) from None


def _check_format(version: Any) -> None:
    if type(version) is int and version > FORMAT:
        raise ProfileError(f"its format is {version}, and this TLES reads {FORMAT}; upgrade TLES")
    if type(version) is not int or version != FORMAT:
        found = "" if version is None else f"; found {version!r}"
        raise ProfileError(f"it must start with the line `format = {FORMAT}`{found}")


def _read_terms(terms: Any) -> dict[str, Any]:
    from tles.program.reader import read_program

    if not isinstance(terms, dict):
        raise ProfileError("terms must be a table, [terms], of words and their programs")
    programs = {}
    for term, program in terms.items():
        if not any(map(str.isalnum, term)):
            raise ProfileError(f"a term needs a word; found {term!r}")
        try:
            programs[term] = read_program(program)
        except ValueError as error:
            # In TOML, whatever follows a table's heading belongs to that table.
            misplaced = " Conventions go above [terms]." if hasattr(DEFAULTS, term) else ""
            raise ProfileError(f"term {term!r}: {error}.{misplaced}") from None
    return programs
