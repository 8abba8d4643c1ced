from django.urls import path

from games.community.results import api, people_api
from games.community.results.pages import entering, lists, names

_GROUP = "groups/<int:group_id>/"
_RESULT = f"{_GROUP}results/<int:result_id>/"

urlpatterns = [
    *api.route.urls,
    *people_api.route.urls,
    path(f"{_GROUP}standings/", lists.table, name="group-standings"),
    path(f"{_GROUP}standings.csv", lists.table_file, name="group-standings-csv"),
    path(f"{_GROUP}head-to-head/", lists.records, name="group-head-to-head"),
    path(f"{_GROUP}results/", lists.games, name="group-results"),
    path(f"{_GROUP}results/new/", entering.enter, name="enter-result"),
    path(_RESULT, entering.result, name="group-result"),
    path(f"{_RESULT}change/", entering.correct, name="correct-result"),
    path(f"{_RESULT}delete/", entering.delete, name="delete-result"),
    path(f"{_GROUP}people/", names.everybody, name="group-people"),
    path(f"{_GROUP}people/<int:player_id>/", names.person, name="group-person"),
]
