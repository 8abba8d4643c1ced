"""The account pages that only a site with a mail server has, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.accounts.mail_server import Provider, write_certificate
from tests.browser.axe import assert_accessible
from tests.browser.navigation import assert_no_sideways_scroll, follow
from tests.support.server_process import PASSWORD
from tests.support.site import Site

LONG = "a.very.long.address.for.a.small.phone@example.org"


@pytest.fixture
def mailing(tmp_path):
    certificate = write_certificate(tmp_path / "mail.pem")
    smtp = Provider(certificate, "smtps", "Bär")
    smtp.start()
    site = Site(tmp_path, MADSITE_SMTP_URL=smtp.url, SSL_CERT_FILE=str(certificate)).start()
    yield site, smtp
    site.kill()
    smtp.stop()


def test_from_a_refused_address_to_a_new_one(mailing, visit):
    site, smtp = mailing
    smtp.answers["typo@example.org"] = "550 5.1.1 Unknown"
    page = visit()

    def send(**fields):
        for name, value in fields.items():
            page.fill(f"[name={name}]", value)
        with page.expect_event("load"):
            page.press(f"[name={name}]", "Enter")

    def shows(text):
        expect(page.locator("main")).to_contain_text(text)
        assert_no_sideways_scroll(page)
        assert_accessible(page)

    page.goto(f"{site.url}/accounts/signup/")
    send(username="ada", email="typo@example.org", password1=PASSWORD)
    shows("refused this address")
    send(email=LONG)
    shows(f"sent a mail to {LONG}")
    page.goto(re.search(r"http\S+", smtp.to(LONG)[0])[0])
    follow(page.get_by_role("button", name="Confirm"))
    expect(page.locator(".account")).to_have_text("ada")
    page.goto(f"{site.url}/accounts/email/")
    send(email=f"new.{LONG}")
    send(password=PASSWORD)
    shows(f"new.{LONG} isn't confirmed yet")
    page.goto(f"{site.url}/accounts/password/reset/")
    send(email=LONG)
    shows("Check your mail")
