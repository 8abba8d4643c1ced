"""A group's own talk."""

from games.api.router import Call, Router
from games.community.chat import reading, writing
from games.community.chat.api import KEY, ChatInput, ChatQuery
from games.services import group_access

route = Router("groups")


@route("GET", "groups/<int:group_id>/talk/", query=ChatQuery, paged=True)
def get_group_talk(call: Call, group_id: int) -> reading.ChatPage:
    """Read a group's talk, as a member.

    The newest messages come first. With `after` it is what was written or removed since, oldest first.
    """
    group = group_access.as_member(call.player, group_id).group
    query = ChatQuery.read_query(call.request.GET)
    return reading.read(group, call.player, query.get("after"), call.wanted_page())


@route("POST", "groups/<int:group_id>/talk/", body=ChatInput, status=201, headers={"Idempotency-Key": KEY})
def say_in_group(call: Call, group_id: int) -> reading.ChatMessage:
    """Say something to a group.

    Refused with `not_member`, `rate_limited` or `key_reused`.
    """
    group_access.as_member(call.player, group_id)
    key = call.request.headers.get("Idempotency-Key")
    return reading.shown(writing.say_in_group(call.player, group_id, key=key, **ChatInput.read(call.body())))


@route("DELETE", "groups/<int:group_id>/talk/<int:message_id>/")
def delete_from_talk(call: Call, group_id: int, message_id: int) -> None:
    """Delete a message of a group's talk: your own, or as an organiser anybody's."""
    writing.delete_in_group(call.player, group_id, message_id)
