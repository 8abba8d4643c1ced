"""What pages for visitors need to know of guests."""

from django import template
from django.http import HttpRequest

from accounts import guest_logins
from accounts.models import User
from games.pages.guests import NameForm, why_unwelcome

register = template.Library()


@register.simple_tag
def name_form(request: HttpRequest) -> NameForm | None:
    """Return the form for a game against the computer, if this visitor can have one as a guest."""
    return None if request.user.is_authenticated or why_unwelcome() else NameForm(request)


@register.simple_tag
def kept_guests(request: HttpRequest) -> list[User]:
    return [guest for guest in guest_logins.kept(request) if guest.is_active]
