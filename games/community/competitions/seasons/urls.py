from django.urls import path

from games.community.competitions.seasons import api, pages
from games.community.competitions.seasons.api import SEASON, SEASONS

urlpatterns = [
    *api.route.urls,
    path(f"{SEASONS}new/", pages.new, name="new-season"),
    path(SEASON, pages.season, name="season"),
    path(f"{SEASON}standings.csv", pages.standings_file, name="season-standings"),
    path(f"{SEASON}change/", pages.change, name="change-season"),
    path(f"{SEASON}entry/", pages.entry, name="season-entry"),
    path(f"{SEASON}players/<int:entrant_id>/pause/", pages.pause_player, name="pause-season-player"),
    path(f"{SEASON}end/", pages.end, name="end-season"),
    path(f"{SEASON}cancel/", pages.cancel, name="cancel-season"),
    path(f"{SEASON}next/", pages.follow, name="next-season"),
]
