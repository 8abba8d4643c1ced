"""What follows from a real SMTP server's "no"."""

import pytest

from games.community.notices.models import Notice
from games.community.notices.sending.smtp_replies import Reply
from tests.accounts.conftest import set_mail_server  # noqa: F401
from tests.community.notices.support import DAY, HOUR, change, later, signed_in, start, troubles
from tests.support.local import ok

ADDRESS = "ada@example.org"


def wait_for_ada(people, time):
    game = start(people[:2], clock={"turn": 14 * DAY})
    later(time, HOUR)
    return game


def outcome(game):
    return Notice.objects.get(game=game, topic="waited", channel="mail").outcome


@pytest.mark.parametrize(
    ("answer", "means"),
    [
        ("550 5.1.1 <relay@example.org>: User unknown in relay recipient table", "address"),
        ("550 <sender@example.org>: No such box", "address"),
        ("550 5.2.1 The account is disabled", "address"),
        ("552 5.2.2 Mailbox full", "mail"),
        ("554 5.7.1 Looks like spam", "mail"),
        ("450 4.2.0 Greylisted", "later"),
        ("530 5.7.0 Must issue a STARTTLS command first", "later"),
        ("554 5.7.1 <ada@example.org>: Relay access denied", "later"),
        ("554 5.7.1 <ada@example.org>: Recipient address rejected: Access denied", "later"),
        ("554 5.7.1 Client host [192.0.2.1] blocked", "later"),
        ("553 5.7.1 <madsite@localhost>: Sender address rejected: not owned by user", "later"),
        ("550 SMTP AUTH is required, or authenticate first", "later"),
        ("550 5.4.5 Daily user sending limit exceeded", "later"),
        ("550 5.7.26 This mail fails the checks", "later"),
    ],
)
def test_a_reply_is_about_the_address_or_the_mail_or_can_pass(answer, means):
    reply = Reply(int(answer[:3]), answer[4:], to_address=True)
    assert ("later" if not reply.is_final else "address" if reply.is_about_the_address else "mail") == means


def test_a_refused_address_is_tried_once_and_its_owner_is_shown(people, time, smtp, caplog):
    smtp.answers[ADDRESS] = f"550 5.1.1 <{ADDRESS}> is unknown"
    first, second = wait_for_ada(people, time), wait_for_ada(people, time)
    later(time, DAY)
    assert (smtp.callers, outcome(first), outcome(second)) == (1, "refused", "unwanted")
    assert (troubles(people[0]), troubles(people[1])) == ([("mail", "stopped")], [])
    assert not ok(people[0].get("me/notices/"))["reachable_by_mail"]
    for path in ("/", "/games/", "/notices/"):
        page = signed_in(people[0]).get(path).text
        assert f"refused the address {ADDRESS} (550 5.1.1)" in page
        assert "Mails go to" not in page
    assert ADDRESS not in caplog.text


@pytest.mark.parametrize(
    "mend",
    [
        lambda ada: change(ada, email="new@example.org"),
        lambda ada: ok(ada.patch("me/notices/", {"try_again": True})),
        lambda ada: signed_in(ada).post("/notices/", {"try_again": ""}),
    ],
    ids=["new address", "API", "page"],
)
def test_mail_goes_on_once_the_player_has_acted(people, time, smtp, mend):
    smtp.answers[ADDRESS] = "550 5.1.1 Unknown"
    wait_for_ada(people, time)
    smtp.answers.clear()
    mend(people[0])
    assert troubles(people[0]) == []
    assert outcome(wait_for_ada(people, time)) == "sent"


def test_a_refused_mail_is_given_up_and_the_next_is_tried(people, time, smtp):
    smtp.answer_to_data = "554 5.7.1 Looks like spam"
    game = wait_for_ada(people, time)
    later(time, DAY)
    assert (smtp.callers, outcome(game), troubles(people[0])) == (1, "refused", [("mail", "refused")])
    smtp.answer_to_data = "250 OK"
    assert outcome(wait_for_ada(people, time)) == "sent"
    assert troubles(people[0]) == []


@pytest.mark.parametrize("answer", ["450 4.2.0 Try later", "554 5.7.1 Relay access denied"])
def test_what_can_pass_loses_nothing_and_blames_nobody(people, time, smtp, answer):
    smtp.answers[ADDRESS] = answer
    game = wait_for_ada(people, time)
    later(time, 4 * DAY)
    assert troubles(people[0]) == [("mail", "delayed")]
    assert "reach you" not in signed_in(people[0]).get("/").text
    smtp.answers.clear()
    later(time, HOUR)
    assert (outcome(game), troubles(people[0])) == ("sent", [])


@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_an_invitation_outlasts_a_refused_login(people, time, set_mail_server, scheme, caplog):  # noqa: F811
    provider = set_mail_server(scheme=scheme)
    right, provider.password = provider.password, "changed"
    people[1].act(people[1].open(pace="correspondence")["id"], "invitations", {"name": "ada"})
    later(time, HOUR)
    later(time, 4 * DAY)
    assert (provider.mails, troubles(people[0])) == ([], [("mail", "delayed")])
    assert "535" in caplog.text
    assert right not in caplog.text
    assert "/unsubscribe/" not in caplog.text
    provider.password = right
    later(time, HOUR)
    [text] = provider.to(ADDRESS)
    assert "ben invites you to play." in text
    assert troubles(people[0]) == []
