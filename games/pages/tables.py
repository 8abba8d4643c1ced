"""The ways to a table, and the table's own page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.models import User
from games.pages.forms import RELAXED_CLOCK, TableForm
from games.pages.visitors import for_players, refusal_page
from games.problems import Problem
from games.services import access, lists, tables, variants

QUICK_SEATS = 3


@for_players
def new_table(request: HttpRequest, user: User) -> HttpResponse:
    form = TableForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return redirect(tables.open_table(user, **form.terms()))
        except Problem as problem:
            form.add_error(problem.field if problem.field in form.fields else None, problem.text)
    return render(request, "pages/new_table.html", {"form": form})


@require_POST
@for_players
def quick_game(request: HttpRequest, user: User) -> HttpResponse:
    """Straight into a game against the computer."""
    game = tables.open_table(
        user,
        variant=request.POST.get("variant", variants.DEFAULT_VARIANT),
        seats=QUICK_SEATS,
        bots=QUICK_SEATS - 1,
        private=True,
        clock=RELAXED_CLOCK,
    )
    return redirect(game)


@never_cache
@for_players
def table(request: HttpRequest, user: User, game_id: int) -> HttpResponse:
    """An empty table. Its script gets everything else from the API."""
    game = access.visible_game(user, game_id)
    return render(request, "pages/table.html", {"game": lists.summary(game, user)})


@require_POST
@for_players
def join(request: HttpRequest, user: User, game_id: int) -> HttpResponse:
    return redirect(tables.join(user, game_id))


@never_cache
def invite(request: HttpRequest, code: str) -> HttpResponse:
    """Following a link takes no seat: joining says "ready", and may start the clock."""
    try:
        if isinstance(request.user, User):
            return redirect(access.accept_invite(request.user, code))
        game = access.game_by_invite(code)
    except Problem as problem:
        return refusal_page(request, problem)
    context = {"host": game.host, "variant": variants.describe(game.variant.rules), "status": game.status}
    return render(request, "pages/invite.html", context)
