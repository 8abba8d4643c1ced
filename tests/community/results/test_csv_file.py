import csv

import pytest
from django.utils import translation

from games.community.results import csv_file


def cell_for(name):
    text = csv_file.download("list", ["Name"], [[name]]).content.decode("utf-8-sig")
    return list(csv.reader(text.splitlines()))[1][0]


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+49", "-x", "@ada", "\tx", " =1", "\uff1d1", "007", "1-2", "1e5", "TRUE", "Mai 5", "'a"],
)
def test_what_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert cell_for(name) == f"'{name}"


@pytest.mark.parametrize("name", ["ada", "Jürgen", 'Al "Ace", Jr.', "Jan", "Anna-Lena", "R2D2"])
def test_other_names_stay_as_they_are(name):
    assert cell_for(name) == name


def test_no_formula_begins_after_the_other_separator():
    assert cell_for("a;=1+1") == "a;'=1+1"


@pytest.mark.parametrize(("language", "line"), [("en", "Jörg,3,66.67,"), ("de", "Jörg;3;66,67;")])
def test_the_file_suits_the_readers_spreadsheet(language, line):
    with translation.override(language):
        answer = csv_file.download("list", ["Name"], [["Jörg", 3, 200 / 3, None]])
    assert answer.content == f"\ufeffName\r\n{line}\r\n".encode()
    assert answer["Content-Disposition"] == 'attachment; filename="list.csv"'
