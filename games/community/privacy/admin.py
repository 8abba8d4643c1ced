"""Removes django-allauth's page for authenticators, whose keys would let an admin sign in as anybody."""

import allauth.mfa.admin  # noqa: F401 (it has to be registered first)
from allauth.mfa.models import Authenticator
from django.contrib import admin

admin.site.unregister(Authenticator)
