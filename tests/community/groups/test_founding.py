from games.models import Group
from tests.support.local import LocalPlayer, ok


def test_a_new_group_is_private_and_its_link_lets_a_friend_in(db, client):
    ada, ben = LocalPlayer("ada"), LocalPlayer("ben")
    group = ok(ada.post("groups/", {"name": "Kitchen"}))
    assert (group["private"], group["organiser"], group["member_count"]) == (True, True, 1)
    assert ben.get(f"groups/{group['id']}/").status_code == 404
    assert client.post(group["invite_url"], {"name": "cem"}).status_code == 302
    client.force_login(ben.user)
    assert client.get(group["invite_url"]).status_code == 200
    assert client.post(group["invite_url"]).status_code == 302
    assert client.get("/groups/new/").status_code == 200
    assert client.post("/groups/new/", {"name": "Two"}, follow=True).status_code == 200
    assert Group.objects.get(name="Kitchen").members.count() == 3
