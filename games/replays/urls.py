from django.urls import path

from games.replays import views

urlpatterns = [
    path("games/<int:game_id>/replay/", views.replay, name="replay"),
    path("games/<int:game_id>/record/", views.record, name="record"),
]
