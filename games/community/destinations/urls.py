from django.urls import path

from games.community.destinations.messengers import api as messengers_api
from games.community.destinations.messengers import pages as messengers
from games.community.destinations.webhooks import api as webhooks_api
from games.community.destinations.webhooks import pages as webhooks

urlpatterns = [
    *messengers_api.route.urls,
    *webhooks_api.route.urls,
    path("notices/messengers/", messengers.overview, name="messengers"),
    path("groups/<int:group_id>/messengers/", messengers.overview, name="group-messengers"),
    path("games/<int:game_id>/messengers/", messengers.overview, name="table-messengers"),
    path("notices/messengers/<int:messenger_id>/", messengers.one, name="messenger"),
    path("notices/messengers/<int:messenger_id>/handle/", messengers.handle, name="messenger-handle"),
    path("notices/messengers/<int:messenger_id>/test/", messengers.test, name="messenger-test"),
    path("notices/messengers/<int:messenger_id>/remove/", messengers.remove, name="messenger-remove"),
    path("notices/webhooks/new/", webhooks.add, name="add-webhook"),
    path("notices/webhooks/<int:webhook_id>/", webhooks.one, name="webhook"),
    path("notices/webhooks/<int:webhook_id>/test/", webhooks.test, name="webhook-test"),
    path("notices/webhooks/<int:webhook_id>/remove/", webhooks.remove, name="webhook-remove"),
]
