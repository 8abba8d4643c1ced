from typing import Any

from django.urls import include, path, re_path, resolve
from django.utils.translation import gettext as _
from rest_framework.request import Request

from games.api.guide import views as guide
from games.api.router import Call
from games.api.routes import account, correspondence, guests, history, lobby, referee, variants
from games.api.schema import document
from games.problems import Problem

_ROUTES = (account, correspondence, guests, history, lobby, referee, variants)


class Unknown(Call):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        if getattr(resolve(f"{request.path_info}/").func, "view_class", None) is not Unknown:
            raise Problem("not_found", _("This address needs a slash at its end."))
        raise Problem("not_found", _("The API has no such address. /api/docs/ lists all of them."))


urlpatterns = [
    *(url for module in _ROUTES for url in module.route.urls),
    *guests.for_visitors.urls,
    *variants.for_anybody.urls,
    path("api/docs/", guide.reference, name="api-docs"),
    path("api/docs/<path:name>", guide.manual, name="api-guide"),
    path("api/v1/schema/", document.schema, name="api-schema"),
    path("api/", include([re_path("", Unknown.as_view())])),
]
