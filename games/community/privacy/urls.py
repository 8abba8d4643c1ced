from django.urls import path

from games.community.privacy import api, pages

urlpatterns = [
    *api.route.urls,
    path("account/export/", pages.download, name="export"),
    path("account/delete/", pages.delete, name="delete-account"),
]
