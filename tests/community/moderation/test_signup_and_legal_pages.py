"""Who may sign up, and the imprint and privacy pages."""

import pytest
from django.test import Client

from accounts.models import User
from games.community.moderation import signup
from games.community.moderation.models import LegalPage, SignUpCode
from tests.support.local import ok


@pytest.fixture
def invite_only(admin_user):
    signup.switch(admin_user, invite_only=True)


def signs_up(name, **more):
    form = {"username": name, "email": f"{name}@example.org", "password1": "a good password", **more}
    response = Client().post("/accounts/signup/", form)
    made = User.objects.filter(username=name).exists()
    assert response.status_code == (302 if made else 200)
    return made


def brought(path):
    return Client().get(path).context["form"]["invitation"].value()


def test_the_switch_shuts_and_opens_the_door(admin_client, client):
    for _twice in range(2):
        admin_client.post("/admin/moderation/signup/", {"invite_only": "True"})
    assert "Ask a player for the invite link" in client.get("/accounts/signup/").text
    assert not signs_up("eve")
    assert not signs_up("eve", invitation="ä guess")
    form = admin_client.get("/admin/moderation/signup/").context["form"]
    admin_client.post("/admin/moderation/signup/", {"invite_only": form["invite_only"].value()})
    assert signs_up("eve")


@pytest.mark.usefixtures("invite_only")
def test_a_tables_link_lets_one_in_until_the_start(people):
    table = people[0].open(seats=2)
    code = table["invite"].split("/")[-2]
    assert f"/accounts/signup/?next=/invite/{code}/" in Client().get(f"/invite/{code}/").text
    assert brought(f"/accounts/signup/?next=/invite/{code}/") == code
    assert signs_up("eve", invitation=table["invite"])
    ok(people[1].act(table["id"], "join"))
    assert not signs_up("fay", invitation=code)


@pytest.mark.usefixtures("invite_only")
def test_a_code_is_used_up_only_by_an_account_and_expires(time):
    code, old = SignUpCode.objects.create(uses_left=2), SignUpCode.objects.create()
    assert brought(code.url) == code.code
    assert not signs_up("eve", invitation=code.code, password1="1")
    assert signs_up("eve", invitation=f" {code.code.upper()} ")
    assert signs_up("fay", invitation=code.url)
    assert not signs_up("gus", invitation=code.code)
    time.skip(14 * 24 * 3600)
    assert not signs_up("gus", invitation=old.code)


@pytest.mark.usefixtures("invite_only")
def test_two_people_cannot_share_a_codes_last_use(monkeypatch):
    code, clean = SignUpCode.objects.create(), signup.SignupForm.clean_invitation

    def overtaken(form):
        cleaned = clean(form)
        SignUpCode.objects.update(uses_left=0)
        return cleaned

    monkeypatch.setattr(signup.SignupForm, "clean_invitation", overtaken)
    assert not signs_up("eve", invitation=code.code)


@pytest.mark.usefixtures("invite_only")
def test_a_name_that_is_taken_meanwhile_is_refused_and_costs_no_use_of_the_code(monkeypatch):
    code, set_password = SignUpCode.objects.create(), User.set_password

    def overtaken(user, password):
        User.objects.get_or_create(username="tom")
        set_password(user, password)

    monkeypatch.setattr(User, "set_password", overtaken)
    assert not signs_up("t0m", invitation=code.code)
    assert signs_up("eve", invitation=code.code)


def test_a_legal_page_is_linked_once_filled_and_stays_text(admin_client, client):
    assert client.get("/imprint/").status_code == 404
    assert "/imprint/" not in client.get("/").text
    path = f"/admin/moderation/legalpage/{LegalPage.objects.get(kind='imprint').pk}/change/"
    text = (
        "Ada <script>alert(1)</script>\r\nMain Street 1\r\n\r\n# <i>Contact</i>\r\n"
        'ada@example.org, https://example.org/a?b=1 javascript:alert(1) https://example.org/"onclick="x'
    )
    admin_client.post(path, {"text_en": text})
    front = client.get("/").text
    assert ('href="/imprint/"' in front, "/privacy/" in front) == (True, False)

    page = client.get("/imprint/", headers={"Accept-Language": "de"}).text
    assert '<article lang="en">' in page
    assert "<p>Ada &lt;script&gt;alert(1)&lt;/script&gt;<br>Main Street 1</p>" in page
    assert "<h2>&lt;i&gt;Contact&lt;/i&gt;</h2>" in page
    assert 'href="mailto:ada@example.org"' in page
    assert 'href="https://example.org/a?b=1"' in page
    assert 'href="javascript' not in page
    assert '"onclick' not in page
    admin_client.post(path, {"text_en": text, "text_de": "Hauptstraße 1"})
    assert "Hauptstraße 1" in client.get("/imprint/", headers={"Accept-Language": "de"}).text
