from django.urls import path

from games.community.privacy import api, views

urlpatterns = [
    path("api/v1/me/export/", api.Export.as_view()),
    path("account/export/", views.export, name="export"),
    path("account/delete/", views.delete, name="delete-account"),
]
