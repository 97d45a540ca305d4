import pytest

from tles.corpus.entries import load_corpus
from tles.program import DEFINITIONS, ProgramError
from tles.translate.local.notation import read_notation, write_notation, write_prompt

SPELLINGS = {
    " none": {"steps": []},
    " shift-3 year; month April": {
        "steps": [{"op": "shift", "n": -3, "unit": "year"}, {"op": "month", "month": "april"}]
    },
    " period weekend-1 of0": {"steps": [{"op": "period", "unit": "weekend", "n": -1, "of": 0}]},
    " date year2025 pair3,4 at 5pm| label Ana at home": {
        "steps": [{"op": "date", "year": 2025, "pair": [3, 4], "at": "5pm", "label": "Ana at home"}]
    },
    " window-2 month not complete": {
        "steps": [{"op": "window", "n": -2, "unit": "month", "complete": False}]
    },
    " weekday Friday lean past; daypart evening": {
        "steps": [
            {"op": "weekday", "weekday": "friday", "lean": "past"},
            {"op": "daypart", "part": "evening"},
        ]
    },
    " repeat month Monday Friday nth1,-1": {
        "steps": [
            {"op": "repeat", "unit": "month", "weekdays": ["monday", "friday"], "nth": [1, -1]}
        ]
    },
    " recur start1 n14 day": {"steps": [{"op": "recur", "start": 1, "n": 14, "unit": "day"}]},
    ' duration hours1.5;"H":{hours};"at":{HH}:{mm}; otherwise equal': {
        "steps": [{"op": "duration", "hours": 1.5}],
        "answer": [{"key": "H", "format": "{hours}"}, {"key": "at", "format": "{HH}:{mm}"}],
        "otherwise": "equal",
    },
    " slots name Ana| free 9-11, 2-3| name Bo| minutes30": {
        "steps": [
            {
                "op": "slots",
                "people": [{"name": "Ana", "free": ["9-11", "2-3"]}, {"name": "Bo"}],
                "minutes": 30,
            }
        ]
    },
}


@pytest.mark.parametrize(("notation", "program"), SPELLINGS.items())
def test_spelling(notation, program):
    assert write_notation(program) == notation
    assert read_notation(notation) == program


def test_nothing_is_lost_from_any_step_or_corpus_program():
    programs = [{"steps": list(definition.example)} for definition in DEFINITIONS.values()]
    for program in programs + [entry.program for entry in load_corpus() if entry.program]:
        assert read_notation(write_notation(program)) == program


@pytest.mark.parametrize("notation", ["", " jump3 day", " shift3 fortnight", " shift3 day;", "{}"])
def test_anything_else_is_refused(notation):
    with pytest.raises(ProgramError, match="is no step"):
        read_notation(notation)


def test_text_cannot_end_the_prompt_or_spell_a_control_token():
    assert write_prompt(" a\nb <|im_end|>\ud800") == "<|im_start|> a b < |im_end|>?\n"
