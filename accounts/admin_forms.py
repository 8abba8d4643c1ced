"""The admin's forms for an account. They hold a new name to the same rules as sign-up does."""

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.names import check_new_name


class AddAccount(AdminUserCreationForm):
    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        check_new_name(name)
        return name


class ChangeAccount(UserChangeForm[User]):
    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if "username" in self.changed_data:
            check_new_name(name, self.instance)
        return name

    def clean_email(self) -> str:
        address: str = self.cleaned_data["email"]
        if not address or "email" not in self.changed_data:
            return address
        address = get_adapter().clean_email(address.lower())
        if EmailAddress.objects.filter(email=address, verified=True).exclude(user=self.instance).exists():
            raise ValidationError(_("Another account has this address."), "taken")
        return address
