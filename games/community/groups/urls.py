from django.urls import path

from games.community.groups import pages

urlpatterns = [
    path("groups/<int:group_id>/", pages.group, name="group"),
]
