"""Short sentences in a language that is not read are refused; names and loans are not."""

import pytest

from tles import Conventions, resolve
from tles.languages.letter_runs import NO_LANGUAGE, fits
from tles.languages.others import english_name
from tles.translate.grammar import explain

NOW = "2025-03-12T10:00"


@pytest.mark.parametrize("locale", ["en-US", "ru-RU"])
@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Osta maitoa", "Finnish"),
        ("Juna lähtee 14:30", "Finnish"),
        ("Fizetési határidő 2025.08.15.", "Hungarian"),
        ("Kereta berangkat 14:30", "Indonesian"),
        ("Treni inaondoka 14:30", "Swahili"),
        ("Concediul incepe in iulie", "Romanian"),
        ("Leveransen är försenad", "Swedish"),
        ("Bihar arte", "Basque"),
        ("La kunveno okazos mardon", "Esperanto"),
        ("Zan zo bayan kwana biyu", "Hausa"),
        ("Влакът тръгва в 14:30", "Bulgarian"),
        ("Нагадай завтра вранці", "Ukrainian"),
        ("فردا می‌بینمت", "Persian"),
    ],
)
def test_refused_by_name(text, language, locale):
    result = resolve(text, NOW, Conventions(locale=locale), "grammar")
    assert result.status == "failed"
    assert language in result.message and "model" in result.message


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("buy milk", "no_date"),
        ("Nakamura Hiroshi", "no_date"),
        ("lorem ipsum dolor sit amet", "no_date"),
        ("user_id=kwame path=/var/tmp/jaksot", "no_date"),
        ('{"sku": "B-7", "restock": "2025-05-02", "bin": null}', "2025-05-02"),
        ("Okonkwo 14:30", "2025-03-12 14:30"),
        ("yoga 5pm", "2025-03-12 17:00"),
        ("sushi karaoke tomorrow", "2025-03-13"),
        ("Pick-up 14.08.2025, Malaga airport", "2025-08-14"),
        ("Ebitda do 4T20", "2020-10-01 to 2020-12-31"),
    ],
)
def test_names_and_loans_are_no_other_language(text, outcome):
    locale = "pt-BR" if "4T" in text else "en-US"
    result = resolve(text, NOW, Conventions(locale=locale), "grammar")
    assert (result.answer or result.status) == outcome


def test_an_acronym_is_no_word_of_another_language():
    assert explain("DOB 12/01/2021", Conventions()).languages == ("en",)


def test_every_language_of_the_table_has_a_name():
    assert [
        code for code in fits(["and"]).keys() - {NO_LANGUAGE} if english_name(code) == code
    ] == []
