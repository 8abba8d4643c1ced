from tests.support.local import ok, play, refusal, start_mad, stored


def test_hints_and_previews_change_nothing(people):
    ada, ben, *_ = people
    game = start_mad([ada, ben], hands={"A": "wollig blue-1", "B": "red-2"}, pile="red-3")
    at, before = ada.view(game)["at"], stored(game)
    found = ok(ada.get(f"games/{game}/hints/"))
    assert found["at"] == at
    assert {card: hint["code"] for card, hint in found["hints"].items()} == {
        "wollig": None,
        "blue-1": "wrong_colour_and_number",
    }
    shown = ok(ada.act(game, "preview", play("wollig", target="B", colour="green", at=at)))
    assert shown["text"] == f"{ben.user.username} draws 3. The next card must be green."
    assert [(entry["effect"], entry["seat"]) for entry in shown["forecast"]] == [("draw", "B")]
    assert stored(game) == before


def test_a_preview_is_refused_like_the_move(people):
    ada, ben, cem, _ = people
    game = start_mad([ada, ben], hands={"A": "blue-1", "B": "red-2"}, pile="red-3")
    at = ada.view(game)["at"]
    assert refusal(ada.act(game, "preview", play("blue-1", at=at))) == (422, "does_not_fit")
    assert refusal(ada.act(game, "preview", play("red-2", at=at))) == (422, "card_not_held")
    assert refusal(ada.act(game, "preview", play("blue-1", at="old"))) == (409, "too_late")
    assert refusal(ada.act(game, "preview", {"type": "draw", "at": at})) == (422, "no_preview")
    assert refusal(ada.act(game, "preview", [1])) == (400, "not_a_move")
    assert refusal(cem.get(f"games/{game}/hints/")) == (403, "not_seated")
    assert refusal(ada.get(f"games/{ada.open()['id']}/hints/")) == (409, "not_started")


def test_a_preview_with_its_seq_is_empty_once_overtaken(people):
    ada, ben, *_ = people
    game = start_mad([ada, ben], hands={"A": "red-1 red-4 blue-1", "B": "red-2"}, pile="red-3")
    view = ada.view(game)

    def preview(card, seq=view["seq"]):
        return ada.post(f"games/{game}/preview/?seq={seq}", play(card, at=view["at"]))

    assert ok(preview("red-1"))["text"] == "The next card must be red or a 1."
    assert refusal(preview("blue-1")) == (422, "does_not_fit")
    assert preview("red-1", seq="soon").json()["field"] == "seq"
    after = ok(ada.act(game, "moves", play("red-4", at=view["at"])))
    assert ok(preview("red-1")) == {"at": after["at"], "text": "", "forecast": [], "harms": False}


def test_a_victim_is_spoken_to_and_warned_of_a_card_that_would_harm_it(people):
    ada, ben, cem, _ = people
    hands = {"A": "wollig blue-1", "B": "potz-blitz mib", "C": "x-mal red-2"}
    game = start_mad([ada, ben, cem], hands=hands, pile="red-3")
    seq = ada.view(game)["seq"]
    ok(ada.move(game, play("wollig", target="B", colour="green")))
    views = [player.view(game) for player in (ada, ben, cem)]
    assert [view["harmful"] for view in views] == [[], ["potz-blitz"], []]
    assert [view["table"]["forecast"][0]["text"] for view in views] == [
        "ben draws 3",
        "You draw 3",
        "ben draws 3",
    ]
    assert [player.events(game, seq)[-1]["text"] for player in (ada, ben, cem)] == [
        "You play Wollig (aimed at ben, wishing green).",
        "ada plays Wollig (aimed at you, wishes green).",
        "ada plays Wollig (aimed at ben, wishes green).",
    ]
    for card, harms in {"potz-blitz": True, "mib": False}.items():
        move = {"type": "blitz", "cards": [card], "colour": "red", "at": views[1]["at"]}
        assert ok(ben.act(game, "preview", move))["harms"] is harms
