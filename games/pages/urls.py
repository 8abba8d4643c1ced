from django.urls import path
from django.views.i18n import JavaScriptCatalog

from games.pages import guests, invite, lists, lobby, preferences, replay

urlpatterns = [
    path("", lists.home, name="home"),
    path("games/", lists.my_games, name="my-games"),
    path("games/open/", lists.open_games, name="open-games"),
    path("games/new/", lobby.new_game, name="new-game"),
    path("games/quick/", lobby.quick_game, name="quick-game"),
    path("games/<int:game_id>/", lobby.game_page, name="game"),
    path("games/<int:game_id>/join/", lobby.join, name="join"),
    path("games/<int:game_id>/replay/", replay.replay, name="replay"),
    path("games/<int:game_id>/record/", replay.record, name="record"),
    path("invite/<slug:code>/", invite.invite, name="invite"),
    path("invite/<slug:code>/qr.svg", invite.qr_code, name="invite-qr"),
    path("play/", guests.play, name="play-as-guest"),
    path("preferences/", preferences.preferences, name="preferences"),
    path("preferences/quiet-hours/", preferences.quiet_hours, name="quiet-hours"),
    path("preferences/vacation/", preferences.start_vacation, name="start-vacation"),
    path("preferences/vacation/end/", preferences.end_vacation, name="end-vacation"),
    path("preferences/tokens/", preferences.issue_token, name="issue-token"),
    path("preferences/tokens/<int:token_id>/revoke/", preferences.revoke_token, name="revoke-token"),
    path("words.js", JavaScriptCatalog.as_view(packages=["games"]), name="javascript-catalog"),
]
