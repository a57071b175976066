"""Pasted rows give one result however they were saved, or say what is unclear."""

import csv
import io
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.spreadsheets.cells import Cell
from ashneon.core.spreadsheets.reading import read_sheet

CLEAN = "Name\tPrice\nRope, long\t5\nŁom\t\n"


def sheet(text):
    return read_sheet(text, lambda heading: heading.lower() in ("name", "price"))


def values(text):
    top, rows = sheet(text)
    named = [dict(zip(map(str.lower, top.cells), row.cells, strict=True)) for row in rows]
    return [
        (cells["name"], cells.get("price", ""), row.fault)
        for cells, row in zip(named, rows, strict=True)
    ]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\t", ";").replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        'Name, Price\n"Rope, long", 5\nŁom,',
        'NAME,PRICE,\n"Rope, long",5,\nŁom,-,\n',
        f"\ufeffName\n\nOur list; of, things\t\n{CLEAN}",
        "\tPrice\tName\n\t\t\n1\t 5 \tRope,\xa0long\n\n\tPrice\tName\n2\tn/a\tŁom",
        "| Name | Price |\n|---|--:|\n| Rope, long | 5 |\n| Łom | |",
    ],
)
def test_every_spelling_gives_the_same_rows(text):
    assert values(text) == [("Rope, long", "5", ""), ("Łom", "", "")]


def test_one_column_keeps_its_commas_and_a_stray_quote_swallows_nothing():
    assert values('name\nRope, long\n"Betsy\nAxe') == [
        (name, "", "") for name in ("Rope, long", '"Betsy', "Axe")
    ]


def test_rows_that_do_not_fit_their_headings_say_so_by_their_line():
    rows = sheet('Title\n\nName,Price,Note\nA,1,"two\nlines"\nB,2,5,\nTools\nC,3,\n').rows
    assert [(row.number, row.fault[:14]) for row in rows] == [
        (4, ""),
        (6, "It has 4 cells"),
        (7, "It is not spli"),
        (8, ""),
    ]
    assert rows[0].cells[2] == "two\nlines"


def test_with_no_known_heading_the_first_wide_line_has_them():
    assert sheet("Our list\nWhat\tCost\nRope\t5\nAxe\tmuch").headings[:2] == (2, ["What", "Cost"])


@pytest.mark.parametrize("separator", "\t;,")
@pytest.mark.parametrize(
    ("written", "read"),
    [
        ('"Lucky" coin', '"Lucky" coin'),
        ('"Big" and "Small"', '"Big" and "Small"'),
        ('2" pipe', '2" pipe'),
        ('"two\nlines"', "two\nlines"),
        ('"\nlate start"', "late start"),
        ('"say ""when"""', 'say "when"'),
        ('"', "above"),
        ('""""', "above"),
    ],
)
def test_a_quotation_mark_keeps_to_its_cell(separator, written, read):
    rows = [
        ("Name", "Note", "Price"),
        ("above",) * 3,
        (written,) * 3,
        (written,) * 3,
        ("z", '"a\nb"', "1"),
    ]
    found = sheet("\n".join(map(separator.join, rows))).rows
    assert [row.cells for row in found[1:]] == [[read] * 3, [read] * 3, ["z", "a\nb", "1"]]


@given(
    st.lists(
        st.tuples(*[st.from_regex('[ab][ab",;\t\n]{0,5}[ab]', fullmatch=True)] * 2), max_size=4
    ),
    st.sampled_from("\t;,"),
)
def test_whatever_csv_writes_is_read_back(rows, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows([("Name", "Price"), *rows])
    read = [["".join(cell.split()) for cell in row.cells] for row in sheet(saved.getvalue()).rows]
    assert read == [["".join(cell.split()) for cell in row] for row in rows]


@pytest.mark.parametrize(
    ("text", "number"),
    [("2,5", "5/2"), (".5 KG", "1/2"), ("0,012", "3/250"), ("1\xa0200", "1200"), ("−3.0", "-3")],
)
def test_numbers_as_people_write_them(text, number):
    assert Cell("Weight", text).number("kg") == Fraction(number)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("1,250", "Write 1250 or 1,25."),
        ("1.000", "Write 1000 or 1."),
        ("1.255", "Write 1255 or 1.2550."),
        ("5-10", "Write one number."),
        ("2.5", "a whole number from 0 to 9999"),
        ("10000", "a whole number from 0 to 9999"),
    ],
)
def test_an_unclear_number_says_how_to_write_it(text, advice):
    with pytest.raises(Refusal) as caught:
        Cell("Price", text).whole(Span(0, 9999))
    assert f"“{text}” under “Price”" in str(caught.value)
    assert advice in str(caught.value)
