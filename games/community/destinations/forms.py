"""The fields that the forms of messengers and webhooks share."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise

from games.community.destinations.calling.addresses import LONGEST
from games.community.notices.models.destinations import LONGEST_NAME
from games.pages.forms import AS_TYPED


def pasted_field(label: StrPromise, help_text: StrPromise, *, required: bool = True) -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        required=required,
        max_length=LONGEST,
        widget=forms.TextInput(AS_TYPED),
    )


def name_field() -> forms.CharField:
    return forms.CharField(label=_("A name for it, if you like"), required=False, max_length=LONGEST_NAME)
