from django.urls import path

from games.learn.lab import pages as lab
from games.learn.rulebook.card_on_card import card_on_card
from games.learn.rulebook.card_page import card_page
from games.learn.rulebook.overview import overview
from games.learn.rulebook.pages import index, of_game, of_invite, of_variant
from games.learn.rulebook.print_deck import print_deck
from games.learn.rulebook.search import search
from games.learn.tutorial import api
from games.learn.tutorial import pages as tutorial

urlpatterns = [
    *api.route.urls,
    path("learn/", tutorial.choose, name="learn"),
    path("learn/<slug:game>/", tutorial.tutorial, name="tutorial"),
    path("lab/", lab.main_page, name="lab"),
    path("lab/lay/", lab.lay, name="lab-lay"),
    path("rules/", index, name="rulebook"),
    path("rules/<str:name>/", of_variant(overview), name="variant-rules"),
    path("rules/<str:name>/cards/<slug:card>/", of_variant(card_page), name="variant-rules-card"),
    path("rules/<str:name>/card-on-card/", of_variant(card_on_card), name="variant-rules-rows"),
    path("rules/<str:name>/search/", of_variant(search), name="variant-rules-search"),
    path("rules/<str:name>/print/", of_variant(print_deck), name="variant-rules-print"),
    path("games/<int:game_id>/rules/search/", of_game(search), name="game-rules-search"),
    path("games/<int:game_id>/rules/", of_game(overview), name="game-rules"),
    path("games/<int:game_id>/rules/cards/<slug:card>/", of_game(card_page), name="game-rules-card"),
    path("games/<int:game_id>/rules/card-on-card/", of_game(card_on_card), name="game-rules-rows"),
    path("games/<int:game_id>/rules/print/", of_game(print_deck), name="game-rules-print"),
    path("invite/<slug:code>/rules/", of_invite(overview), name="invite-rules"),
    path("invite/<slug:code>/rules/cards/<slug:card>/", of_invite(card_page), name="invite-rules-card"),
    path("invite/<slug:code>/rules/card-on-card/", of_invite(card_on_card), name="invite-rules-rows"),
    path("invite/<slug:code>/rules/search/", of_invite(search), name="invite-rules-search"),
    path("invite/<slug:code>/rules/print/", of_invite(print_deck), name="invite-rules-print"),
]
