"""Write tles/languages/letter_runs.zip from py3langid's model: `python scripts/letter_runs.py`.

It needs `pip install py3langid==0.4.0`. TLES cannot call that package: with NumPy it would not fit
the slim install, and it takes most of a second to load.
"""

import json
import re
from collections import deque
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
from babel.core import get_global
from babel.localedata import exists
from py3langid.langid import MODEL_FILE, LanguageIdentifier

from tles.languages.letter_runs import NO_LANGUAGE, PATH

MOST_RUNS = 60_000
# Any other script tells its language by itself, or needs no spaces.
SCRIPTS = ("Latn", "Cyrl", "Arab")
# Dialects, and codes that CLDR spells otherwise.
RENAMED = {"ary": "ar", "arz": "ar", "nn": "no", "pcm": "en", "tl": "fil"}
# What looks like Latin is far more often learned English, or a placeholder.
RENAMED |= {"la": NO_LANGUAGE, "zxx": NO_LANGUAGE}
LOWER_CASE = re.compile(rb"[a-z '\-\x80-\xff]+")


def runs_of(model: LanguageIdentifier) -> dict[int, bytes]:
    """The model keeps its runs of bytes only as an automaton. Each is the shortest way to it."""
    ways, waiting, runs = {0: b""}, deque([0]), dict[int, bytes]()
    while waiting:
        state = waiting.popleft()
        runs.setdefault(model.tk_output[state], ways[state])
        first = model.tk_row[state] * 256
        for byte, following in enumerate(model.tk_nextmove[first : first + 256]):
            if following not in ways:
                ways[following] = ways[state] + bytes([byte])
                waiting.append(following)
    return runs


def is_kept(code: str) -> bool:
    likely = get_global("likely_subtags").get(code, "")
    return code == NO_LANGUAGE or (exists(code) and any(script in likely for script in SCRIPTS))


if __name__ == "__main__":
    model = LanguageIdentifier.from_model_file(MODEL_FILE)
    codes = [RENAMED.get(code, code) for code in model.nb_classes]
    columns = [at for at, code in enumerate(codes) if is_kept(code)]
    logarithms = np.asarray(model.nb_ptc, dtype=float)[:, columns]
    floors, peaks = logarithms.min(axis=0), logarithms.max(axis=1)
    runs = {row: run for row, run in runs_of(model).items() if LOWER_CASE.fullmatch(run)}
    rows = sorted(sorted(runs, key=lambda row: -peaks[row])[:MOST_RUNS], key=runs.__getitem__)
    weights = logarithms[rows] - floors
    languages = [(codes[at], round(floor, 2)) for at, floor in zip(columns, floors, strict=True)]
    parts = {
        "languages.json": json.dumps(languages).encode(),
        "runs": b"\n".join(runs[row] for row in rows),
        "weights": np.where(weights < 1, 0, weights.round()).astype(np.uint8).tobytes(),
    }
    with ZipFile(PATH, "w") as archive:
        for name, content in parts.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)
