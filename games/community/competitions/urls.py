from django.urls import path

from games.community.competitions import pages

urlpatterns = [
    path("groups/<int:group_id>/competitions/", pages.competitions, name="competitions"),
]
