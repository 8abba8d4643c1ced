import pytest

from games.formats.cases.format import as_case, read_line, write_line
from games.formats.cases.referee import judge


def played(*moves, **more):
    return judge(as_case({"variant": "mad", "seats": "A B C", "supply": 3, "moves": list(moves)} | more))


def test_a_refused_card_is_not_left_in_the_hand():
    verdict = played("A play red-5", "!C blitz blue-1 last=yes")
    assert verdict.failures == []
    assert verdict.outcome["sizes"] == {"A": 3, "B": 3, "C": 3}


def test_an_empty_hand_and_a_card_of_another_deck_are_not_supplied():
    assert played("A play red-5 last=yes", "B blitz red-5", "A blitz red-5").refused == [2]
    assert played("A play x-mal colour=red", "A play nonsense", variant="mad-parker").refused == [0, 1]


def test_what_the_case_gives_is_kept():
    verdict = played("B play blue-zieh-eine", hands={"C": "666"}, stock="purple-7", pile="blue-1")
    assert verdict.outcome["hands"]["C"] == ["purple-7", "666"]
    assert verdict.outcome["pile"] == ["blue-1", "blue-zieh-eine"]


def test_a_wrong_forecast_fails():
    failures = played("A play red-gib-zwei target=C", expect={"forecast": "give B 2 from=A"}).failures
    assert failures == ["forecast: expected 'give B 2 from=A', got 'give C 2 from=A'"]


@pytest.mark.parametrize("keys", [{"target": ["B", "C"]}, {"factor": 18}, {"reason": 'it\'s "a=b", #1 \\'}])
def test_a_written_line_reads_as_its_move(keys):
    move = {"type": "blitz", "cards": ["ba"], "as": "na-gut"} | keys
    assert read_line(write_line("A", move), ["A"]).move == move
