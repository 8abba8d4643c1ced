from allauth.account.adapter import get_adapter
from allauth.account.fields import EmailField
from django import forms
from django.http import HttpRequest

from accounts.models import User, time_zone_choices


class SignupExtras(forms.Form):
    """Takes the browser's time zone from the page's script. One that we don't know is left out."""

    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def signup(self, request: HttpRequest, user: User) -> None:
        if self.cleaned_data["time_zone"] in dict(time_zone_choices()):
            user.time_zone = self.cleaned_data["time_zone"]
            user.save(update_fields=["time_zone"])


class AddressForm(forms.Form):
    email = EmailField(max_length=254)

    def clean_email(self) -> str:
        address: str = get_adapter().clean_email(self.cleaned_data["email"])
        return address
