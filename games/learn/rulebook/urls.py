from django.urls import path

from games.learn.rulebook.pages import how_to_play, index, of_game, of_variant, one_card, rows

urlpatterns = [
    path("rules/", index, name="rulebook"),
    path("rules/<slug:name>/", of_variant(how_to_play), name="variant-rules"),
    path("rules/<slug:name>/cards/<slug:card>/", of_variant(one_card), name="variant-rules-card"),
    path("rules/<slug:name>/card-on-card/", of_variant(rows), name="variant-rules-rows"),
    path("games/<int:game_id>/rules/", of_game(how_to_play), name="game-rules"),
    path("games/<int:game_id>/rules/cards/<slug:card>/", of_game(one_card), name="game-rules-card"),
    path("games/<int:game_id>/rules/card-on-card/", of_game(rows), name="game-rules-rows"),
]
