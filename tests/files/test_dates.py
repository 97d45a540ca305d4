from datetime import UTC, date, datetime

import pytest

from tles.files import DateColumn, read_date


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-12-18", " 2024/12/18 ", "2024.12.18", "20241218", 20241218, 20241218.0),
        *("18/12/2024", "12/18/2024", "18-12-2024", "18.12.2024", "18. 12. 2024", "18.12.24"),
        *("18 Dec 2024", "December 18th, 2024", "Wed, 18 Dec 2024", "18-Dec-24", "12/18/24"),
        *(45644, "45644", "45644.0", date(2024, 12, 18), "18\xa0Dec\xa02024"),
    ],
)
def test_spellings_of_one_day(cell):
    assert read_date(cell) == date(2024, 12, 18)


@pytest.mark.parametrize(
    "cell",
    ["2024-12-18T18:00", "12/18/2024 6:00 PM", "18.12.2024 18:00", 45644.75, "18 Dec 2024 18:00"],
)
def test_a_time_is_kept(cell):
    assert read_date(cell) == datetime(2024, 12, 18, 18)


def test_an_offset_is_kept():
    assert read_date("Wed, 18 Dec 2024 18:00:00 +0100") == datetime(2024, 12, 18, 17, tzinfo=UTC)


@pytest.mark.parametrize(
    "cell",
    [
        *("Dec 2024", "18 Dec", "2024", "2024-02-30", "13/13/2024", "soon", "", True, 7, "1/2/3"),
        *("1734480000", "1734480000000", "18 Dec 2024 18:00 CST", "9" * 500, "2024-W51"),
    ],
)
def test_what_is_not_a_whole_date_is_refused(cell):
    with pytest.raises(ValueError, match="is not a whole date"):
        read_date(cell)


def test_an_ambiguous_date_names_its_readings_until_the_order_is_given():
    with pytest.raises(ValueError, match="'03/04/2024' could be 2024-03-04 or 2024-04-03"):
        read_date("03/04/2024")
    assert read_date("03/04/2024", "dmy") == date(2024, 4, 3)
    assert read_date("2024-03-04", "dmy") == date(2024, 3, 4)
    assert read_date("04/04/2024") == date(2024, 4, 4)
    with pytest.raises(ValueError, match="in the order dmy"):
        read_date("12/18/2024", "dmy")


@pytest.mark.parametrize(
    ("others", "expected"),
    [(["18/12/2024", None, "x"], date(2024, 4, 3)), (["12/18/2024"], date(2024, 3, 4))],
)
def test_the_rest_of_the_column_proves_the_order(others, expected):
    assert DateColumn(lambda: ["03/04/2024", *others]).read("03/04/2024") == expected


@pytest.mark.parametrize("others", [["05/06/2024"], ["18/12/2024", "12/18/2024"], ["2024-12-18"]])
def test_a_column_that_proves_nothing_is_not_guessed(others):
    with pytest.raises(ValueError, match="could be"):
        DateColumn(lambda: ["03/04/2024", *others]).read("03/04/2024")
