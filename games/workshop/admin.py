"""The list of the site's variants in the admin. Its links lead to the workshop."""

from typing import Any, cast

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Home, Stage, Variant
from games.workshop.pages import editing
from games.workshop.pages.base import title_of

_PAGES = ("change", "history", "trial", "delete")


class StageFilter(admin.SimpleListFilter):
    title = _("state")
    parameter_name = "stage"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(stage, stage.label) for stage in (Stage.DRAFT, Stage.PUBLISHED, Stage.RETIRED)]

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
        css = {"all": ("workshop/stages.css",)}  # noqa: RUF012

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
            editing.set_published(request, cast(User, request.user), variant, True)

    @admin.action(description=_("Retire the selected variants"), permissions=["change"])
    def retire(self, request: HttpRequest, selected: QuerySet[Variant]) -> None:
        for variant in selected:
            editing.set_published(request, cast(User, request.user), variant, False)

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        """Leaves out deleting, which is done on a variant's own page, where it says whether it can be."""
        return {name: action for name, action in super().get_actions(request).items() if name in self.actions}

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Allows no other filter, which could reach through a variant to the hidden cards of its games."""
        return lookup == StageFilter.parameter_name

    def get_queryset(self, request: HttpRequest) -> QuerySet[Variant]:
        return super().get_queryset(request).filter(home=Home.SITE)

    def get_urls(self) -> list[URLPattern]:
        """Keep the list, and lead from the addresses below it to the workshop's pages."""

        def lead(address: str, name: str, to: str, query: str = "") -> URLPattern:
            def view(request: HttpRequest, **route: int) -> HttpResponse:
                whole = "&".join(filter(None, (query, request.GET.urlencode())))
                return redirect(reverse(to, kwargs=route) + f"?{whole}" * bool(whole), preserve_request=True)

            return path(address, self.admin_site.admin_view(view), name=f"games_variant_{name}")

        return [
            path("", self.admin_site.admin_view(self.changelist_view), name="games_variant_changelist"),
            lead("add/", "add", "workshop-new", "for=site"),
            lead("import/", "import", "workshop-import", "for=site"),
            *(lead(f"<int:pk>/{page}/", page, f"workshop-{page}") for page in _PAGES),
        ]
