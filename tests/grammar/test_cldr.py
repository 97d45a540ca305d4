"""What Babel writes in any of its locales is read back; what goes beyond that is refused."""

import random
from collections import Counter
from datetime import datetime, timedelta

import pytest
from babel import localedata
from babel.dates import format_date, format_datetime, format_timedelta

from tles import Conventions, find_all, resolve
from tles.languages import LANGUAGE_CODES
from tles.languages.others import built_date_words, traits
from tles.translate.grammar import explain
from tles.translate.llm.stated import Stated

NOW = datetime(2025, 3, 12, 10)


def read(text, locale="en-US"):
    return resolve(text, NOW, Conventions(locale=locale), "grammar")


def written_in(locale, chance):
    """Each kind of format, with a text in it and the answer."""
    for length in ("full", "long", "medium"):
        day = datetime(1990, 1, 1) + timedelta(chance.randrange(18_000))
        yield length, format_date(day, length, locale=locale), f"{day:%Y-%m-%d}"
    if "_" not in locale:
        moment = day + timedelta(minutes=chance.randrange(1440))
        yield "time", format_datetime(moment, "medium", locale=locale), f"{moment:%Y-%m-%d %H:%M}"
        away = timedelta(chance.choice((1, 2, 3, 5, 11, 21)) * chance.choice((1, -1)))
        text = format_timedelta(away, "day", threshold=99, add_direction=True, locale=locale)
        yield "relative", text, f"{NOW + away:%Y-%m-%d}"


def test_round_trip_in_every_locale():
    tried, refused, wrong = Counter(), Counter(), []
    for locale in sorted(localedata.locale_identifiers()):
        for kind, text, expected in written_in(locale, random.Random(locale)):
            result = read(text, locale)
            tried[kind] += 1
            if result.status in ("failed", "several"):
                refused[kind] += 1
            elif result.answer != expected:
                wrong.append((locale, text, expected, result.answer))
    assert wrong == []
    assert tried["full"] > 1000
    assert refused["full"] + refused["long"] <= 0.01 * (tried["full"] + tried["long"])
    assert all(refused[kind] <= 0.02 * tried[kind] for kind in tried), refused


@pytest.mark.parametrize(
    ("locale", "text", "answer"),
    [
        ("sv", "i övermorgon", "2025-03-14"),
        ("sv", "I morgon kl. 15:30.", "2025-03-13 15:30"),
        ("sv", "för 2 veckor sedan", "2025-02-26"),
        ("sv", "fredag nästa vecka", "2025-03-21"),
        ("sv", "3–5 april 2025", "2025-04-03 to 2025-04-05"),
        ("sv", "2025-08-15", "2025-08-15"),
        ("fi", "elokuu 2025", "2025-08-01 to 2025-08-31"),
        ("fi", "17.10.2024 10.32", "2024-10-17 10:32"),
        ("cs", "15. srpen 2025", "2025-08-15"),
        ("cs", "příští měsíc", "2025-04-01 to 2025-04-30"),
        ("ko", "내일 오후 3:30", "2025-03-13 15:30"),
        ("hi", "१५ अगस्त २०२५", "2025-08-15"),
        ("bn", "১৫ আগস্ট, ২০২৫", "2025-08-15"),
        ("fa", "۳ روز پیش", "2025-03-09"),
        ("he", "בעוד יומיים", "2025-03-14"),
        ("fr-MA", "13 jui. 2010", "2010-06-13"),
        ("es-PR", "05/19/1995", "1995-05-19"),
        # Another language is read under any locale.
        ("sv", "see you on Friday at 3pm", "2025-03-14 15:00"),
        ("sv", "03/04/2025", "2025-04-03"),
        ("sv", "Q3 2025", "2025-07-01 to 2025-09-30"),
        ("en-US", "15 серпня 2025", "2025-08-15"),
        ("ko", "tomorrow", "2025-03-13"),
        ("sv", "mardi prochain", "2025-03-18"),
        ("en-US", "15 augusti 2025", "2025-08-15"),
        ("en-US", "om 3 dagar", "2025-03-15"),
        ("en-US", "2025년 8월 15일", "2025-08-15"),
        ("en-US", "15 अगस्त 2025", "2025-08-15"),
        # English with borrowed words and foreign names stays English.
        ("en-US", "café tomorrow", "2025-03-13"),
        ("en-US", "Åsa Öberg och Söner AB ships on 15 August 2025", "2025-08-15"),
        ("en-US", "α 2025-08-15", "2025-08-15"),
        ("en-US", "smörgåsbord with Håkan on Friday", "2025-03-14"),
        ("en-US", "Nguyễn Văn Đức 2025-08-15", "2025-08-15"),
    ],
)
def test_read(locale, text, answer):
    assert read(text, locale).answer == answer


@pytest.mark.parametrize(
    ("locale", "text", "language"),
    [
        ("en-US", "Vi ses den 21:a november", "Swedish"),
        ("en-US", "Mødet er udsat til efter 15:30", "Danish"),
        ("en-US", "Rapat diundur sampai 5 April 2025", "Indonesian"),
        ("en-US", "Зустрінемося завтра після обіду", "Ukrainian"),
        ("en-US", "내일 오후에 만나요", "Korean"),
        ("en-US", "हम कल शाम को मिलेंगे", "Hindi"),
        ("en-US", "Τα λέμε αύριο στις 15:30", "Greek"),
        ("de-DE", "Smlouva platí do 15. 8. 2025, ale ne déle", "Czech"),
        ("sv", "före 15 augusti 2025", "Swedish"),
        ("sv", "senast\n15 augusti 2025", "Swedish"),
        ("cs", "do 15:30", "Czech"),
        ("da", "morgen", "Danish"),
        ("yo", "ṣáájú 2025-08-15", "Yoruba"),
        # Both yesterday and tomorrow.
        ("hi", "कल", "Hindi"),
        # A year of the Buddhist era.
        ("th", "4 มีนาคม 2568", "Thai"),
    ],
)
def test_refused_by_name(locale, text, language):
    result = read(text, locale)
    assert result.status == "failed"
    assert language in result.message and "model" in result.message
    assert [text[start:end] for start, end in result.unread] == [text]


@pytest.mark.parametrize(("locale", "text"), [("th", "4/3/2568"), ("fa", "۱۴۰۳/۱۲/۱۴")])
def test_a_year_of_another_calendar_is_refused(locale, text):
    assert "calendar" in read(text, locale).message


def test_a_document_has_a_mention_for_each_line_or_sentence():
    text = "- 15 augusti 2025\n- i morgon\n\nVi ses den 3 maj i Malmö. Hör av dig före helgen!"
    found = find_all(text, NOW, Conventions(locale="sv"))
    assert [(text[slice(*one.span)], one.answer or one.status) for one in found] == [
        ("15 augusti 2025", "2025-08-15"),
        ("i morgon", "2025-03-13"),
        ("Vi ses den 3 maj i Malmö.", "failed"),
        ("Hör av dig före helgen!", "failed"),
    ]


@pytest.mark.parametrize("text", ["हम सोमवार को मिलेंगे", "திங்கள் அன்று", "יוֹם שֵׁנִי", "วันจันทร์ นี้"])
def test_vowel_signs_stay_in_their_words(text):
    assert [token.words for token in explain(text, Conventions()).tokens] == text.split()


def test_the_other_languages_date_words_are_current():
    stored = {code: own.date_words for code, own in traits().items() if code not in LANGUAGE_CODES}
    built = {code: set(words.split()) for code, words in built_date_words().items()}
    assert stored == built, "run: python scripts/language_index.py"


def test_a_models_checks_know_that_they_lack_its_number_words():
    assert Stated("Vi ses den tjugoförsta november").is_foreign
    assert not Stated("See you on the twenty-first of November, Håkan").is_foreign
