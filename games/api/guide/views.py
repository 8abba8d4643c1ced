from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.api.guide import files, rendering


@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "apidocs/docs.html", {"guide": _guide()})


@require_safe
def manual(request: HttpRequest, name: str) -> HttpResponse:
    if f"{name}/" in files.by_name():
        return redirect("api-guide", f"{name}/")
    if not (file := files.by_name().get(name)):
        return render(request, "404.html", status=404)
    if not files.is_page(file):
        return HttpResponse(files.text(file), content_type="text/plain; charset=utf-8")
    page = rendering.page(file, settings.SITE_URL)
    return render(request, "apidocs/guide.html", {"guide": _guide(), "page": page})


def _guide() -> list[tuple[str | None, str]]:
    """The address and short name of each of its pages."""
    return [(files.address(file), Path(file).stem.capitalize()) for file in files.guide()]
