"""The admin's lists of reports, messages and so on. What changes anything is in `admin_pages`."""

from typing import Any, cast

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.community.chat.models import Message
from games.community.moderation import admin_pages
from games.community.moderation.admin_parts import ReadOnly, brief, quoted
from games.community.moderation.group_admin import GroupAdmin
from games.community.moderation.models import Guests, LegalPage, Report, SignUp, SignUpCode, Suspension
from games.models import Group

AROUND = 5
"""How many messages a report shows before its own, and after it."""

admin.site.register(Group, GroupAdmin)


class OpenOrClosed(admin.SimpleListFilter):
    """Shows the open reports, unless the closed ones are asked for."""

    title = _("status")
    parameter_name = "show"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("closed", gettext("Closed reports"))]

    def choices(self, changelist: Any) -> Any:
        waiting, *rest = super().choices(changelist)
        return [{**waiting, "display": gettext("Open reports")}, *rest]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(closed__isnull=self.value() != "closed")


@admin.register(Report)
class ReportAdmin(ReadOnly, admin.ModelAdmin[Report]):
    list_display = ("__str__", "player", "reason", "excerpt", "reporter", "created")
    list_filter = (OpenOrClosed, "reason")
    list_select_related = ("player", "reporter")
    search_fields = ("player__username", "reporter__username")
    show_facets = admin.ShowFacets.NEVER
    ordering = ("-pk",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return super().get_queryset(request) & Report.for_admin(cast(User, request.user))

    def get_fields(self, request: HttpRequest, obj: Report | None = None) -> Any:
        fields = ["player", "reason", "copy", "remark", "reporter", "created", "game", "earlier"]
        if obj and obj.group_id:
            fields[fields.index("game")] = "group"
        if obj and obj.message_id and request.user.has_perm("chat.view_message"):
            fields.append("conversation")
        return [*fields, "closed", "closed_by", "outcome"] if obj and obj.closed else fields

    @admin.display(description=_("reported text"))
    def excerpt(self, report: Report) -> str:
        return brief(report.text)

    @admin.display(description=_("reported text"))
    def copy(self, report: Report) -> str:
        return quoted(report.text)

    @admin.display(description=_("comment"))
    def remark(self, report: Report) -> str:
        return quoted(report.comment) if report.comment else self.get_empty_value_display()

    @admin.display(description=_("other reports of this player"))
    def earlier(self, report: Report) -> int:
        return Report.objects.filter(player=report.player_id).exclude(pk=report.pk).count()

    @admin.display(description=_("the chat around it"))
    def conversation(self, report: Report) -> str:
        chat = cast(Message, report.message).neighbours.select_related("author")
        before = chat.filter(pk__lte=report.message_id).order_by("-pk")[: AROUND + 1]
        after = chat.filter(pk__gt=report.message_id).order_by("pk")[:AROUND]
        lines = [
            (
                "reported" if each.pk == report.message_id else "",
                each.author or "?",
                each.text or _("(removed)"),
            )
            for each in (*reversed(before), *after)
        ]
        line = '<div class="{}"><b><bdi>{}</bdi></b><p dir="auto">{}</p></div>'
        return format_html('<div class="quoted">{}</div>', format_html_join("", line, lines))


@admin.register(Message)
class MessageAdmin(ReadOnly, admin.ModelAdmin[Message]):
    list_display = ("__str__", "author", "excerpt", "time")
    list_select_related = ("author",)
    search_fields = ("author__username", "text")
    fields = ("game", "group", "author", "time", "whole")
    ordering = ("-pk",)

    @admin.display(description=_("text"))
    def excerpt(self, message: Message) -> str:
        return brief(message.text or gettext("(removed)"))

    @admin.display(description=_("text"))
    def whole(self, message: Message) -> str:
        return quoted(message.text or gettext("(removed)"))


@admin.register(Suspension)
class SuspensionAdmin(ReadOnly, admin.ModelAdmin[Suspension]):
    fields = list_display = ("user", "reason", "by", "created")
    list_select_related = ("user", "by")
    search_fields = ("user__username",)
    change_list_template = "moderation/suspensions.html"


@admin.register(LogEntry)
class LogAdmin(ReadOnly, admin.ModelAdmin[LogEntry]):
    fields = list_display = ("action_time", "user", "content_type", "object_repr", "action_flag", "what")
    list_select_related = ("user", "content_type")
    search_fields = ("user__username", "object_repr")

    @admin.display(description=_("what was done"))
    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message()


@admin.register(SignUp)
class SignUpAdmin(ReadOnly, admin.ModelAdmin[SignUp]):
    """Only a place in the admin's index for the switch."""

    def has_view_permission(self, request: HttpRequest, obj: SignUp | None = None) -> bool:
        return request.user.has_perm("moderation.switch_signup")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return admin_pages.switch_sign_up(request)


@admin.register(Guests)
class GuestsAdmin(SignUpAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return admin_pages.switch_guests(request)


@admin.register(SignUpCode)
class SignUpCodeAdmin(admin.ModelAdmin[SignUpCode]):
    list_display = ("__str__", "note", "link", "uses_left", "expires")

    def get_fields(self, request: HttpRequest, obj: SignUpCode | None = None) -> Any:
        return ["note", "uses_left", "expires", *(("code", "link") if obj else ())]

    def has_change_permission(self, request: HttpRequest, obj: SignUpCode | None = None) -> bool:
        return False

    @admin.display(description=_("link to send"))
    def link(self, code: SignUpCode) -> str:
        return format_html('<code class="to-copy">{}</code>', code.url)


@admin.register(LegalPage)
class LegalPageAdmin(admin.ModelAdmin[LegalPage]):
    HOW = _(
        "Plain text. An empty line starts a paragraph, and a line that begins with “# ” is a heading. "
        "Web and mail addresses become links. Saving publishes it, and the footer links to it "
        "unless both are empty."
    )
    list_display = ("__str__", "published")
    fieldsets = ((None, {"description": HOW, "fields": ("text_en", "text_de")}),)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: LegalPage | None = None) -> bool:
        return False

    def view_on_site(self, page: LegalPage) -> str | None:
        return page.get_absolute_url() if self.published(page) else None

    @admin.display(description=_("published"), boolean=True)
    def published(self, page: LegalPage) -> bool:
        return bool(page.text_en or page.text_de)
