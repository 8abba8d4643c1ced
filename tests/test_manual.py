"""Whatever points into the manual, or out of it, leads somewhere, and its commands run as typed."""

import re
import shlex

import pytest
from django.core.management import call_command, get_commands, load_command_class

from tests.support.site import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
SOURCE_FOLDERS = ["accounts", "deploy", "examples", "games", "madsite", "templates", "tests", "tools"]


def anchors(page):
    """The ids that GitHub gives the page's headings."""
    headings = re.findall(r"^#+ (.+)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def exists(link, start):
    """Whether the link's file and anchor are there. `start` is the page or folder that it is relative to."""
    path, _, anchor = link.partition("#")
    target = (start if start.is_dir() else start.parent) / path if path else start
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text())
    assert [link for link in links if not exists(link, page)] == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"\| \[[^]]+\]\((docs/[^)]+)\)", (ROOT / "README.md").read_text())
    assert {ROOT / link for link in listed} == set((ROOT / "docs").rglob("*.md"))


def test_every_page_that_the_source_names_exists():
    files = [*ROOT.iterdir(), *(file for folder in SOURCE_FOLDERS for file in (ROOT / folder).rglob("*"))]
    named = {
        (str(file.relative_to(ROOT)), link)
        for file in files
        if file.is_file() and file.suffix != ".pyc"
        for link in re.findall(r"\bdocs/[\w/-]+\.md(?:#[\w-]+)?", file.read_text(errors="ignore"))
    }
    assert named
    assert {(file, link) for file, link in named if not exists(link, ROOT)} == set()


def commands(page):
    """The arguments of each `manage.py` that a page shows as a line of its own."""
    lines = re.findall(
        r"^    (?:\w+=\$\()?\.venv/bin/python manage\.py ([^|#\n]+)", page.read_text(), re.MULTILINE
    )
    return [shlex.split(line) for line in lines]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if page.stem != "CHANGELOG"], ids=lambda page: page.name
)
def test_every_command_runs_in_a_checkout_as_typed(page):
    """`make run` activates no environment, and many systems have no `python`."""
    assert (
        re.findall(r"(?:`|^    (?:\w+=[$\w]+ )*)(?:python|manage\.py) .*", page.read_text(), re.MULTILINE)
        == []
    )
    for name, *arguments in commands(page):
        load_command_class(get_commands()[name], name).create_parser("manage.py", name).parse_args(arguments)


def test_the_record_in_the_manual_verifies(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    call_command(*commands(ROOT / "docs/clients/records.md")[0])
    assert ": OK" in capsys.readouterr().out
