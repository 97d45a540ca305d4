from datetime import date

import pytest
from pydantic import BaseModel

from tles import Conventions
from tles.output import Output
from tles.tool import fill_parameters

TODAY = date(2024, 11, 19)


class Invoices(BaseModel):
    customer: str | None = None
    creationDateFrom: date | None = None
    creationDateTo: date | None = None
    updateDateFrom: date | None = None
    updateDateTo: date | None = None
    dueDate: date | None = None


def fields(*names, **node):
    return {"properties": dict.fromkeys(names, node or {"type": "string", "format": "date"})}


def fill(text, schema=Invoices, **options):
    return fill_parameters(text, schema, TODAY, Conventions(timezone="UTC"), **options)


STAY = fields("checkIn", "checkOut")
CREATED_IN_OCTOBER = {"creationDateFrom": "2024-10-01", "creationDateTo": "2024-10-31"}
UPDATED_IN_OCTOBER = {"updateDateFrom": "2024-10-01", "updateDateTo": "2024-10-31"}
UPDATED_YESTERDAY = {"updateDateFrom": "2024-11-18", "updateDateTo": "2024-11-18"}


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("invoices created last month", CREATED_IN_OCTOBER),
        ("Last month, which invoices were modified?", UPDATED_IN_OCTOBER),
        ("paid invoices opened last month", CREATED_IN_OCTOBER),
        ("created last month and edited yesterday", CREATED_IN_OCTOBER | UPDATED_YESTERDAY),
        ("created and updated last month", CREATED_IN_OCTOBER | UPDATED_IN_OCTOBER),
        ("factures créées le mois dernier", CREATED_IN_OCTOBER),
        ("letzten Monat erstellt und gestern geändert", CREATED_IN_OCTOBER | UPDATED_YESTERDAY),
        ("invoices updated before 2024", {"updateDateTo": "2023-12-31"}),
        ("invoices not yet paid that were created last month", CREATED_IN_OCTOBER),
        ("invoices due tomorrow", {"dueDate": "2024-11-20"}),
        (
            "created after 3 May 2024 but before 9 June 2024",
            {"creationDateFrom": "2024-05-04", "creationDateTo": "2024-06-08"},
        ),
    ],
)
def test_the_words_choose_the_fields(text, values):
    filled = fill(text)
    assert (filled.status, filled.values) == ("resolved", values), filled.message
    Invoices.model_validate(filled.values)


@pytest.mark.parametrize(
    "text",
    ["invoices of last month", "created or updated last month", "Create a list for last month"],
)
def test_an_open_choice_fills_nothing_and_lists_the_candidates(text):
    filled = fill(text)
    assert (filled.status, filled.values) == ("ambiguous", {})
    assert filled.mentions[0].choices == (CREATED_IN_OCTOBER, UPDATED_IN_OCTOBER)
    assert "creationDateFrom/creationDateTo or updateDateFrom/updateDateTo" in filled.message


@pytest.mark.parametrize(
    ("text", "schema", "status", "words"),
    [
        ("all open invoices", Invoices, "no_date", "no date"),
        ("invoices due next month", Invoices, "failed", "dueDate takes one date"),
        ("created on 30 February 2024", Invoices, "failed", "gives no date"),
        ("invoices not updated last month", Invoices, "failed", "negated"),
        ("not touched or reviewed by anyone since March", Invoices, "failed", "negated"),
        ("invoices with no updates since June", Invoices, "failed", "negated"),
        ("created any day but yesterday", Invoices, "failed", "rules a date out"),
        ("die letzte Woche nicht erstellt wurden", Invoices, "failed", "negated"),
        ("check in sometime next week", STAY, "failed", "checkIn takes one date"),
        ("signed last week", fields("createdFrom", "createdTo"), "ambiguous", "do not settle"),
        ("created last month", fields("createdFrom"), "failed", "has an end"),
        ("cancelled yesterday", fields("createdFrom", "createdTo"), "ambiguous", "do not settle"),
    ],
)
def test_what_the_fields_cannot_say_is_not_sent(text, schema, status, words):
    filled = fill(text, schema)
    assert (filled.status, filled.values) == (status, {})
    assert words in filled.message


@pytest.mark.parametrize(
    ("text", "check_in", "check_out"),
    [
        ("check in Dec 30 and check out Jan 2", "2024-12-30", "2025-01-02"),
        ("check in on 3 March 2025 and check out on the 9th", "2025-03-03", "2025-03-09"),
        ("check in Friday, check out Monday", "2024-11-22", "2024-11-25"),
    ],
)
def test_an_end_with_no_year_follows_its_start(text, check_in, check_out):
    filled = fill(text, STAY)
    assert (filled.status, filled.values) == (
        "resolved",
        {"checkIn": check_in, "checkOut": check_out},
    )


@pytest.mark.parametrize(
    ("text", "schema", "words"),
    [
        ("created last month or updated yesterday", Invoices, "a call of its own"),
        ("Check in: 9 May 2025. Check out: 3 May 2025", STAY, "before it"),
    ],
)
def test_dates_that_do_not_go_together_fail(text, schema, words):
    filled = fill(text, schema)
    assert filled.status == "failed"
    assert words in filled.message


def test_two_dates_for_one_field_are_a_question():
    filled = fill("invoices due yesterday, and invoices due on 3 May 2024")
    assert filled.status == "ambiguous"
    assert "both belong in dueDate" in filled.message


@pytest.mark.parametrize(
    ("text", "schema", "values"),
    [
        (
            "due yesterday",
            fields("dueDate", type="string", description="As DD/MM/YYYY"),
            {"dueDate": "18/11/2024"},
        ),
        (
            "orders placed yesterday",
            fields("orderDate", "shipDate"),
            {"orderDate": "2024-11-18"},
        ),
        (
            "sales last month",
            fields("start_date", "end_date", type="string"),
            {"start_date": "2024-10-01", "end_date": "2024-10-31"},
        ),
        (
            "created last month",
            fields("created_after", "created_before"),
            {"created_after": "2024-09-30", "created_before": "2024-11-01"},
        ),
        (
            "changed since 1 March 2024",
            fields("updatedSince", "createdSince", type="string", format="date-time"),
            {"updatedSince": "2024-03-01T00:00:00+00:00"},
        ),
        (
            "charges of yesterday",
            {"properties": {"created": fields("gte", "lt", type="integer", format="unix-time")}},
            {"created": {"gte": 1731888000, "lt": 1731974400}},
        ),
        (
            "a room from 3 to 7 May 2025",
            fields("checkIn", "checkOut"),
            {"checkIn": "2025-05-03", "checkOut": "2025-05-07"},
        ),
        (
            "contracts whose end is in December 2024",
            fields("startDateFrom", "startDateTo", "endDateFrom", "endDateTo"),
            {"endDateFrom": "2024-12-01", "endDateTo": "2024-12-31"},
        ),
        (
            "what cleared yesterday",
            {
                "properties": {
                    "bookDate": {"format": "date", "description": "When it was booked"},
                    "valueDate": {"format": "date", "description": "When it cleared"},
                }
            },
            {"valueDate": "2024-11-18"},
        ),
    ],
)
def test_other_apis_spellings(text, schema, values):
    assert fill(text, schema).values == values


def test_the_output_form_applies():
    filled = fill("created last month", output=Output(format="%Y%m%d", exclusive_end=True))
    assert filled.values == {"creationDateFrom": "20241001", "creationDateTo": "20241101"}


@pytest.mark.parametrize(
    "schema",
    [
        {},
        fields("to", "from", "candidate", "dateFormat", type="string"),
        {"$ref": "#"},
        {"format": "date"},
        {"properties": {name: {"$ref": "#"} for name in "abcdefghij"}},
    ],
)
def test_a_schema_with_no_usable_date_field_is_refused(schema):
    with pytest.raises(ValueError, match="the schema has"):
        fill("today", schema)
