"""Messengers and webhooks in the admin, to see whom the site calls, and to end that."""

from django.contrib import admin

from accounts.admin import NeverEdited
from games.community.notices.models import Destination


@admin.register(Destination)
class DestinationAdmin(NeverEdited, admin.ModelAdmin[Destination]):
    fields = list_display = ("service", "host", "added_by", "group", "game", "created", "off", "failure")
    list_filter = ("service", "off")
    search_fields = ("added_by__username", "host")
