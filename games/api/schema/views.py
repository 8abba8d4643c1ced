from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import conditional_page, require_safe

from games.api.responses import encode
from games.api.schema.document import document


@require_safe
@conditional_page
def schema(request: HttpRequest) -> HttpResponse:
    # It is built once, and mustn't be in the language of whoever asks first.
    with translation.override("en"):
        return HttpResponse(encode(document()), content_type="application/json")


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "apidocs/docs.html")
