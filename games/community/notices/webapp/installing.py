"""What makes the site an app that a browser can install."""

from pathlib import Path

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

WORKER = Path(__file__).parent / "service-worker.js"


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"notices/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    content = {
        "id": "/",
        "name": "madsite",
        "short_name": "madsite",
        "description": _("Play MAD and Shithead with friends, live or over days."),
        "lang": get_language(),
        "start_url": reverse("my-games"),
        "scope": "/",
        "display": "standalone",
        "theme_color": "#221c2b",
        "background_color": "#fff8ea",
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serve the worker from the site's root, since its scope ends at its own folder."""
    return HttpResponse(WORKER.read_bytes(), content_type="text/javascript; charset=utf-8")
