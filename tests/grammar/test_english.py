"""English phrases, read on Wednesday 18 December 2024. Expected values come from a calendar."""

import pytest

from tles import Conventions, find_all, resolve

TODAY = "2024-12-18"


def read(text, **conventions):
    return resolve(text, TODAY, Conventions(**conventions), "grammar")


# Each answer with its phrasings, separated by " | ".
ANSWERS = {
    "2024-12-18": "today | as of today | by EOD | TODAYYY | now",
    "2024-12-19": "tomorrow | tmrw | tommorow | snow day tomorrow | in 1 day",
    "2024-12-16": "the day before yesterday | two days ago | it was paid on Monday | last Monday",
    "2024-12-20": "the day after tomorrow | T+2 | COB Friday | 3 days from Tuesday | this fri | "
    "<b>next Friday</b>&nbsp; | > next Friday works | the coming Friday",
    "2024-12-23": "it will go out on Monday | Monday next week | beginning of next week",
    "2024-12-27": "a week from Friday | a week on Friday | the Friday after next",
    "2024-12-31": "EOM | end of the year | by year-end | the last day of the month | "
    "New Year's Eve",
    "2024-12-06": "two Fridays ago | the first Friday of this month",
    "2025-01-07": "5th business day of next month | WD5 of next month | "
    "business day 5 of January 2025",
    "2025-01-17": "net 30 | in thirty days | sent on 3 January 2025, terms net 14",
    "2025-03-04": "03/04/2025 | 2025-03-04 | 20250304 | 4 March 2025 | 04MAR25 | March 4th, 2025 | "
    "the fourth of March twenty twenty-five | 4-Mar-25 | Tue, Mar. 4 '25 | 2025/Mar/04 | "
    "report-2025-03-04.xlsx | book it for March 4 | 2025-W10-2",
    "2021-04-24": "3 days after the 3rd Wednesday of April 3 years ago",
    "2025-02-26": "2 days before the end of the month after next",
    "2024-11-29": "the Friday after Thanksgiving | Black Friday 2024",
    "2023-12-18": "this time last year | a year ago | same day last year",
    "2023-06-18": "a year and a half ago | 18 months ago",
    "2025-10-14": "three hundred days from now | in 300 days",
    "2024-12-16 to 2024-12-22": "this week | wk 51 | KW 51 | the week before Christmas | "
    "w/c 16 Dec",
    "2024-12-14 to 2024-12-15": "last weekend | crews worked over the weekend",
    "2024-11-01 to 2024-11-30": "last month | Nov 2024 | 11/2024 | 2024-11 | Nov '24 | "
    "paid in Nov-24 | in Novemeber",
    "2025-03-01 to 2025-03-31": "book it for March | next March | the third month of next year",
    "2024-07-01 to 2024-09-30": "last quarter | Q3'24 | 3Q24 | 2024Q3 | "
    "the third quarter of 2024 | the quarter ended September 30, 2024",
    "2023-07-01 to 2023-09-30": "last year's Q3 | five quarters ago | "
    "Q3 2024 same period last year",
    "2025-01-01 to 2025-06-30": "H1 2025 | 1H25 | the first half of next year",
    "2024-01-01 to 2024-12-18": "YTD | year to date | so far this year | since January",
    "2023-01-01 to 2023-12-18": "prior year YTD | YTD last year",
    "2024-09-20 to 2024-12-18": "L90D | the last 90 days | trailing 90 days | last 90d",
    "2023-12-19 to 2024-12-18": "TTM | the past year | in the last 12 months",
    "2024-09-01 to 2024-11-30": "last 3 complete months | Sep-Nov 2024 | "
    "from September to last month",
    "2024-03-12 to 2024-03-14": "12th of March until the 14th | March 12-14 | 12-14 March 2024 | "
    "between the 12th and 14th of March | from March 12 in Leeds until the 14th | "
    "2 nights from 12 March | check in March 12, check out March 14",
    "2024-06-13 to 2024-06-14": "13.-14.6. | 13/14 June | from 13.06. to 14.06.",
    "2023-11-01 to 2024-02-29": "Nov to Feb 2024",
    "2024-05-01 to 2024-05-14": "the first two weeks of May | the first 14 days of May 2024",
    "2019-01-01 to 2022-12-31": "2019-2022 | from 2019 to 2022 | between 2019 and 2022",
    "1990-01-01 to 1999-12-31": "the 1990s | in the nineties | the 90s | the '90s",
    "2024-12-17": "one day ago | one day before today",
    "2025-04-01 to 2025-06-30": "the quarter after next | Q2/2025 | Q2-25 | 2025 Q2",
    "2023-10-01 to 2023-12-31": "prior-year Q4",
    "2031-06-30": "30-June-2031 | June 2031 month-end | the very end of June 2031",
    "2024-12-18 to 2025-02-28": "from now until February",
    "2024-06-18 to 2024-09-18": "between 3 and 6 months ago",
    "2024-03-05 to 2024-04-07": "5 March 2024-7 April 2024",
    "2025-01-01 to 2025-01-31": "we open this January",
    "2025-01-01": "a fortnight today | next year's first day",
    "2024-12-23 to 2024-12-29": "we start next week",
    "2025-03-08": "I need 3 rooms on March 8 | they said it is payable March 8",
    "2024-06-24": "Date: 24 June | change the date to 24 June",
    "2024-09-30": "cash at last quarter's close",
    "from 2018-01-01 on": "models from 2018 on",
    "2024-04-01 to 2024-05-31": "absences in April and May | in April and May 2024",
    "2024-11-05": "the lock-up ends 180 days after the IPO on 9 May 2024",
    "2022-03-01 to 2022-05-31": "01MAR22-31MAY22",
    "2024-10-12 to 2024-10-13": "over the weekend of 12-13 October 2024",
    "2024-12-19 18:30": "tomorrow at half six",
    "2023-06-10 11:45 Asia/Kathmandu (UTC+05:45)": "convert 2023-06-10 08:00 from Europe/Madrid "
    "to Asia/Kathmandu",
    "up to 2019-12-31": "pre-2020",
    "up to 2024-11-17": "more than 30 days ago | tickets older than 30 days",
    "2024-12-26": "the hearing was adjourned until 26 December | can't wait til Boxing Day",
    "up to 2024-12-31": "before 2025 | until the end of the year | date < 2025-01-01",
    "from 2025-01-01 on": "after 2024 | 2025 or later | from next month onwards",
    "2024-12-19 17:00": "tomorrow at 5pm | 5pm tomorrow | tomorrow afternoon at 5 | tomorrow 17:00",
    "2024-12-19 00:45": "90 minutes after 11:15pm",
    "1386 days": "how many days between 3 March 2021 and today | "
    "how many days since March 3, 2021?",
    "7 days": "how many days until Christmas?",
    "8 hours 30 minutes": "how long from 9am to 5:30pm",
    "Friday": "what day of the week is 4 July 2031",
    "352 BC": "8 years after 360 BC",
    "9999-12-31": "31 December 9999 | 9999-12-31",
    "2024-12-19 00:00 Asia/Tokyo (UTC+09:00)": "3pm UTC in Tokyo | "
    "It's 3pm UTC, what's the time in Tokyo?",
    "2024-12-18 23:00 Asia/Tokyo (UTC+09:00)": "what time is it in Tokyo when it's 9am in NYC",
    "2025-11-03 14:22:05 UTC+02:00": "2025-11-03T14:22:05+02:00",
}

STATUSES = {
    "no_date": "flight LH 2031 | the highest level in six months | it doubled in three weeks | "
    "about 2000 fans | June Carter sang well | I spoke to June about it | they may march on | "
    "wait a second | upgrade to 4.10.2 | ticket INC-20240312 | 12 April Road | "
    "it costs $12.05 | the job takes 3 weeks | a quarter of our users | have a nice day | "
    "on the 3rd floor | 500 ad clicks | layover of 1h 55m | "
    "he scored twice in the third quarter",
    "impossible": "tomorrow at 25:00 | 32 January | March 32 | Feb 30 | 2025-04-31 | "
    "Monday 3 March 2026 | 13/13/2025 | Q5 2024 | the fifth Tuesday of June 2025 | "
    "2:30am on 9 March 2025 in New York",
    "failed": "The barn was 80 years old when it fell in 1960. When was it built? | "
    "We spoke at 9am on 6 June 2023. What time was it in Seoul? | "
    "yesterday's March 3 | the last week of the campaign | "
    "Today is 3 May 2020. What is tomorrow? | "
    "I rented it from 2 May 2017 to 9 June 2019. How many full months is that? | "
    "some days ago | in 2.5 weeks | two days after the audit in March | the last payday of March | "
    "moved from Monday to Friday | the 3 May launch slipped by 10 days | "
    "Ann was born on 3 May 1990. How old is she? | "
    "The play opened on 1 June 2020 and ran for 40 days. When did it close? | "
    "I joined on 2019-03-07 and Sam 6 days before me. Give the date on which Sam joined.",
}


def cases(table):
    return [(text, expected) for expected, texts in table.items() for text in texts.split(" | ")]


@pytest.mark.parametrize(("text", "answer"), cases(ANSWERS))
def test_answer(text, answer):
    assert read(text).answer == answer


@pytest.mark.parametrize(("text", "status"), cases(STATUSES))
def test_no_date_is_given(text, status):
    result = read(text)
    assert (result.status, result.start, result.end) == (status, None, None)


def test_tense_wins_over_the_convention():
    assert read("it was paid on Friday", prefer="future").answer == "2024-12-13"
    assert read("it will be paid on Monday", prefer="past").answer == "2024-12-23"


def test_fiscal_jargon():
    assert read("FY24/25", fiscal_start_month=4).answer == "2024-04-01 to 2025-03-31"
    assert read("2H FY24", fiscal_start_month=4).answer == "2023-10-01 to 2024-03-31"


def test_which_quarter_follows_the_fiscal_year():
    assert read("Which quarter is 9 August 2025 in?").answer == "3"
    assert read("Which quarter is 9 August 2025 in?", fiscal_start_month=4).answer == "2"


def test_or_the_next_business_day():
    assert read("25 December 2024 or the next business day", holidays="GB").answer == "2024-12-27"


def test_a_program_does_not_depend_on_the_conventions():
    assert read("03/04/2025").program == read("03/04/2025", locale="en-GB", prefer="past").program


def test_several_dates_are_each_found_and_never_passed_over_silently():
    text = "We met yesterday and will sign on 3 March 2025."
    found = find_all(text, TODAY)
    assert [(text[slice(*one.span)], one.answer) for one in found] == [
        ("yesterday", "2024-12-17"),
        ("3 March 2025", "2025-03-03"),
    ]
    result = read(text)
    assert (result.status, result.start) == ("several", None)
    assert [mention.answer for mention in result.mentions] == ["2024-12-17", "2025-03-03"]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("sales in March vs June", ["2024-03-01 to 2024-03-31", "2024-06-01 to 2024-06-30"]),
        ("before March or after June", ["up to 2024-02-29", "from 2024-07-01 on"]),
    ],
)
def test_a_faint_month_beside_another_is_a_date(text, answers):
    assert [one.answer for one in find_all(text, TODAY)] == answers


def test_each_step_knows_its_words():
    text = "3 days after the 3rd Wednesday of April 3 years ago"
    words = [text[slice(*span)] for span in read(text).translation.step_spans]
    assert words == ["3 years ago", "April", "3rd Wednesday of", "3 days after the"]


def test_a_step_built_in_stages_keeps_all_its_words():
    assert list(read("due 4 July 2031").translation.step_spans) == [(4, 15)]


def test_operations_compose_to_any_depth():
    assert read("2 days after " * 40 + "today").answer == "2025-03-08"


def test_a_customers_term_composes_like_any_period():
    last_seven = {"op": "nth", "n": -1, "unit": "day", "count": 7}
    terms = {"close week": {"steps": [{"op": "period", "unit": "month"}, last_seven]}}
    assert read("the day before close week", terms=terms).answer == "2024-12-24"


def test_a_story_problem_says_how_to_get_a_model():
    result = resolve("It began on 2 May 2020 and took 9 days. When did it end?", TODAY)
    assert result.status == "failed"
    assert "TLES_MODEL" in result.message
