"""The routes of a running game. Addresses are tried one by one, so these come before all others."""

from games.api.routes import playing

urlpatterns = playing.route.urls
