"""Notices in the admin, to see why mail or push is stuck."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.admin import NeverEdited
from games.community.notices.models import Invitation, Notice, Subscription
from games.models import Seat


@admin.register(Notice)
class NoticeAdmin(NeverEdited, admin.ModelAdmin[Notice]):
    # `due` is left out: it can tell that an order is about to act, and admins play too.
    fields = list_display = (
        "user",
        "game",
        "group",
        "topic",
        "channel",
        "created",
        "attempts",
        "error",
        "outcome",
    )
    list_filter = ("channel", "topic", "outcome")
    search_fields = ("user__username",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Notice]:
        """Hide the notices of the admin's opponents, which tell who was present and who moved by hand."""
        shared = Q(game__in=Seat.objects.filter(user=request.user.pk).values("game"))
        return super().get_queryset(request).exclude(shared & ~Q(user=request.user.pk))

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup.removesuffix("__exact") in self.list_filter


@admin.register(Subscription)
class SubscriptionAdmin(NeverEdited, admin.ModelAdmin[Subscription]):
    fields = list_display = ("user", "created")
    search_fields = ("user__username",)


@admin.register(Invitation)
class InvitationAdmin(NeverEdited, admin.ModelAdmin[Invitation]):
    list_display = ("sender", "invitee", "game", "created")
    search_fields = ("sender__username", "invitee__username")
