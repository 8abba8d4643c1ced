"""django-allauth's page for authenticators shows their keys, with which an admin could sign in as anybody."""

import allauth.mfa.admin  # noqa: F401 (it has to be registered first)
from allauth.mfa.models import Authenticator
from django.contrib import admin

admin.site.unregister(Authenticator)
