"""French, Spanish, Italian and Portuguese, where one text and one answer are not enough."""

import pytest

from tles import Conventions, find_all, resolve

NOW = "2025-03-12T10:00"
CODES = ("fr", "es", "it", "pt")


def read(text, code, **options):
    return resolve(text, NOW, Conventions(locale=code), "grammar", **options)


@pytest.mark.parametrize(
    ("code", "text"),
    [("fr", "dans quinze jours"), ("fr", "dans 15 jours"), ("it", "tra quindici giorni")],
)
def test_fifteen_days_may_be_two_weeks(code, text):
    assert [one.answer for one in read(text, code).readings] == ["2025-03-27", "2025-03-26"]


def test_only_a_small_hour_with_h_has_two_readings():
    assert [one.answer for one in read("demain à 7h", "fr").readings] == ["2025-03-13 07:00"]
    assert {one.answer for one in read("demain à 3h", "fr").readings} == {
        "2025-03-13 03:00",
        "2025-03-13 15:00",
    }


FOLLOW_UPS = {
    "2025-03-20 16:00": "plutôt à 16h | mejor a las 4 | facciamo alle 16 | melhor às 16h",
    "2025-03-21 15:00": "déplace-le à vendredi | que sea el viernes | spostalo a venerdì | "
    "muda para sexta",
    "2025-03-27 15:00": "repousse-le d'une semaine | retrásalo una semana | "
    "posticipalo di una settimana | adia uma semana",
    "2025-03-20 13:00": "avance-le de 2h | adelántalo dos horas | anticipalo di due ore | "
    "antecipa em duas horas",
    "2024-03-20 15:00": "pareil pour l'année dernière | lo mismo para el año pasado | "
    "lo stesso per l'anno scorso | o mesmo para o ano passado",
    "2025-03-20 18:00": "ce jour-là à 18h | ese día a las 18 | quel giorno alle 18 | "
    "naquele dia às 18h",
}


@pytest.mark.parametrize(("expected", "texts"), FOLLOW_UPS.items())
def test_follow_ups(expected, texts):
    for code, text in zip(CODES, texts.split(" | "), strict=True):
        assert read(text, code, previous=read("2025-03-20 15:00", code)).answer == expected


THREADS = {
    "fr": "De : Léa\nEnvoyé : mardi 4 février 2025 09:12\n\nOn se voit demain à 14h30.\n\n"
    "Le 27 janv. 2025 à 18:05, Hugo a écrit :\n> J'ai envoyé le devis hier.",
    "es": "De: Lea\nEnviado el: martes, 4 de febrero de 2025 9:12\n\nNos vemos mañana a las 14:30."
    "\n\nEl lun, 27 ene 2025 a las 18:05, Hugo escribió:\n> Envié el presupuesto ayer.",
    "it": "Da: Lea\nInviato: martedì 4 febbraio 2025 09:12\n\nCi vediamo domani alle 14.30.\n\n"
    "Il giorno lun 27 gen 2025 alle ore 18:05 Ugo ha scritto:\n> Ho mandato il preventivo ieri.",
    "pt": "De: Ana\nData: terça-feira, 4 de fevereiro de 2025 09:12\n\nNos vemos amanhã às 14h30."
    "\n\nEm seg., 27 de jan. de 2025 às 18:05, Hugo escreveu:\n> Mandei o orçamento ontem.",
}


@pytest.mark.parametrize(("code", "thread"), THREADS.items())
def test_each_mail_counts_from_its_own_date(code, thread):
    found = find_all(thread, NOW, Conventions(locale=code))
    assert [one.answer for one in found] == [
        "2025-02-04 09:12",
        "2025-02-05 14:30",
        "2025-01-27 18:05",
        "2025-01-26",
    ]
