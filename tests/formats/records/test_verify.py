"""The two files beside this one are records of format 1. They must verify for ever: never write them anew."""

import copy
import json
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.engine.chance import Stream, secret_hash
from games.formats.records.record import read
from games.formats.records.verify import verify
from tests.formats.records.games import random_record
from tests.support.site import manage

MAD, SHITHEAD = (Path(__file__).with_name(f"format-1-{kind}.json") for kind in ("mad", "shithead"))
OTHER = "ab" * 32


def load(path):
    return json.loads(path.read_text())


def check(record, noted=None):
    return verify(read(json.dumps(record).encode()), noted)


def events_of(record):
    return [(move["seq"], event) for move in record["moves"] for event in move["events"]]


def first(record, kind, **public):
    return next(
        (seq, event)
        for seq, event in events_of(record)
        if event["type"] == kind and public.items() <= event["public"].items()
    )


def parts(event):
    return [event.get("public", {}), event.get("sealed", {}), *event.get("private", {}).values()]


def test_the_command_needs_no_database_and_leaves_nothing_behind(tmp_path):
    done = manage(tmp_path / "data", "verify", "--json", MAD, SHITHEAD)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(line["ok"], line["moves"]) for line in lines] == [
        (True, len(load(path)["moves"])) for path in (MAD, SHITHEAD)
    ]
    assert done.returncode == 0
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(("kind", "games"), [("mad", 40), ("shithead", 6), ("new cards", 10), ("powers", 10)])
def test_honest_games_pass(kind, games):
    for number in range(100, 100 + games):
        assert check(random_record(kind, number)).fault is None, number


def test_cards_and_events_of_a_later_release_pass():
    record = json.loads(SHITHEAD.read_text().replace('"star"', '"supernova"'))
    record["variant"]["decks"] = 2
    record["moves"][5]["events"].append({"type": "sneezed", "public": {"seat": 7, "cards": "many"}})
    assert check(record).fault is None


@pytest.mark.parametrize("path", [MAD, SHITHEAD], ids=["mad", "shithead"])
def test_a_forged_card_is_caught_in_the_move_that_has_it(path):
    record, tried = load(path), 0
    for at, (seq, event) in enumerate(events_of(record)):
        key = next(
            (key for key in ("cards", "lying", "card") if any(part.get(key) for part in parts(event))), None
        )
        if key and event["type"] not in ("relieved", "unspoiled", "counted"):
            forged = copy.deepcopy(record)
            for part in parts(events_of(forged)[at][1]):
                if key in part:
                    part[key] = ["forged", *part[key][1:]] if key == "cards" else "forged"
            assert check(forged).move == seq, event
            tried += 1
    assert tried > 30


@pytest.mark.parametrize("what", ["deck", "pile", "stock", "hands"])
@pytest.mark.parametrize(
    "trick", ["stacked", "counter far on", "counter reused", "card added", "card dropped"]
)
def test_a_rigged_shuffle_is_caught(what, trick):
    record = load(MAD)
    seq, event = first(record, "shuffled", what=what)
    public, cards = event["public"], event["sealed"]["cards"]
    public["counter"] += {"counter far on": 50, "counter reused": -1}.get(trick, 0)
    cards = {"card added": [*cards, "joker"], "card dropped": cards[1:]}.get(trick, cards)
    # All but the first trick give an order that does follow from the secret.
    order = Stream(record["secret"], max(public["counter"], 0)).shuffled(sorted(cards))
    event["sealed"]["cards"], public["count"] = order[::-1] if trick == "stacked" else order, len(order)
    verdict = check(record)
    assert verdict.fault
    assert verdict.move == seq or (trick == "counter reused" and verdict.move > seq)


def draw_from_the_bottom(record):
    seq, event = first(record, "drew", count=1)
    for own in event["private"].values():
        own["cards"] = first(record, "shuffled")[1]["sealed"]["cards"][:1]
    return seq


def swap_two_deals(record):
    a, b = (first(record, "dealt", seat=seat)[1]["private"] for seat in "AB")
    a["A"], b["B"] = b["B"], a["A"]
    return 1


def deal_to_b_first(record):
    for event in [first(record, "dealt", seat=seat)[1] for seat in "AB"]:
        other = "B" if event["public"]["seat"] == "A" else "A"
        event["public"]["seat"], event["private"] = other, {other: event["private"].popitem()[1]}
    return 1


def tell_two_seats_different_cards(record):
    seq, event = first(record, "gave")
    next(iter(event["private"].values()))["cards"][0] = "666"
    return seq


def hide_a_draw(record):
    seq, event = first(record, "drew")
    del event["private"]
    return seq


def hide_where_a_card_lay(record):
    seq, event = first(record, "took")
    del event["sealed"]["positions"]
    return seq


def hide_which_cards_were_shuffled(record):
    seq, event = first(record, "shuffled", what="pile")
    del event["sealed"]["positions"]
    return seq


def lie_about_the_count(record):
    seq, event = first(record, "drew")
    event["public"]["count"] += 1
    return seq


def hide_a_card_from_the_count(record):
    seq, event = first(record, "counted")
    max(event["public"]["hands"].values(), key=len).pop()
    return seq


def choose_the_dealer(record):
    public = first(record, "started")[1]["public"]
    public["dealer"] = "A" if public["dealer"] == "B" else "B"
    return 1


def change_secret_and_both_hashes(record):
    record["secret"], record["secret_hash"] = OTHER, secret_hash(OTHER)
    first(record, "started")[1]["public"]["secret_hash"] = secret_hash(OTHER)
    return 1


def publish_another_hash(record):
    first(record, "started")[1]["public"]["secret_hash"] = OTHER
    return 1


def change_the_secret(record):
    record["secret"] = OTHER


def add_a_card_to_the_deck(record):
    record["variant"]["deck"]["forged"] = 1
    return 1


def drop_a_move(record):
    return record["moves"].pop(6)["seq"]


def drop_the_end(record):
    return record["moves"].pop()["seq"]


def play_on_after_the_end(record):
    record["moves"].append(record["moves"][-1] | {"seq": len(record["moves"]) + 1})
    return len(record["moves"])


def change_the_winner(record):
    record["result"]["winner"] = "nobody"
    return len(record["moves"])


def lay_for_no_seat(record):
    seq, event = first(record, "laid")
    event["public"]["seat"] = "\x1b[2J"
    return seq


@pytest.mark.parametrize(
    "tamper",
    [
        *(draw_from_the_bottom, swap_two_deals, deal_to_b_first, tell_two_seats_different_cards),
        *(lie_about_the_count, hide_a_card_from_the_count, choose_the_dealer, change_secret_and_both_hashes),
        *(publish_another_hash, change_the_secret, add_a_card_to_the_deck, drop_a_move, drop_the_end),
        *(play_on_after_the_end, change_the_winner, hide_a_draw, lay_for_no_seat),
        *(hide_where_a_card_lay, hide_which_cards_were_shuffled),
    ],
)
def test_tampering_is_caught_at_its_move(tamper):
    record = load(MAD)
    seq = tamper(record)
    verdict = check(record)
    assert verdict.fault.isprintable()
    assert verdict.move == seq


def test_no_value_in_an_event_crashes_the_check():
    record = load(MAD)
    for event in {event["type"]: event for _, event in events_of(record)}.values():
        for part in parts(event):
            for key, value in part.items():
                for part[key] in (None, -1, 10**30, "x", [[]], {"Z": ["x"]}):
                    assert (check(record).fault or "").isprintable()
                part[key] = value
    assert check(record).fault is None


def test_only_the_noted_hash_tells_a_game_that_was_made_up_whole(capsys):
    call_command("verify", MAD, "--hash", load(MAD)["secret_hash"].upper())
    assert "that you noted" in capsys.readouterr().out
    with pytest.raises(CommandError) as failure:
        call_command("verify", MAD, "--hash", OTHER)
    assert failure.value.returncode == 1
    assert f"not the {OTHER} that you noted" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_on_windows_passes(encoding):
    assert verify(read(MAD.read_text().replace("\n", "\r\n").encode(encoding))).fault is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (None, "can't be read"),
        (lambda data: b"", "empty"),
        (lambda data: data[:500], "valid JSON"),
        (lambda data: b"\x1f\x8b\xff" + data, "UTF-8"),
        (lambda data: b"[" * 100_000, "nested"),
        (lambda data: b'{"code": "not_over"}', "no record"),
        (lambda data: data.replace(b'"format":1', b'"format":2'), "format is 2"),
        (lambda data: data.replace(b'"secret":"', b'"secret":"x'), r"\$.secret"),
        (lambda data: data.replace(b'"seq":2,', b'"seq":2,"seq":2,'), '"seq" twice'),
        (lambda data: data.replace(b'"deck":{', b'"deck":{"x":99999999999,'), "more than 10000 cards"),
        (lambda data: data.replace(b'{"seat":"A","name"', b'{"seat":"Q","name"'), "seats must be"),
    ],
)
def test_a_bad_file_gets_its_cause_and_the_others_are_still_checked(tmp_path, capsys, change, cause):
    if change:
        (tmp_path / "bad.json").write_bytes(change(MAD.read_bytes()))
    with pytest.raises(CommandError, match=cause) as failure:
        call_command("verify", tmp_path / "bad.json", SHITHEAD)
    assert failure.value.returncode == 2
    assert f"{SHITHEAD}: OK" in capsys.readouterr().out
