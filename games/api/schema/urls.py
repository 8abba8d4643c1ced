from django.urls import path

from games.api.schema import views

urlpatterns = [
    path("api/docs/", views.docs, name="api-docs"),
    path("api/v1/schema/", views.schema, name="api-schema"),
]
