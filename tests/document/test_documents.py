"""Dates in context. Expected values come from a calendar."""

import json
import subprocess
import sys
from email.message import EmailMessage
from xml.etree import ElementTree

import pytest

from tles import Conventions, find_all, resolve, rewrite
from tles.document import WRITING, Choice
from tles.document.files import document_text
from tles.document.writing import timeml
from tles.limits import MAX_DOCUMENT_CHARS
from tles.translate import Translation

TODAY = "2025-03-12"
THREAD = """\
From: Ana <ana@example.com>
Date: Wed, 12 Mar 2025 22:00:00 -0800
Subject: launch

Tomorrow at 3pm works.

On Mon, 3 Mar 2025 at 09:15, Bo Lee <bo@example.com>
wrote:

> Can we meet tomorrow?
>
> Am 20.02.2025 um 14:00 schrieb Cem:
>> Ich komme übermorgen.
> Or in two weeks?

Thanks for yesterday.
"""


def days(text, reference=TODAY, **more):
    return [(one.phrase, str(one.start)) for one in find_all(text, reference, **more)]


def test_a_story_keeps_its_year():
    text = "The ship sailed on 3 March 1912. It sank on 15 April. Yesterday I read about it."
    sailed, sank, read = find_all(text, TODAY)
    assert (sank.answer, read.answer) == ("1912-04-15", "2025-03-11")
    assert (sank.anchor, read.anchor) == (sailed, None)
    assert "1912" not in json.dumps(sank.program)
    assert resolve(text, TODAY).mentions[1].answer == "1912-04-15"


def test_a_plan_does_not_take_the_year_of_a_memory():
    assert days("I joined in 2019. We will meet on 15 April.")[1] == ("15 April", "2025-04-15")


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("two days later", "2024-05-10"),
        ("the following Monday", "2024-05-13"),
        ("the Tuesday after", "2024-05-14"),
        ("that week", "2024-05-06 to 2024-05-12"),
        ("that quarter", "2024-04-01 to 2024-06-30"),
        ("a year earlier", "2023-05-08"),
        ("the next day", "2024-05-09"),
        ("in March of that year", "2024-03-01 to 2024-03-31"),
        ("at 6am", "2024-05-08 06:00"),
    ],
)
def test_words_that_count_from_an_earlier_date(words, answer):
    first, second = find_all(
        f"We signed on 8 May 2024. The whole of the money came {words}.", TODAY
    )
    assert (second.answer, second.anchor) == (answer, first)


def test_a_doubtful_anchor_is_a_reading():
    *_, last = find_all("We met on 2 May 2024 and on 9 June 2024. He left a day later.", TODAY)
    assert [reading.answer for reading in last.readings] == ["2024-06-10", "2024-05-03"]


def test_words_with_nothing_to_count_from_do_not_vanish():
    assert [one.status for one in find_all("It rained that week.", TODAY)] == ["unanswerable"]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_each_message_of_a_thread_counts_from_its_own_day(newline):
    found = days(
        THREAD.replace("\n", newline), "2027-01-02", conventions=Conventions(timezone="UTC")
    )
    assert [pair for pair in found if "2025" not in pair[0]] == [
        ("Tomorrow at 3pm", "2025-03-13"),
        ("tomorrow", "2025-03-04"),
        ("übermorgen", "2025-02-22"),
        ("in two weeks", "2025-03-17"),
        ("yesterday", "2025-03-11"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "[2024-07-01 10:15] Bo: see you tomorrow",
        "01/07/2024, 10:15 - Bo: see you tomorrow",
        "[10:15, 01/07/2024] Bo: see you tomorrow",
        "Bo [2024-07-01 10:15]\nsee you tomorrow",
        "LEEDS, 1 July 2024 (Wire) - The vote is tomorrow.",
        "1 July 2024\n\nDear Ann,\n\nI land tomorrow",
        "Notes\n\n## 2024-06-03\n\n- review\n\n## 2024-07-01\n\n- review again tomorrow",
        "Monday 3 June 2024\nRain.\n\nMonday 1 July 2024\nDry. We climb tomorrow",
        "A new bridge\nPosted on 1 July 2024\n\nIt opens tomorrow",
        "--- Original Message ---\nFrom: Bo\nSent: Monday, July 1, 2024 10:15 AM\n\nCome tomorrow",
    ],
)
def test_stamps_and_datelines_set_the_reference(text):
    last = find_all(text, TODAY, Conventions(locale="en-GB"))[-1]
    assert (last.phrase, last.answer) == ("tomorrow", "2024-07-02")


@pytest.mark.parametrize(
    "text",
    [
        "Your order was sent on:\n\n4 March 2025\n\nIt should arrive tomorrow.",
        "12 April 2025\nSpring fair! Tickets go on sale tomorrow.",
    ],
)
def test_a_date_that_a_message_is_about_is_not_when_it_was_written(text):
    assert days(text)[1] == ("tomorrow", "2025-03-13")


@pytest.mark.parametrize(
    "text",
    [
        "Thursday: gym\nFriday: dentist at 3pm\nSaturday: off",
        "13 March - gym\n14 March - dentist 3pm\n15 March - off",
        "3/13/25 gym\r\n3/14/25 dentist 3pm\r\n3/15/25 off",
    ],
)
def test_a_time_keeps_to_the_day_on_its_line(text):
    answers = [one.answer for one in find_all(text, TODAY)]
    assert answers == ["2025-03-13", "2025-03-14 15:00", "2025-03-15"]


def test_one_date_may_be_wrapped_between_its_days():
    assert resolve("Away from\n3 May 2025 to\n9 May 2025").answer == "2025-05-03 to 2025-05-09"
    assert resolve("Friday\nMarch 14, 2025").answer == "2025-03-14"


def test_the_date_of_an_invitation_is_not_when_it_was_written():
    assert days("Date: 24 June 2025\nPlace: Leeds\n\nReply by tomorrow.")[1][1] == "2025-03-13"


def test_each_paragraph_has_its_own_language():
    assert days("See you tomorrow.\n\nOn se voit après-demain.") == [
        ("tomorrow", "2025-03-13"),
        ("après-demain", "2025-03-14"),
    ]


def test_a_chosen_anchor_or_reading_moves_what_depends_on_it():
    text = "Sent on 03/04/2024. Paid on 9 May 2024. Booked a day later."
    later = text.index("a day")
    assert days(text, choices={later: Choice(anchor=8)})[2][1] == "2024-03-05"
    assert days(text, choices={8: Choice(reading=1), later: Choice(anchor=8)})[2][1] == "2024-04-04"
    assert days(text, choices={later: Choice(anchor=WRITING)})[2][1] == "2025-03-13"


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("the day after", "2025-03-19 14:00 to 15:00"),
        ("make it 4pm", "2025-03-18 16:00 to 17:00"),
        ("make it Friday", "2025-03-21 14:00 to 15:00"),
        ("push it back a week", "2025-03-25 14:00 to 15:00"),
        ("same for last year", "2024-03-18 14:00 to 15:00"),
        ("same time on Thursday", "2025-03-20 14:00 to 15:00"),
        ("same time next week", "2025-03-25 14:00 to 15:00"),
        ("same time tomorrow", "2025-03-13 14:00 to 15:00"),
        ("until 5", "2025-03-18 14:00 to 17:00"),
        ("before 5pm", "up to 2025-03-18 17:00"),
        ("the day before at noon", "2025-03-17 12:00 to 13:00"),
        ("what about next month", "2025-04-01 to 2025-04-30"),
        ("tomorrow", "2025-03-13"),
    ],
)
def test_follow_ups(words, answer):
    assert resolve(words, TODAY, previous=resolve("next Tuesday 2-3pm", TODAY)).answer == answer


@pytest.mark.parametrize(
    ("before", "words", "starts"),
    [
        ("every Monday at 9am", "make it 10am", ["03-17 10:00", "03-24 10:00"]),
        ("every Monday at 9am", "an hour later", ["03-17 10:00", "03-24 10:00"]),
        ("next Tuesday at 2pm", "make it weekly", ["03-18 14:00", "03-25 14:00"]),
        ("next Tuesday at 2pm", "make it Fridays", ["03-21 14:00", "03-28 14:00"]),
    ],
)
def test_a_follow_up_changes_a_series_or_makes_one(before, words, starts):
    result = resolve(words, TODAY, previous=resolve(before, TODAY))
    assert [f"{one.start_time:%m-%d %H:%M}" for one in result.occurrences(limit=2)] == starts


@pytest.mark.parametrize(
    ("before", "words", "status"),
    [
        ("Q1 2025", "the day after", "unanswerable"),
        ("Tuesday or Thursday next week", "make it Friday", "failed"),
        ("every Monday at 9am", "same time on Friday", "failed"),
    ],
)
def test_a_follow_up_that_needs_one_day_gives_none_after_many(before, words, status):
    result = resolve(words, TODAY, translator="grammar", previous=resolve(before, TODAY))
    assert (result.status, result.start) == (status, None)


def test_a_follow_up_with_nothing_before_it_stands_alone():
    assert resolve("make it next month", TODAY).answer == "2025-04-01 to 2025-04-30"


def test_rewrite_leaves_the_rest_untouched():
    text = "Due  tomorrow,\r\nnot after the audit; sales  last month. Call at sunset."
    assert rewrite(text, TODAY) == (
        "Due  tomorrow [2025-03-13],\r\nnot after the audit; sales  last month "
        "[2025-02-01/2025-02-28]. Call at sunset."
    )


def test_timeml_keeps_text_as_text():
    text = "R&D <ends> on 8 May 2024.\x07 We left a week later, in Q3 2024."
    root = ElementTree.fromstring(timeml(text, find_all(text, TODAY)).encode())
    assert "".join(root.itertext()) == text.replace("\x07", " ")
    first, second, _ = root.iter("TIMEX3")
    assert (first.get("value"), second.get("value")) == ("2024-05-08", "2024-05-15")
    assert second.get("anchorTimeID") == first.get("tid")


def test_only_refused_mentions_go_to_a_model_each_with_its_sentence():
    asked = []

    class Model:
        name = "scripted"

        def translate(self, text, conventions):
            asked.append(text)
            return Translation(self.name, {"steps": [{"op": "shift", "n": 9, "unit": "day"}]})

    text = "The code is secret. We met yesterday, and he said that he would pay in some days. Bye."
    assert days(text, translator=Model())[1][1] == "2025-03-21"
    assert asked == ["We met …, and he said that he would pay in some days."]


def test_a_mail_file_gives_its_date_and_its_decoded_body():
    mail = EmailMessage()
    mail["From"], mail["Date"] = "ana@example.com", "Mon, 01 Jul 2024 23:30:00 -0700"
    mail.set_content("À demain !", charset="latin-1", cte="quoted-printable")
    assert days(document_text(bytes(mail), "Note.EML"))[-1] == ("demain", "2024-07-02")


def test_what_is_no_text_or_too_long_is_refused():
    with pytest.raises(ValueError, match="not UTF-8"):
        document_text("à demain".encode("utf-16"), "notes.txt")
    (result,) = find_all("x" * (MAX_DOCUMENT_CHARS + 1))
    assert result.status == "failed" and "limit" in result.message


def test_the_command_writes_json_lines(tmp_path):
    (path := tmp_path / "thread.md").write_text(THREAD, encoding="utf-8")
    command = [sys.executable, "-m", "tles.cli", "find", str(path)]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    assert json.loads(lines[1])["value"] == "2025-03-13T15:00:00-08:00"


def test_the_quarter_is_the_last_one_named():
    text = (
        "Sales rose in the second quarter. The plant shut on 3 October. Costs fell in the quarter."
    )
    assert find_all(text, "2024-10-20")[-1].answer == "2024-04-01 to 2024-06-30"


def test_the_year_is_not_that_of_another_paragraph():
    text = "The mill opens in 2030.\n\nShe forecast a profit for the full year."
    assert find_all(text, "2024-10-20")[-1].answer == "2024-01-01 to 2024-12-31"


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("the following Thursday at 6pm", "2025-05-08 18:00"),
        ("at 9am the next day", "2025-05-06 09:00"),
        ("two days later at noon", "2025-05-07 12:00"),
    ],
)
def test_a_time_of_day_leaves_the_anchor(words, answer):
    assert find_all(f"It came on 5 May 2025. We open {words}.", "2025-03-12")[1].answer == answer


def test_a_time_in_a_mail_is_in_its_writers_zone():
    mail = "From: A\nDate: Wed, 12 Mar 2025 09:40 +0100\n\nCall me tomorrow at 3pm"
    found = find_all(mail, "2025-03-20", Conventions(timezone="America/Los_Angeles"))
    assert found[-1].start_time.isoformat() == "2025-03-13T15:00:00+01:00"


def test_a_wrapped_phrase_is_not_placed_at_its_twin():
    text = "We left last night. They also left last\nnight."
    assert [one.span for one in find_all(text, TODAY)] == [(8, 18), (35, 45)]
