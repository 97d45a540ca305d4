"""The segmenter, and Chinese and Japanese beyond one sentence. examples.txt has the rest."""

import random

import pytest

from tles import Conventions, find_all, resolve
from tles.languages.segmenting import LongestMatch

KNOWN = {
    "年",
    "月",
    "日",
    "天",
    "周",
    "五",
    "十",
    "点",
    "说",
    "明天",
    "说明",
    "天气",
    "周五",
    "五十",
}


@pytest.mark.parametrize(
    "cut",
    [
        "2025 年 3 月 4 日",
        "13 月",
        "说明 天气",
        "他 说 明天 去",
        "周五 十 点",
        "周五 10:00 - 12:00 开会",
        "4 , 5 日",
        "共 1,200 元",
        "paris 11 月",
        "iphone15 很贵",
    ],
)
def test_cuts(cut):
    segment = LongestMatch(weak=["说明", "天"])
    assert segment(cut.replace(" ", ""), KNOWN) == cut.split()


def test_the_parts_are_the_whole_text():
    chance, segment = random.Random(1), LongestMatch()
    for _ in range(500):
        text = "".join(chance.choices([*sorted(KNOWN), *"他去の019a.,:-"], k=chance.randint(1, 12)))
        parts = segment(text, KNOWN)
        assert "".join(parts) == text and all(parts)


THREADS = {
    "zh-CN": """好的，明天见。

发件人: 李明 <li@example.com>
发送时间: 2025年3月10日 9:15

下周三评审，两天后交报告。

在 2025年3月3日 14:02，王芳 写道：
> 我明天把材料发给你。""",
    "ja-JP": """承知しました。明日伺います。

差出人: 佐藤 <sato@example.com>
送信日時: 2025年3月10日 9:15

来週水曜にレビュー、その2日後に提出です。

2025/03/03 14:02、鈴木のメール:
> 明日資料を送ります。""",
}


@pytest.mark.parametrize("locale", THREADS)
def test_each_mail_counts_from_its_own_date(locale):
    found = find_all(THREADS[locale], "2025-06-20", Conventions(locale=locale))
    days = [str(one.start)[5:] for one in found]
    assert days == ["06-21", "03-10", "03-19", "03-21", "03-03", "03-04"]


@pytest.mark.parametrize(
    ("locale", "text", "expected"),
    [
        ("zh", "改成4点", "2025-03-14 16:00"),
        ("zh", "推迟一周", "2025-03-21 15:00"),
        ("zh", "改到下周一", "2025-03-17 15:00"),
        ("ja", "16時に変更", "2025-03-14 16:00"),
        ("ja", "30分前倒し", "2025-03-14 14:30"),
        ("ja", "月曜日にして", "2025-03-17 15:00"),
    ],
)
def test_follow_ups(locale, text, expected):
    now, conventions = "2025-03-12T10:00", Conventions(locale=locale)
    booked = resolve("2025-03-14 15:00", now, conventions, "grammar")
    assert resolve(text, now, conventions, "grammar", previous=booked).answer == expected
