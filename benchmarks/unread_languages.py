"""How much of each language is refused as unread: `python benchmarks/unread_languages.py [DIR]`.

It reads the gettext catalogues in DIR, by default the system's, which their translators wrote.
"""

import gettext
import re
import sys
from collections import defaultdict
from hashlib import sha256
from pathlib import Path
from statistics import median

from tles import Conventions, resolve
from tles.languages import LANGUAGE_CODES

SAMPLE, FEWEST, WORDS = 300, 600, range(3, 21)
NO_PROSE = re.compile(r"[%_<>{}$/\\=\n\t|\[\]]|--")
LISTS_OF_NAMES = ("iso_", "xkeyboard")


def messages(folder: Path) -> dict[str, list[str]]:
    """For each language, those with the highest hashes; the weights were set on the lowest."""
    found: defaultdict[str, set[str]] = defaultdict(set)
    for path in folder.glob("*/LC_MESSAGES/*.mo"):
        code = re.split("[_@]", path.parts[-3])[0]
        if code == "en" or path.name.startswith(LISTS_OF_NAMES):
            continue
        try:
            with path.open("rb") as file:
                catalogue = vars(gettext.GNUTranslations(file))["_catalog"]
        except (ValueError, IndexError):
            continue  # a header that Python's gettext cannot read
        for key, text in catalogue.items():
            pair = (str(key).rpartition("\x04")[2], text)
            is_prose = all(len(one.split()) in WORDS and not NO_PROSE.search(one) for one in pair)
            if isinstance(key, str) and is_prose and pair[0] != text:
                found["en"].add(pair[0])
                found[code].add(text)
    return {
        code: sorted(texts, key=lambda text: sha256(text.encode()).digest())[-SAMPLE:]
        for code, texts in sorted(found.items())
        if len(texts) >= FEWEST
    }


def refused(texts: list[str], locale: str) -> float:
    results = (resolve(text, None, Conventions(locale=locale), "grammar") for text in texts)
    return sum("seems to be in" in result.message for result in results) / len(texts)


if __name__ == "__main__":
    samples = messages(Path(sys.argv[1] if sys.argv[1:] else "/usr/share/locale"))
    shares = {code: refused(texts, "en-US") for code, texts in samples.items()}
    unread = {code: share for code, share in shares.items() if code not in LANGUAGE_CODES}
    print(f"{len(unread)} unread languages under en-US: median {median(unread.values()):.1%}")
    print(*(f"{code} {unread[code]:.0%}" for code in sorted(unread, key=unread.__getitem__)))
    for code in sorted(samples.keys() - unread.keys()):
        own = refused(samples[code], code)
        print(f"{code}: {own:.1%} under its own locale, {shares[code]:.1%} under en-US")
