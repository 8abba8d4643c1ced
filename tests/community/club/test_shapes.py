from games.community.club.models import PROVISIONAL_GAMES, Rating
from tests.api.schema.strict import assert_is
from tests.community.club.support import block, duel, rematch
from tests.support.local import ok

SHAPES = {
    "leaderboards/shithead/": "Leaders",
    "me/blocks/": "BlockedPlayers",
    "me/invitations/": "OpenInvitations",
    "me/opponents/": "Opponents",
    "players/ben/": "Profile",
    "players/ben/games/": "PlayedGames",
    "players/ben/ratings/shithead/": "RatingSteps",
}


def test_the_answers_are_what_the_document_says(people):
    ada, ben, cem, _ = people
    first = duel(ada, ben, rated=True)
    second = rematch(first, ben)
    block(ada, cem)
    Rating.objects.update(games=PROVISIONAL_GAMES)
    for path, shape in SHAPES.items():
        answer = ok(ada.get(path))
        assert [] not in answer.values()
        assert_is(shape, answer)
    assert_is("View", ada.view(first))
    assert_is("View", ben.view(second))
    assert_is("Event", ada.events(rematch(first, ada))[0])
