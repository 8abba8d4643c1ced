"""Tables as CSV files that a spreadsheet opens rightly in the reader's language."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

from django.http import HttpResponse
from django.utils.formats import get_format
from django.utils.http import content_disposition_header

Cell = str | int | float | None

_NO_WORD = re.compile(
    r"""
    [\W\d_]                     # A formula, a number, a date or a time: =A1, 007, 1-2.
    | (true|false|wahr|falsch)$
    | (jan|feb|m[aä]r|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]*\W*\d
    """,
    re.IGNORECASE | re.VERBOSE,
)


def download(name: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> HttpResponse:
    """Answer with the file `name`.csv. Pass numbers as numbers, since every string is kept as text.

    Where a comma marks decimals, spreadsheets split at semicolons. Excel needs the BOM to read umlauts.
    """
    point, text = get_format("DECIMAL_SEPARATOR"), StringIO()
    writer = csv.writer(text, delimiter=";" if point == "," else ",")
    writer.writerows([_written(cell, point) for cell in row] for row in (header, *rows))
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.csv")}
    return HttpResponse(text.getvalue().encode("utf-8-sig"), "text/csv; charset=utf-8", headers=headers)


def _written(cell: Cell, point: str) -> Cell:
    if isinstance(cell, float):
        return f"{cell:.2f}".replace(".", point)
    if not isinstance(cell, str):
        return cell
    # A spreadsheet that splits at the other language's separator would begin a cell after it.
    cell = re.sub(r"(?<=[,;\t\r\n])(?=[\s\"]*[=+\-@])", "'", cell)
    return f"'{cell}" if _NO_WORD.match(cell) else cell
