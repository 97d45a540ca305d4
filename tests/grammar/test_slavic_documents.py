"""Russian and Polish dates that count from a heading, a story or an earlier answer."""

import pytest

from tles import Conventions, find_all, resolve

NOW = "2025-03-12T10:00"


@pytest.mark.parametrize(
    ("locale", "text", "expected"),
    [
        (
            "ru",
            "пт, 28 февр. 2025 г. в 09:12, Иван <ivan@example.com>:\n> Вчера получили счёт.",
            ["2025-02-28", "2025-02-27"],
        ),
        (
            "pl",
            "W dniu 28.02.2025 o 09:12, Jan pisze:\n> Wczoraj dostaliśmy fakturę.",
            ["2025-02-28", "2025-02-27"],
        ),
        (
            "ru",
            "Корабль вышел 3 марта 1912 года. Через три дня он затонул. "
            "Спустя два года нашли обломки. В следующем году вышла книга.",
            ["1912-03-03", "1912-03-06", "1914-03-06", "1915-01-01"],
        ),
        (
            "pl",
            "Statek wypłynął 3 marca 1912 roku. Po trzech dniach zatonął. "
            "W tym samym roku zaczął się proces. W następnym roku wyszła książka.",
            ["1912-03-03", "1912-03-06", "1912-01-01", "1913-01-01"],
        ),
        (
            "ru",
            "Договор подписали 3 марта 2025 года. Товар доставим через три дня.",
            ["2025-03-03", "2025-03-15"],
        ),
    ],
)
def test_each_date_counts_from_its_context(locale, text, expected):
    assert [str(one.start) for one in find_all(text, NOW, Conventions(locale=locale))] == expected


@pytest.mark.parametrize(
    ("russian", "polish", "expected"),
    [
        ("перенеси на понедельник", "przenieś na poniedziałek", "2025-04-07 15:00"),
        ("перенеси на неделю", "przesuń o tydzień", "2025-04-11 15:00"),
        ("сдвинь на час раньше", "przesuń o godzinę wcześniej", "2025-04-04 14:00"),
        ("в тот же день в 18:00", "tego samego dnia o 18:00", "2025-04-04 18:00"),
        ("то же самое за прошлый год", "to samo za zeszły rok", "2024-04-04 15:00"),
    ],
)
def test_a_follow_up_changes_the_answer_before_it(russian, polish, expected):
    for locale, text in (("ru", russian), ("pl", polish)):
        conventions = Conventions(locale=locale)
        booked = resolve("2025-04-04 15:00", NOW, conventions, "grammar")
        assert resolve(text, NOW, conventions, "grammar", previous=booked).answer == expected
