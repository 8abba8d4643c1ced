"""A request that leads nowhere is told what is true for its visitor, and where to go on."""

import pytest

from accounts.models import User
from tests.support.reading import words


@pytest.mark.parametrize(
    ("address", "page"),
    [
        ("/preferences/vacation/", "/preferences/"),
        ("/preferences/vacation/end/", "/preferences/"),
        ("/preferences/tokens/7/revoke/", "/preferences/"),
        ("/notices/browsers/7/remove/", "/notices/"),
        ("/games/quick/", "/games/"),
        ("/@ben/invite/7/", "/@ben/"),
        ("/admin/logout/", "/admin/"),
    ],
)
def test_an_address_that_only_takes_a_form_leads_to_its_page(people, browser_of, address, page):
    User.objects.update(is_staff=True)
    response = browser_of(people[0]).get(address, follow=True)
    assert (response.status_code, response.request["PATH_INFO"]) == (200, page)


def test_another_wrong_method_gets_a_page(db, client):
    response = client.post("/rules/")
    assert (response.status_code, response["Allow"]) == (405, "GET, HEAD")
    assert "To the front page" in response.text


def test_only_the_removed_player_can_tell_a_private_table_from_none(people, browser_of):
    ada, ben, cem, _ = people
    view = ada.open(seats=3, private=True)
    client, table = browser_of(ben), f"/games/{view['id']}/"
    client.get(view["invite"])
    client.post(f"{table}join/")
    assert ada.client.delete(f"/api/v1{table}seats/B/").status_code == 200
    for response in (client.get(table), client.post(f"{table}join/"), client.get(f"{table}rules/")):
        assert response.status_code == 403
        assert "The host has removed you" in response.text
    private, none = (browser_of(cem).get(path) for path in (table, "/games/999/"))
    assert (private.status_code, words(private.text)) == (404, words(none.text))
    assert "the table is private" in private.text


def test_a_token_that_is_revoked_twice(people, browser_of):
    client = browser_of(people[0])
    address = f"/preferences/tokens/{people[0].user.api_tokens.get().pk}/revoke/"
    client.post(address)
    page = client.post(address).text
    assert "revoked already" in page
    assert 'href="/preferences/#tokens"' in page


def test_a_suspended_player_is_like_none_but_for_whoever_has_blocked_them(people, browser_of):
    ada, ben, cem, _ = people
    browser_of(ada).post("/@ben/block/")
    User.objects.filter(pk=ben.user.pk).update(is_active=False)
    page = browser_of(ada).get("/@ben/").text
    assert "Your block stays" in page
    assert "suspended" not in page
    suspended, none = (browser_of(cem).get(path) for path in ("/@ben/", "/@nobody/"))
    assert (suspended.status_code, words(suspended.text)) == (404, words(none.text))


@pytest.mark.parametrize(
    ("address", "advice"),
    [
        ("/no-such-page/", "The address is wrong, or"),
        ("/club/best/poker/", "The address is wrong, or"),
        ("/invite/abc/", "its table is gone"),
        ("/notices/unsubscribe/abc/", "stop the mails"),
        ("/@nobody/", "The name may be mistyped"),
    ],
)
def test_what_is_no_table_is_not_called_private(people, browser_of, address, advice):
    response = browser_of(people[0]).get(address)
    assert response.status_code == 404
    assert advice in response.text
    assert "private" not in response.text
