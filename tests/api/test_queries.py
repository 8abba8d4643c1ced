import re

from games.api.schema.document import document
from tests.support.local import LocalPlayer, ok, refusal, start_game


def test_every_list_and_every_query_refuses_what_it_does_not_know(people):
    asked = set()
    for address, methods in document()["paths"].items():
        for method, operation in methods.items():
            known = [each["name"] for each in operation.get("parameters", ()) if each["in"] == "query"]
            if not (known or operation["summary"].startswith("List ")):
                continue
            path = re.sub(r"{\w+}", "1", address.replace("{game}", "mad")).removeprefix("/api/v1/")
            answer = getattr(people[0], method)(f"{path}?colour=red")
            assert (*refusal(answer), answer.json()["field"]) == (400, "bad_request", "colour"), path
            named = answer.json()["text"].partition("This address takes")[2]
            assert set(re.findall(r"\w+", named)) == set(known or ["none"]), path
            asked.add(path)
    assert {"games/", "me/waiting/", "groups/1/people/", "games/1/preview/"} <= asked


def test_the_refusal_is_short_and_in_the_callers_language(db):
    text = LocalPlayer("eva", language="de").get(f"games/?limit=1&{'x' * 500}").json()["text"]
    assert text == f"Unbekannter Query-Parameter „{'x' * 40}“. Diese Adresse nimmt: cursor, limit."


def test_the_list_that_is_always_whole_can_be_paged_like_any_other(people):
    games = {start_game(people[:2]) for _ in range(2)}
    page = ok(people[0].get("me/waiting/?limit=1&cursor="))
    assert ({game["id"] for game in page["games"]}, page["next"]) == (games, None)
