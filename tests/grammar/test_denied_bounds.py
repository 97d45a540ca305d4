"""A bound after a denied verb, said on Wednesday 12 March 2025."""

import pytest

from tles import Conventions, resolve

FROM_FRIDAY, UP_TO_THURSDAY = "from 2025-03-14 on", "up to 2025-03-13"


def answer(text, locale="en-US"):
    return resolve(text, "2025-03-12T10:00", Conventions(locale=locale), "grammar").answer


@pytest.mark.parametrize(
    ("locale", "text", "expected"),
    [
        ("en-US", "It won't arrive before Friday", FROM_FRIDAY),
        ("en-US", "She will not be back before Friday.", FROM_FRIDAY),
        ("en-US", "We cannot start before 3 May", "from 2025-05-03 on"),
        ("en-US", "I can't make it before 3pm tomorrow", "from 2025-03-13 15:00 on"),
        ("en-US", "I can't come tomorrow before 3pm", "from 2025-03-13 15:00 on"),
        ("es-ES", "No llegará antes del viernes", FROM_FRIDAY),
        ("it-IT", "Non arriverà prima di venerdì", FROM_FRIDAY),
        ("pt-BR", "Não chegará antes de sexta-feira", FROM_FRIDAY),
        ("fr-FR", "Je ne serai pas disponible avant vendredi", FROM_FRIDAY),
        ("ru-RU", "Он не приедет раньше пятницы", FROM_FRIDAY),
        ("pl-PL", "Nie przyjedzie przed piątkiem", FROM_FRIDAY),
        ("ar-EG", "لن يصل قبل يوم الجمعة", FROM_FRIDAY),
    ],
)
def test_what_will_not_happen_before_a_date_happens_from_it_on(locale, text, expected):
    assert answer(text, locale) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Can't you come before Friday?", UP_TO_THURSDAY),
        ("Don't forget to pay before Friday", UP_TO_THURSDAY),
        ("I can't come but will call before Friday", UP_TO_THURSDAY),
        ("I can't find invoices before 2020", "up to 2019-12-31"),
        ("customers who did not order before 2020", "up to 2019-12-31"),
    ],
)
def test_another_denial_leaves_the_bound(text, expected):
    assert answer(text) == expected


def test_the_earliest_weekday_is_the_coming_one():
    assert answer("Monday at the earliest") == "from 2025-03-17 on"
