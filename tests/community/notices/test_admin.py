from games.community.notices.models import Notice
from tests.community.notices.support import change, signed_in, start


def test_the_admin_shows_notices_but_no_endpoint_and_no_due_time(people, push_service):
    browser = push_service.browser(people[0])
    start(people[:2])
    people[0].act(people[0].open()["id"], "invitations", {"name": "ben"})
    change(people[3], is_staff=True, is_superuser=True)
    admin = signed_in(people[3])
    for model in ("notice", "subscription", "invitation"):
        page = admin.get(f"/admin/notices/{model}/").text
        assert ">ada<" in page
        assert browser.endpoint not in page
    assert "Attempts" in admin.get(f"/admin/notices/notice/{Notice.objects.first().pk}/change/").text
    assert admin.get("/admin/notices/notice/?channel__exact=mail").status_code == 200
    assert admin.get("/admin/notices/notice/?due__gt=2025-01-01").status_code == 400


def test_an_admin_sees_no_notice_of_their_own_opponent(people):
    """Whether one was sent or dropped tells who was at the table."""
    change(people[1], is_staff=True, is_superuser=True)
    start(people[:2])
    start(people[2:])
    admin, opponents = signed_in(people[1]), people[0].user.notices.first()
    page = admin.get("/admin/notices/notice/").text
    assert (">ada<" in page, ">cem<" in page) == (False, True)
    assert admin.get(f"/admin/notices/notice/{opponents.pk}/change/").status_code == 302
