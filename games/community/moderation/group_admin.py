"""The admin's list of players' groups, and its pages that erase a group's texts or delete it."""

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.html import format_html
from django.utils.translation import gettext, gettext_lazy

from games.community.moderation import group_texts, groups
from games.community.moderation.admin_parts import ReadOnly, confirm, permitted, quoted
from games.models import Group

PERMISSION = "moderation.moderate_group"


class GroupAdmin(ReadOnly, admin.ModelAdmin[Group]):
    list_display = ("name", "private", "size", "created")
    list_filter = ("private",)
    search_fields = ("name", "about")
    fields = ("texts", "private", "organisers", "size", "created")
    show_facets = admin.ShowFacets.NEVER
    ordering = ("-pk",)
    view_on_site = False

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return request.user.has_perm(PERMISSION)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        return super().get_queryset(request).annotate(size=Count("members"))

    @admin.display(description=gettext_lazy("members"), ordering="size")
    def size(self, group: Group) -> int:
        return int(vars(group)["size"])

    @admin.display(description=gettext_lazy("organisers"))
    def organisers(self, group: Group) -> str:
        return quoted("\n".join(each.username for each in groups.organisers(group)))

    @admin.display(description=gettext_lazy("texts"))
    def texts(self, group: Group) -> str:
        return quoted("\n".join(each.words for each in group_texts.of(group)))


def erase_texts(request: HttpRequest, pk: int) -> HttpResponse:
    user, group = permitted(request, PERMISSION), get_object_or_404(Group, pk=pk)
    choices = [
        (each.key, format_html("<span>{}: <bdi>{}</bdi></span>", each.label, each.words))
        for each in group_texts.of(group)
    ]
    errors = {
        "required": gettext("Tick at least one text."),
        "invalid_choice": gettext("One of these texts has gone in the meantime. Check the others."),
    }
    keys = forms.MultipleChoiceField(
        label=gettext("Texts"), choices=choices, widget=forms.CheckboxSelectMultiple, error_messages=errors
    )
    return confirm(
        request,
        lambda keys: groups.erase_texts(user, pk, keys),
        {"keys": keys},
        title=gettext("Erase texts of this group?"),
        subject=group,
        effect=gettext(
            "The description is emptied, and any other text gives way to a number. Games and standings stay. "
            "Members can write new texts. Reports keep their copy."
        ),
        button=gettext("Erase the ticked texts"),
        done=gettext("The texts are erased."),
    )


def delete_group(request: HttpRequest, pk: int) -> HttpResponse:
    user, group = permitted(request, PERMISSION), get_object_or_404(Group, pk=pk)
    return confirm(
        request,
        lambda: groups.delete(user, pk),
        title=gettext("Delete this group?"),
        subject=group,
        quote=group.about,
        effect=gettext(
            "Its standings, seasons, cups, game nights, talk and variants are deleted with it. Its games "
            "stay, and belong to no group. This is final. Reports keep their copy."
        ),
        button=gettext("Delete the group"),
        done=gettext("The group is deleted."),
    )
