"""The tutorial's pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from games.engine import PRESETS
from games.learn.tutorial.by_game import COURSES
from games.services import descriptions, variants
from games.text.variants import variant_title


@require_safe
def choose(request: HttpRequest) -> HttpResponse:
    courses = [(game, variant_title(PRESETS[game]), course) for game, course in COURSES.items()]
    return render(request, "tutorial/choose.html", {"courses": courses})


@require_safe
def tutorial(request: HttpRequest, game: str) -> HttpResponse:
    """Renders an empty board. Its script gets the lessons from the API."""
    if game not in COURSES:
        raise Http404
    context = {
        "game": game,
        "title": variant_title(PRESETS[game]),
        "course": COURSES[game],
        "to_play": (usual := variants.usual_of(game)) and descriptions.describe(usual.rules),
        "return_path": _return_path(request),
    }
    return render(request, "tutorial/tutorial.html", context)


def _return_path(request: HttpRequest) -> str:
    """Return the path that the learner came from, such as an invitation's, if it is on this site."""
    path = request.GET.get("next", "")
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, None) else ""
