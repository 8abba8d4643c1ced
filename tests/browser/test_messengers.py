"""Setting up a messenger and a webhook on a phone."""

import pytest
from playwright.sync_api import expect
from standardwebhooks import Webhook

from tests.community.destinations.stand_in import HANDLES, SECRET, StandIn


@pytest.fixture
def server():
    made = StandIn("discord")
    yield made
    made.stop()


def test_an_organiser_adds_a_chat_sees_why_it_fails_and_is_mentioned(site, visit, server):
    ada = site.player()
    page = visit(ada)
    page.goto(ada.post("groups/", {"name": "Thursdays"}).json()["url"])
    page.get_by_role("link", name="Add a messenger").tap()
    page.get_by_role("link", name="Discord").tap()
    page.get_by_label("Webhook address").fill(f"{server.url}/channels/1/2")
    page.get_by_role("button", name="Add and test").tap()
    expect(page.get_by_text("That is no webhook of Discord.")).to_be_visible()

    server.answer = 404, {"message": "Unknown Webhook"}
    page.get_by_label("Webhook address").fill(server.address["url"])
    page.get_by_role("button", name="Add and test").tap()
    expect(page.locator("#state")).to_contain_text("The server refused the message. (404 Unknown Webhook)")
    expect(page.get_by_role("button", name="Turn on")).to_be_visible()
    assert SECRET not in page.content()

    server.recover()
    page.get_by_label("Your handle").fill(HANDLES["discord"])
    page.get_by_role("button", name="Save the handle").tap()
    expect(page.get_by_text("Your handle is saved.")).to_be_visible()
    page.get_by_role("button", name="Send a test").tap()
    expect(page.locator("#state")).to_contain_text("The last test has arrived.")
    expect(page.get_by_role("button", name="Turn off")).to_be_visible()
    assert server.messages()[-1].rings == {HANDLES["discord"]}

    page.locator("summary").tap()
    page.get_by_role("button", name="Remove for good").tap()
    expect(page.get_by_text("The messenger is removed")).to_be_visible()


def test_a_webhook_shows_its_secret_and_its_deliveries(site, visit, server):
    page = visit(site.confirmed_login(two_factor=False)[0])
    page.goto(f"{site.url}/notices/")
    page.get_by_role("link", name="Add a webhook").tap()
    page.get_by_label("Address").fill(server.url)
    page.get_by_role("button", name="Add the webhook").tap()
    secret = page.locator("#secret").input_value()
    page.get_by_role("link", name="Go on to the webhook").tap()
    page.get_by_role("button", name="Send a test").tap()
    expect(page.locator("#deliveries")).to_contain_text("Delivered")
    [call] = server.calls
    assert Webhook(secret).verify(call.body, call.headers)["type"] == "test"
