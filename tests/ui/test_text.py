from html import unescape

import pytest
from markdown_it import MarkdownIt

from tles.ui.editor import program_text
from tles.ui.text import plain, sentence


@pytest.mark.parametrize(
    "text", ["![a](/b.png) **c** `d`", "# 1. <b>e</b> &amp; [f](g)", "<http://localhost> ~~h~~ \\*"]
)
def test_markdown_stays_text(text):
    inner = MarkdownIt().render(plain(text)).removeprefix("<p>").removesuffix("</p>\n")
    assert "<" not in inner
    assert unescape(inner).replace("\u2060", "") == text


def test_a_long_step_is_broken_between_its_fields():
    step = {"op": "date", "year": 2019, "month": "march", "day": 14, "label": 'a, "b"'}
    assert program_text({"steps": [step]}).splitlines() == [
        '{"steps": [',
        '  {"op": "date", "year": 2019, "month": "march",',
        r'   "day": 14, "label": "a, \"b\""}',
        "]}",
    ]


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("the key is wrong", "The key is wrong."),
        ("http://localhost:9/v1 did not answer", "http://localhost:9/v1 did not answer."),
        ("it cannot read “بعد 3”", "It cannot read “\u2068بعد 3\u2069”."),
        ("week_start must be a day", "week_start must be a day."),
        ("Check the key (OPENAI_API_KEY).", "Check the key in the sidebar."),
        ("set TLES_MODEL to a name", "Set “Model name” in the sidebar to a name."),
        ("Or raise TLES_TIMEOUT.", "Or raise the server's TLES_TIMEOUT."),
    ],
)
def test_a_message_is_put_in_the_pages_words(message, shown):
    assert sentence(message) == shown
