"""The admin's forms for an account. They hold a new name to the same rules as sign-up does."""

from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm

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
