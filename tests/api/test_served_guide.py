import re
from html import unescape
from urllib.parse import urldefrag, urljoin

import pytest

from games.api.guide import files, rendering
from tests.support.site import ROOT

GUIDE = "/api/docs/clients/api/"


def article(client, address):
    return re.search(r"<article.*</article>", client.get(address).text, re.DOTALL)[0]


def test_every_link_from_the_reference_on_leads_somewhere(client, db):
    fetched, links = {}, ["/api/docs/"]
    while links:
        address, anchor = urldefrag(links.pop())
        if address not in fetched:
            answer = client.get(address)
            assert answer.status_code == 200, address
            fetched[address] = answer.text
            if "text/html" in answer["Content-Type"]:
                main = answer.text.partition("<main>")[2].partition("</main>")[0]
                found = map(unescape, re.findall(r'<a [^>]*?href="(?!https:)([^"]*)"', main))
                links += [urljoin(address, link) if link else "/empty-link/" for link in found]
        assert not anchor or f' id="{anchor}"' in fetched[address], (address, anchor)
    assert {
        f"/api/docs/clients/{page.stem}/" for page in (ROOT / "docs/clients").glob("*.md")
    } <= fetched.keys()
    assert {"/api/docs/changelog/", "/api/docs/players/playing/", "/api/v1/schema/"} <= fetched.keys()
    for example in (ROOT / "examples").glob("*.*"):
        assert fetched[f"/api/docs/examples/{example.name}"] == example.read_text()


def test_the_commands_of_the_guide_name_this_site(client, db, settings):
    settings.SITE_URL = "https://cards.example"
    guide = article(client, GUIDE)
    assert "https://cards.example/api/v1/guests/" in guide
    assert "wss://cards.example/ws/v1/games/1/" in guide
    assert "127.0.0.1:8000" not in guide
    assert "http://127.0.0.1:8000" in article(client, "/api/docs/operators/settings/")


def test_the_guide_links_to_the_reference(client, db):
    assert '<a href="/api/docs/"><code>/api/docs/</code></a>' in article(client, GUIDE)


def test_what_a_page_makes_of_its_markdown(monkeypatch):
    text = (
        "# A `b`\n\n## Twice\n\n## Twice\n\n[cases](../../tests/cases) <script> [up](../players/rules.md#mad)"
    )
    monkeypatch.setattr(files, "text", lambda file: text)
    page = rendering.page(f"{files.GUIDE}made-up.md", "")
    assert (page.title, [each.anchor for each in page.sections]) == ("A b", ["twice", "twice-1"])
    assert '<p>cases &lt;script&gt; <a href="/api/docs/players/rules/#mad">up</a></p>' in page.html


def test_the_cells_of_a_wide_table_name_their_columns(client, db):
    cells = re.findall(r'<td data-column="([^"]*)">(.*?)</td>', article(client, GUIDE))
    assert {("Close code", "4400"), ("reconnect", "yes"), ("live", "40 s")} <= set(cells)


@pytest.mark.parametrize(
    "name", ["nothing/", "clients/", "examples/../manage.py", "../pyproject.toml", "examples/bot.py/", "%00/"]
)
def test_nothing_else_is_served(client, db, name):
    answer = client.get(f"/api/docs/{name}")
    assert (answer.status_code, answer["Content-Type"]) == (404, "text/html; charset=utf-8")


def test_a_missing_slash_is_added(client, db):
    assert client.get(GUIDE.removesuffix("/")).url == GUIDE
