"""Rarer wording, read on Wednesday 18 December 2024. Expected values come from a calendar."""

import pytest

from tles import Conventions, resolve

# Language, text and answer; "-" where no date may be given.
CASES = """
en | during the nine months from May 2025 | 2025-05-01 to 2026-01-31
en | a period of 2 days from 3 March 2025 | 2025-03-03 to 2025-03-04
en | the 3 days following Christmas | 2024-12-26 to 2024-12-28
en | within the next month | 2024-12-18 to 2025-01-17
en | 8 May 2 years from today | 2026-05-08
en | January 5 in 5 years' time | 2029-01-05
en | 5 January a couple of years ago | 2022-01-05
en | in July 2025, on the second Monday | 2025-07-14
en | next month on the last business day | 2025-01-31
en | 3 March 2025, plus seven weeks | 2025-04-21
en | LY YTD | 2023-01-01 to 2023-12-18
en | since back in 2016 | 2016-01-01 to 2024-12-18
en | subsequent to 3 March 2025 | from 2025-03-04 on
en | the week right after 3 March 2025 | 2025-03-10 to 2025-03-16
en | on the preceding Friday | 2024-12-13
en | last year's corresponding month | 2023-12-01 to 2023-12-31
en | compared with the year-ago quarter | 2023-10-01 to 2023-12-31
en | the prior-year quarter | 2023-10-01 to 2023-12-31
en | within thirty (30) days | 2024-12-18 to 2025-01-17
en | this half-year | 2024-07-01 to 2024-12-31
en | 3 months in the past | 2024-09-18
en | the month ahead | 2025-01-01 to 2025-01-31
en | the quarter that just closed | 2024-07-01 to 2024-09-30
en | what's left of this month | 2024-12-18 to 2024-12-31
en | what's left in this year's budget | 2024-01-01 to 2024-12-31
en | the quarter following Q2 2025 | 2025-07-01 to 2025-09-30
en | 2 Sundays from today | 2024-12-29
en | Ms. Easter won on 16 Nov 2024 | 2024-11-16
en | Any cabins left for August 14-17? | 2025-08-14 to 2025-08-17
en | over the past seven nights | 2024-12-12 to 2024-12-18
en | qtr 4 of next year | 2025-10-01 to 2025-12-31
en | the month after this one | 2025-01-01 to 2025-01-31
en | the month that includes 3 March 2025 | 2025-03-01 to 2025-03-31
en | the 7-day window ending 6 July 2025 | 2025-06-30 to 2025-07-06
en | the working day before the day five weeks before Christmas | 2024-11-19
en | starting now | from 2024-12-18 on
en | We will meet this Monday | 2024-12-23
en | we're closed this Monday | 2024-12-23
en | it was paid this Monday | 2024-12-16
en | Rebooked for Mon am | 2024-12-23 06:00 to 12:00
en | last full calendar month | 2024-11-01 to 2024-11-30
en | play september by any band | -
en | any day after 20 October 2025 | from 2025-10-21 on
en | Tuesday and Wednesday next week | 2024-12-24 to 2024-12-25
en | Tuesday and Friday next week | 2024-12-24 and 2024-12-27
en | his last day will be 31 January 2025 | 2025-01-31
de | Am Montag nach Angaben der Polizei wurde er gefasst | 2024-12-16
de | Der Kurs wurde auf Montag verschoben | 2024-12-23
it | il 17 novembre 2025 uno sciopero | 2025-11-17
it | sarà il 17 gennaio uno sciopero | 2025-01-17
it | cena da zia sabato | 2024-12-21
en | the last Saturday in the previous month | 2024-11-30
en | The start day should be January 27, 2026 | 2026-01-27
en | Next year: third Monday of March | 2025-03-17
en | Would Epiphany next year suit you? | 2025-01-06
en | within half a year from now | 2024-12-18 to 2025-06-18
en | since Sep-2019 | 2019-09-01 to 2024-12-18
en | We will need a van on 3 April | 2025-04-03
en | the quarter that includes 23 September 2009 | 2009-07-01 to 2009-09-30
en | How many hours are in a week? | -
en | Tel: 2025 | -
en | for the month of August 2022 | 2022-08-01 to 2022-08-31
en | Entries close Fri 14 Feb | 2025-02-14
en | the permit came through this morning | 2024-12-18 06:00 to 12:00
en | Schedule the review for two weeks from Friday | 2025-01-03
en | Book a car for two weeks from Friday | 2024-12-20 to 2025-01-02
en | The change freeze runs from 20 Dec 2024 to 3 Jan 2025 | 2024-12-20 to 2025-01-03
de | in den 1930er-Jahren | 1930-01-01 to 1939-12-31
de | Trainerin Anna Mai lobte das Team | -
it | oggi a otto | 2024-12-25
it | ha chiamato il signor De Luglio ieri | 2024-12-17
en | Kickoff is a week from Monday | 2024-12-30
en | Hold the room this Friday 2-4. | 2024-12-20 14:00 to 16:00
en | code 2020 to 2045 | -
it | il giorno 26 c.m. | 2024-12-26
it | nella mattinata odierna | 2024-12-18 06:00 to 12:00
en | send it before close of business today | 2024-12-18
en | Lessons start the Monday after Easter 2025 | 2025-04-21
en | due 30 days from the invoice date of 8 January 2026 | 2026-02-07
it | domenica 8 e lunedì 9 giugno 2025 | 2025-06-08 to 2025-06-09
it | vent'anni fa | 2004-12-18
en | it ran from the 8th to Sunday 9 June | 2024-06-08 to 2024-06-09
en | it will run from the 8th to Monday 9 June | 2025-06-08 to 2025-06-09
en | 43 Sunday Road | -
en | play Yesterday | -
en | it weighs 2025 grams | -
en | 90 days end of month | -
de | in der 3. Aprilwoche 2025 | 2025-04-14 to 2025-04-20
de | im Laufe der Woche | 2024-12-16 to 2024-12-22
de | morgen um 6:15 Uhr | 2024-12-19 06:15
de | morgen Abend um 6:15 | 2024-12-19 18:15
de | morgen um halb drei | 2024-12-19 14:30
de | morgen um 10.12 | 2024-12-19 10:12
de | Anlage 9.11 fehlt. | -
de | Lies die Seiten 1 bis 31. | -
de | Dr. Montag hat angerufen. | -
nl | volgende week ben ik vrij, vorige keer niet | 2024-12-23 to 2024-12-29
nl | ik ben volgende week vrij | 2024-12-23 to 2024-12-29
nl | vóór 15 januari 2025 | up to 2025-01-14
nl | Het onderhoud start dit jaar | 2024-01-01 to 2024-12-31
nl | binnen een halfjaar | 2024-12-18 to 2025-06-18
nl | Hoeveel dagen zijn het nog tot Kerstmis? | 7 days
nl | de derde vrijdag in 07/2024 | 2024-07-19
nl | San Jose, 7 januari 2025 | 2025-01-07
nl | Klik op de 1e optie. | -
fr | quatrième trim. 2025 | 2025-10-01 to 2025-12-31
fr | Sam a confirmé la semaine dernière | 2024-12-09 to 2024-12-15
fr | il ne répond plus depuis 2019 | 2019-01-01 to 2024-12-18
fr | les neuf jours suivant Noël | 2024-12-26 to 2025-01-03
fr | demain à 6h15 | 2024-12-19 06:15
es | con anterioridad al 3 de marzo de 2025 | up to 2025-03-02
es | el 22 de mar de 2031 | 2031-03-22
es | mañana a las 5 y media | 2024-12-19 17:30
es | el sábado de hace 3 semanas | 2024-11-30
es | el IVA del 3T 2025 | 2025-07-01 to 2025-09-30
es | en 2H2025 | 2025-07-01 to 2025-12-31
es | vence a los 30 días del 12/01/2025 | 2025-02-11
it | domani alle 10.12 | 2024-12-19 10:12
it | da adesso a martedì | 2024-12-18 to 2024-12-24
it | Il negozio è in via 4 Novembre 21. | -
pt | entre os dias 7 e 14 de março de 2025 | 2025-03-07 to 2025-03-14
pt | desde 12/nov./2018 | 2018-11-12 to 2024-12-18
pt | eu saí no domingo | 2024-12-15
pt | o bloco sai no domingo | 2024-12-22
pt | O quarto 2010 fica ali | -
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_answer(case):
    language, text, answer = case.split(" | ")
    result = resolve(text, "2024-12-18", Conventions(locale=language), "grammar")
    assert (result.answer or "-") == answer
