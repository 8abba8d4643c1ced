"""The admin's pages that ask "are you sure?", and then call a service, which writes the log."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.chat import muting
from games.community.chat.models import Message
from games.community.moderation import reports, signup, suspensions
from games.community.moderation.admin_parts import back, confirm, permitted
from games.community.moderation.forms import note_field
from games.community.moderation.models import Report, SignUp, Suspension
from games.models import Game, Status, Variant
from games.models.variant import UNLISTED_HOMES
from games.problems import Problem
from games.workshop import removal


def close_report(request: HttpRequest, pk: int) -> HttpResponse:
    user = permitted(request, "moderation.close_report")
    report = get_object_or_404(Report.for_admin(user), pk=pk)
    return confirm(
        request,
        lambda outcome: reports.close(user, report, outcome),
        {"outcome": note_field(_("What was done"), _("Only admins will read it."))},
        title=_("Close this report?"),
        subject=report,
        quote=report.text,
        effect=_("It leaves the list of open reports. Nobody is told."),
        button=_("Close the report"),
        done=_("The report is closed."),
    )


def remove_message(request: HttpRequest, pk: int) -> HttpResponse:
    user, message = permitted(request, "chat.remove_message"), get_object_or_404(Message, pk=pk)
    return confirm(
        request,
        lambda: reports.remove_message(user, message),
        title=_("Remove this message?"),
        subject=message.author,
        quote=message.text,
        effect=_("It vanishes from the table at once, and can't be brought back. Reports keep their copy."),
        button=_("Remove the message"),
        done=_("The message is removed."),
    )


def remove_variant(request: HttpRequest, pk: int) -> HttpResponse:
    user = permitted(request, "moderation.remove_variant")
    variant = get_object_or_404(Variant, pk=pk, home__in=UNLISTED_HOMES)
    return confirm(
        request,
        lambda: reports.remove_variant(user, variant),
        title=_("Remove this variant?"),
        subject=removal.answerable_for(variant),
        quote="\n".join(removal.authors_words(variant.rules)),
        effect=_(
            "Its link stops working. Its title, its description and the words on its cards are erased, also "
            "in its games, which go on. This is final. Reports keep their copy, and players their copies."
        ),
        button=_("Remove the variant"),
        done=_("The variant is removed."),
    )


def choose_account(request: HttpRequest) -> HttpResponse:
    """Ask whom to suspend. A moderator may not see the list of accounts with their addresses."""
    user = permitted(request, "moderation.suspend_account")

    def go_on(name: str) -> HttpResponse:
        return redirect("suspend-account", muting.find_other(user, name, "name").pk)

    fields: dict[str, forms.Field] = {"name": forms.CharField(label=_("The player's name"), max_length=40)}
    return confirm(request, go_on, fields, title=_("Suspend an account"), button=_("Continue"))


def suspend_account(request: HttpRequest, pk: int) -> HttpResponse:
    user, player = permitted(request, "moderation.suspend_account"), get_object_or_404(User, pk=pk)
    try:
        suspensions.check(user, player)
    except Problem as problem:
        messages.error(request, problem.text)
        return redirect(back(request))
    return confirm(
        request,
        lambda reason: suspensions.suspend(user, player, reason),
        {"reason": note_field(_("Reason"), _("The player will read it."), required=True)},
        title=_("Suspend this account?"),
        subject=player,
        effect=_(
            "The player is shut out at once, leaves all open tables and gets no more notices. "
            "Computer players take their seats in running games. The suspension can be lifted."
        ),
        button=_("Suspend the account"),
        done=_("The account is suspended."),
    )


def lift_suspension(request: HttpRequest, pk: int) -> HttpResponse:
    user, suspension = permitted(request, "moderation.lift_suspension"), get_object_or_404(Suspension, pk=pk)
    return confirm(
        request,
        lambda: suspensions.lift(user, suspension),
        title=_("Lift this suspension?"),
        subject=suspension.user,
        quote=suspension.reason,
        effect=_("The player can sign in again, and take back their seats in games that are still running."),
        button=_("Lift the suspension"),
        done=_("The suspension is lifted."),
    )


def end_game(request: HttpRequest, pk: int) -> HttpResponse:
    user, game = permitted(request, "moderation.end_game"), get_object_or_404(Game, pk=pk)
    unstarted = _("The table hasn't started, so it is cleared away with its chat.")
    running = _(
        "The players are told that an admin ended it. Nobody wins, and it isn't rated. This is final."
    )
    return confirm(
        request,
        lambda why: reports.end_game(user, game, why),
        {"why": note_field(_("Reason"), _("Only admins will read it."))},
        title=_("End this game?"),
        subject=game,
        quote="\n".join(game.names().values()),
        effect=unstarted if game.status == Status.OPEN else running,
        button=_("End the game"),
        done=_("The game is ended."),
    )


def switch_sign_up(request: HttpRequest) -> HttpResponse:
    """Open or close sign-up. The form names its aim, so that sending it twice doesn't switch back."""
    user = permitted(request, "moderation.switch_signup")
    aim = forms.BooleanField(required=False, initial=not SignUp.needs_invite(), widget=forms.HiddenInput)
    if SignUp.needs_invite():
        title, button = _("Open sign-up to everybody?"), _("Open sign-up")
        effect = _("Sign-up is invite-only now. Once it is open, anybody who can reach the site can sign up.")
    else:
        title, button = _("Make sign-up invite-only?"), _("Make it invite-only")
        effect = _(
            "Anybody can sign up now. Afterwards it takes a sign-up code, or the invite link of a table "
            "that hasn't started. Existing accounts stay as they are."
        )
    return confirm(
        request,
        lambda invite_only: signup.switch(user, invite_only=invite_only),
        {"invite_only": aim},
        title=title,
        effect=effect,
        button=button,
        done=_("Sign-up has been switched."),
    )


def switch_guests(request: HttpRequest) -> HttpResponse:
    user, are_on = permitted(request, "moderation.switch_signup"), signup.guests_welcome().at_all
    if are_on:
        title, button = _("Turn guests off?"), _("Turn guests off")
        effect = _(
            "Visitors can play with only a name now. Afterwards they have to sign up. Those who are guests "
            "already keep their seats and games, but have to complete their account to begin another."
        )
    else:
        title, button = _("Turn guests on?"), _("Turn guests on")
        effect = _(
            "Visitors can then play with only a name: against the computer, and at unrated tables to which "
            "they are invited. While sign-up is invite-only, they need the link of a table."
        )
    return confirm(
        request,
        lambda takes_guests: signup.switch_guests(user, takes_guests=takes_guests),
        {"takes_guests": forms.BooleanField(required=False, initial=not are_on, widget=forms.HiddenInput)},
        title=title,
        effect=effect,
        button=button,
        done=_("Guests have been switched."),
    )
