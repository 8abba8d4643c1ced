"""The page of a group's talk. It needs no script."""

import hashlib
import secrets

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.community.chat import muting, reading, writing
from games.community.chat.models import LONGEST_TEXT
from games.engine import Json
from games.models import Member
from games.pages.visitors import for_players, posted_by_player
from games.problems import Problem
from games.services import group_access, paging
from games.text.isolation import isolated

PAGE_SIZE = 30


def shown(member: Member, user: User, wanted: paging.Wanted) -> Json:
    """Return what the page and the panel show: some messages, and the form for another."""
    page = reading.read(member.group, user, wanted=wanted)
    form = {"key": secrets.token_hex(), "longest": LONGEST_TEXT}
    return {"group": member.group, "member": member, "user": user, "page": page} | form


@never_cache
@for_players
def page(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    member, refused = group_access.as_member(user, group_id), {}
    if request.method == "POST":
        text = request.POST.get("text", "")
        # A form that Back has brought again, with other words in it, is another message.
        key = hashlib.sha256(f"{request.POST.get('key') or secrets.token_hex()} {text}".encode()).hexdigest()
        try:
            writing.say_in_group(user, group_id, text, key)
        except Problem as problem:
            refused = {"problem": problem.text, "text": text}
        else:
            on_front = "front" in request.POST
            return redirect(f"{member.group.get_absolute_url()}#talk" if on_front else request.path)
    wanted = paging.Wanted(request.GET.get("cursor"), PAGE_SIZE)
    return render(request, "groups/talk/page.html", shown(member, user, wanted) | refused)


@posted_by_player
def delete(request: HttpRequest, user: User, group_id: int, message_id: int) -> HttpResponse:
    writing.delete_in_group(user, group_id, message_id)
    messages.success(request, _("The message is removed."))
    return redirect("group-talk", group_id)


@posted_by_player
def mute(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    """Mute the player whom the form names, or with `undo` hear them again."""
    group_access.as_member(user, group_id)
    name = request.POST.get("name", "")
    if "undo" in request.POST:
        muting.unmute(user, name)
    else:
        muting.mute(user, name)
        said = _("You have muted %(name)s, here and at every table. They aren't told.")
        messages.success(request, said % {"name": isolated(name)})
    return redirect("group-talk", group_id)
