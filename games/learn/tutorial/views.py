"""The tutorial's pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from games.learn.tutorial.courses import COURSES
from games.text import variant_texts


@require_safe
def choose(request: HttpRequest) -> HttpResponse:
    return render(request, "tutorial/choose.html", {"courses": COURSES})


@require_safe
def tutorial(request: HttpRequest, game: str) -> HttpResponse:
    """An empty board. Its script gets the lessons from the API."""
    if game not in COURSES:
        raise Http404
    context = {
        "game": game,
        "title": variant_texts(game)["title"],
        "lessons": COURSES[game],
        "way_back": _way_back(request),
    }
    return render(request, "tutorial/tutorial.html", context)


def _way_back(request: HttpRequest) -> str:
    """The invitation or the table that the learner came from, if it is a path of this site."""
    path = request.GET.get("next", "")
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, None) else ""
