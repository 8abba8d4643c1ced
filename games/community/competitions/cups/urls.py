from django.urls import path

from games.community.competitions.cups import api, pages

urlpatterns = [
    *api.route.urls,
    path(f"{api.CUPS}new/", pages.new, name="new-cup"),
    path(api.CUP, pages.cup, name="cup"),
    path(f"{api.CUP}standings.csv", pages.standings_file, name="cup-standings"),
    path(f"{api.CUP}change/", pages.change, name="change-cup"),
    path(f"{api.CUP}enter/", pages.enter, name="enter-cup"),
    path(f"{api.CUP}withdraw/", pages.withdraw, name="withdraw-from-cup"),
    path(f"{api.CUP}start/", pages.start, name="start-cup"),
    path(f"{api.CUP}cancel/", pages.cancel, name="cancel-cup"),
    path(f"{api.CUP}rounds/<int:number>/tables/<int:table>/", pages.correct, name="correct-cup"),
]
