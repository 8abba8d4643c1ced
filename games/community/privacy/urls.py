from django.urls import path

from games.community.privacy import api, pages

urlpatterns = [
    path("api/v1/me/export/", api.Export.as_view()),
    path("account/export/", pages.download, name="export"),
    path("account/delete/", pages.delete, name="delete-account"),
]
