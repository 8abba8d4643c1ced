from django.urls import resolve


def test_a_move_does_not_pay_for_the_addresses_of_other_features():
    assert len(resolve("/api/v1/games/1/moves/").tried) < 10
