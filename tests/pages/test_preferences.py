import re

from django.test import Client


def test_language_and_time_zone_are_kept_and_used_at_once(people, browser_of):
    ada = people[0]
    form = {"language": "de", "time_zone": "Europe/Berlin"}
    page = browser_of(ada).post("/preferences/", form, follow=True)
    assert "Deine Einstellungen sind gespeichert." in page.text
    assert '<html lang="de">' in page.text
    assert ada.get("me/").json().items() >= {"name": "ada", **form}.items()


def test_an_unknown_time_zone_changes_nothing(people, browser_of):
    ada = people[0]
    page = browser_of(ada).post("/preferences/", {"language": "de", "time_zone": "Middle/Earth"})
    assert "Select a valid choice" in page.text
    assert ada.get("me/").json()["language"] == ""


def test_a_token_is_shown_once_and_works_until_it_is_revoked(people, browser_of):
    ada = people[0]
    client = browser_of(ada)
    page = client.post("/preferences/tokens/", {"name": "<b>my bot"})
    token = re.search(r'id="new-token" value="([^"]+)"', page.text)[1]
    program = Client(headers={"Authorization": f"Bearer {token}"})
    assert "no-store" in page["Cache-Control"]
    assert program.get("/api/v1/me/").json()["name"] == "ada"

    later = client.get("/preferences/").text
    assert token not in later
    assert "&lt;b&gt;my bot" in later

    client.post(f"/preferences/tokens/{ada.user.api_tokens.get(name='<b>my bot').pk}/revoke/")
    assert program.get("/api/v1/me/").status_code == 401


def test_a_token_needs_a_name(people, browser_of):
    ada = people[0]
    page = browser_of(ada).post("/preferences/tokens/", {"name": " "})
    assert "This field is required" in page.text
    assert ada.user.api_tokens.count() == 1


def test_nobody_can_revoke_anothers_token(people, browser_of):
    ada, ben = people[:2]
    page = browser_of(ben).post(f"/preferences/tokens/{ada.user.api_tokens.get().pk}/revoke/")
    assert page.status_code == 404
    assert ada.get("me/").status_code == 200


def test_a_tokens_scope_and_last_use_are_shown_and_their_number_is_limited(people, browser_of, settings):
    ada = people[0]
    settings.MAX_TOKENS = 2
    ada.get("me/")
    page = browser_of(ada).post("/preferences/tokens/", {"name": "board", "scope": "read"}).text
    assert ada.user.api_tokens.get(name="board").scope == "read"
    assert [page.count(words) for words in ("Last used on", "No use recorded")] == [1, 1]
    assert "You can have 2 tokens" in browser_of(ada).post("/preferences/tokens/", {"name": "more"}).text
    assert ada.user.api_tokens.count() == 2


def test_a_token_gets_a_lifetime_and_once_expired_takes_up_no_room(people, browser_of, settings, time):
    ada = people[0]
    settings.MAX_TOKENS = 2
    form = {"name": "bridge", "scope": "notices", "days": 7}
    assert "Select a valid choice" in browser_of(ada).post("/preferences/tokens/", form | {"days": -1}).text
    page = browser_of(ada).post("/preferences/tokens/", form).text
    assert [page.count(words) for words in ("Expires on 01/08/2025, 12:00", "Never expires")] == [1, 1]
    time.skip(7 * 86_400)
    page = browser_of(ada).post("/preferences/tokens/", {"name": "next"}).text
    assert [page.count(words) for words in ("Expired on 01/08/2025, 12:00", "Never expires")] == [1, 2]


def test_a_bot_shows_as_one_in_the_lists(people, browser_of):
    ada, ben, _, _ = people
    ada.open()
    assert "(Bot)" not in browser_of(ben).get("/games/open/").text
    browser_of(ada).post("/preferences/", {"time_zone": "UTC", "is_bot": "on"})
    assert "(Bot)" in browser_of(ben).get("/games/open/").text


def test_reloading_a_new_token_makes_no_second_one(people, browser_of):
    ada = people[0]
    client = browser_of(ada)

    def form():
        return {
            "name": "bot",
            "key": re.search(r'name="key" value="(\w+)"', client.get("/preferences/").text)[1],
        }

    sent, bots = form(), ada.user.api_tokens.filter(name="bot")
    assert 'id="new-token"' in client.post("/preferences/tokens/", sent).text
    again = client.post("/preferences/tokens/", sent, follow=True).text
    assert "was made already" in again
    assert 'id="new-token"' not in again
    assert bots.count() == 1

    bots.delete()
    client.post("/preferences/tokens/", sent)
    assert not bots.exists()
    assert 'id="new-token"' in client.post("/preferences/tokens/", sent | {"name": "other"}).text
    assert 'id="new-token"' in client.post("/preferences/tokens/", form()).text
