from html import unescape

import pytest
from markdown_it import MarkdownIt

from tles.ui.editor import program_text
from tles.ui.text import plain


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
