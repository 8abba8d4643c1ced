"""Becoming a guest, and completing that account."""

from typing import Annotated, Any

from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts import guests
from accounts.mail import Outcome
from accounts.models import ApiToken
from accounts.password_forms import CompletionForm
from games.api.inputs import Input
from games.api.router import Call, Router
from games.engine.shapes import doc
from games.problems import Problem, bad_request
from games.services import access
from games.services.lobby import latecomers, new_guests, seating
from games.services.shapes import one_of


class VisitorCall(Call):
    authentication_classes = permission_classes = ()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        APIView.initial(self, request, *args, **kwargs)


route, for_visitors = Router("me"), Router("me", VisitorCall)


class GuestInput(Input):
    name = serializers.CharField(max_length=guests.LONGEST_NAME, help_text="Spaces become `_`.")
    invite = serializers.CharField(
        required=False, allow_null=True, help_text="The last part of an invite link, to sit down there."
    )
    take_seat = serializers.BooleanField(
        required=False, help_text="If the game of `invite` has started, take over a computer player's seat."
    )


class NewGuest(Struct):
    name: str
    token: Annotated[str, doc("It can play, and is the only way into the account. It is shown once.")]
    game: Annotated[int | None, doc("The `id` of the game at which `invite` has seated you.")]


@for_visitors("POST", "guests/", body=GuestInput, example={"name": "Ada"}, status=201)
def become_guest(call: Call) -> NewGuest:
    """Become a guest: an account with no password yet.

    A guest plays against the computer, and at unrated tables by invitation. Anything else gets
    `account_needed`. If `invite` gives no seat, no account is made. Problems: `name_taken`, `no_guests`,
    `already_started`, `not_found`, `rate_limited`.
    """
    asked = GuestInput.read(call.body())
    game = access.game_by_invite(asked["invite"]) if asked.get("invite") else None
    with new_guests.arriving(call.request._request, guests.as_name(asked["name"]), game) as guest:
        if game and game.started and asked.get("take_seat"):
            latecomers.take_seat(guest, game.pk, invite=game.invite_code)
        elif game:
            seating.join(guest, game.pk, game.invite_code)
        return NewGuest(guest.username, ApiToken.issue(guest), game.pk if game else None)


class CompletionInput(Input):
    password = serializers.CharField(trim_whitespace=False)
    email = serializers.CharField(
        required=False, help_text="Needed if the site sends mail, and ignored if it doesn't."
    )


class Completed(Struct):
    mail: Annotated[
        Annotated[str, one_of([outcome.value for outcome in Outcome])] | None,
        doc("What became of the mail that confirms the address. Null if the site sends none."),
    ]


@route("POST", "me/complete/", body=CompletionInput)
def complete_account(call: Call) -> Completed:
    """Complete a guest's account.

    It becomes an ordinary one, with all its games, and your token stays valid. Any other account gets
    `not_a_guest`.
    """
    asked = CompletionInput.read(call.body())
    if not call.player.is_guest:
        raise Problem("not_a_guest")
    form = CompletionForm(asked, guest=call.player)
    for field, errors in form.errors.items():
        raise bad_request(field, f"{field}: {errors[0]}")
    return Completed(guests.complete(call.request._request, call.player, **form.cleaned_data))
