from django.urls import path

from games.learn.tutorial import api, pages

urlpatterns = [
    *api.route.urls,
    path("learn/", pages.choose, name="learn"),
    path("learn/<slug:game>/", pages.tutorial, name="tutorial"),
]
