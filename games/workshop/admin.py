"""The list of variants, and the addresses of the workshop's pages in the admin."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from games.models import Stage, Variant
from games.workshop import history
from games.workshop.pages import editing, files, trials
from games.workshop.pages.base import can_delete, render_page, require, title_of

CHANGES_A_PAGE = 20


class StageFilter(admin.SimpleListFilter):
    title = _("state")
    parameter_name = "stage"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return list(Stage.choices)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Variant]) -> QuerySet[Variant]:
        if not self.value():
            return queryset
        return queryset.filter(pk__in=[each.pk for each in queryset if each.stage == self.value()])


@admin.register(Variant)
class VariantAdmin(admin.ModelAdmin[Variant]):
    list_display = ("title", "stage", "address", "origin", "cards", "seats")
    list_filter = (StageFilter,)
    actions = ("publish", "retire")
    show_facets = admin.ShowFacets.NEVER
    change_list_template = "workshop/list.html"

    class Media:
        css = {"all": ("workshop/workshop.css",)}  # noqa: RUF012

    @admin.display(description=_("title"))
    def title(self, variant: Variant) -> str:
        return title_of(variant)

    @admin.display(description=_("state"))
    def stage(self, variant: Variant) -> str:
        return render_to_string("workshop/parts/stage.html", {"variant": variant})

    @admin.display(description=_("Name in addresses"))
    def address(self, variant: Variant) -> str:
        return variant.name

    @admin.display(description=_("based on"))
    def origin(self, variant: Variant) -> str:
        return str(_("is a preset")) if variant.is_preset else variant.rules.based_on

    @admin.display(description=_("Cards"))
    def cards(self, variant: Variant) -> int:
        return len(variant.rules.cards())

    @admin.display(description=_("Seats"))
    def seats(self, variant: Variant) -> str:
        return f"{variant.rules.min_seats}\N{EN DASH}{variant.rules.max_seats}"

    @admin.action(description=_("Publish the selected variants"), permissions=["change"])
    def publish(self, request: HttpRequest, selected: QuerySet[Variant]) -> None:
        for variant in selected:
            editing.set_published(request, require(request, "change"), variant, True)

    @admin.action(description=_("Retire the selected variants"), permissions=["change"])
    def retire(self, request: HttpRequest, selected: QuerySet[Variant]) -> None:
        for variant in selected:
            editing.set_published(request, require(request, "change"), variant, False)

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        """Leaves out deleting, which is done on a variant's own page, where it says whether it can be."""
        return {name: action for name, action in super().get_actions(request).items() if name in self.actions}

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Allows no other filter, which could reach through a variant to the hidden cards of its games."""
        return lookup == StageFilter.parameter_name

    def has_delete_permission(self, request: HttpRequest, obj: Variant | None = None) -> bool:
        return super().has_delete_permission(request, obj) and (obj is None or can_delete(obj))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, Any, Any, Any]:
        """List only the variants to be deleted, though their history and trials go too."""
        return [title_of(each) for each in objs], {Variant._meta.verbose_name_plural: len(objs)}, set(), []

    def get_urls(self) -> list[URLPattern]:
        def of_variant(name: str, view: Callable[[HttpRequest, Variant], HttpResponse]) -> URLPattern:
            def find(request: HttpRequest, pk: int) -> HttpResponse:
                return view(request, get_object_or_404(Variant, pk=pk))

            return path(f"<int:pk>/{name}/", self.admin_site.admin_view(find), name=f"games_variant_{name}")

        return [
            path("import/", self.admin_site.admin_view(files.import_variant), name="games_variant_import"),
            of_variant("export", files.export),
            of_variant("trial", trials.trial),
            of_variant("progress", trials.progress),
            *super().get_urls(),
        ]

    # Django's own views would hold the write lock, which live moves need, while they draw the form.
    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return editing.add(request)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        return editing.change(request, self.get_object(request, object_id))

    def history_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        require(request, "view")
        if not (variant := self.get_object(request, object_id)):
            raise Http404
        changes = Paginator(variant.changes.select_related("user"), CHANGES_A_PAGE).get_page(
            request.GET.get("p")
        )
        entries = [history.entry(change) for change in changes]
        return render_page(request, "history", title_of(variant), variant, entries=entries, changes=changes)
