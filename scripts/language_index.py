"""Write each language's index.json, and the tables of other languages' words and of places:
`python scripts/language_index.py [CODE ...]`.

Run it after changing a language's words, or upgrading Babel.
"""

import json
import sys

from tles.engine.zones import LOCAL_NAMES_PATH, built_local_names
from tles.languages import LANGUAGE_CODES
from tles.languages.index import built_index, index_path
from tles.languages.others import DATE_WORDS_PATH, built_date_words

if __name__ == "__main__":
    for code in sys.argv[1:] or LANGUAGE_CODES:
        fields = (
            f'"{name}": {json.dumps(value, ensure_ascii=False)}'
            for name, value in built_index(code).items()
        )
        index_path(code).write_text("{\n" + ",\n".join(fields) + "\n}\n", encoding="utf-8")
    shared = {DATE_WORDS_PATH: built_date_words(), LOCAL_NAMES_PATH: built_local_names()}
    for path, table in shared.items():
        path.write_text(json.dumps(table, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")
