from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.api.responses import encode
from games.pages.visitors import for_players
from games.services import access
from games.services.views import lists, replays


def _file_name(game_id: int) -> str:
    return f"madsite-{game_id}.json"


@never_cache
@for_players
def replay(request: HttpRequest, user: User, game_id: int) -> HttpResponse:
    game = access.visible_game(user, game_id)
    names = game.vocabulary()
    labels = {replays.ALL: _("All hands open"), replays.PUBLIC: _("As a spectator")}
    labels |= {seat: _("As %(name)s saw it") % {"name": names[seat]} for seat in game.names()}
    context = {
        "game": lists.summary(game, user),
        "viewpoints": [(each, labels[each]) for each in replays.viewpoints(game, user)],
        "secret_hash": game.secret_hash,
        "file_name": _file_name(game.pk),
    }
    return render(request, "replays/replay.html", context)


@never_cache
@for_players
def record(request: HttpRequest, user: User, game_id: int) -> HttpResponse:
    content = encode(replays.record(access.visible_game(user, game_id)))
    headers = {"Content-Disposition": content_disposition_header(True, _file_name(game_id))}
    return HttpResponse(content, content_type="application/json", headers=headers)
