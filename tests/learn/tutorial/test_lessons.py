"""Each lesson on the engine, with every move that the rules allow at each of its steps."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest
from django.utils import translation

from games.engine import PRESETS
from games.engine.moves import OneOf
from games.learn.tutorial.courses import COURSES
from games.learn.tutorial.lesson import LEARNER
from games.learn.tutorial.sitting import Sitting

LESSONS = {name: lesson for course in COURSES.values() for name, lesson in course.items()}
each_lesson = pytest.mark.parametrize("name", LESSONS)


def values(field):
    if isinstance(field, OneOf):
        return field.one_of
    return [
        list(cards)
        for size in range(field.min, field.max + 1)
        for cards in combinations(field.pick_from, size)
    ]


def legal_moves(sitting):
    return [
        offer.move | dict(zip(offer.fields, filling, strict=True))
        for offer in sitting.table.offers(LEARNER)
        for filling in product(*map(values, offer.fields.values()))
    ]


def sit(name, moves):
    sitting = Sitting(LESSONS[name], "Rookie")
    for move in moves:
        sitting.make(move)
    return sitting


@cache
def all_ways(name):
    """The sittings that a learner can reach, by their stage."""
    found, ways = {"step": [], "astray": [], "done": []}, [[]]
    while ways:
        moves = ways.pop()
        sitting = sit(name, moves)
        found[sitting.stage].append(sitting)
        if sitting.stage == "step":
            ways += [[*moves, move] for move in legal_moves(sitting)]
    return found


def sizes(table):
    return {seat: len(hand) for seat, hand in table.state.hands.items()}


def happened(sitting):
    return [event["type"] for frame in sitting.frames for event in frame["events"]]


# What each lesson's last words claim.
MORALS = {
    "turn": lambda end: sizes(end.table)["A"] == 2,
    "blitz": lambda end: end.table.waiting().seats == ("B",) and sizes(end.table)["C"] == 4,
    "defence": lambda end: end.frames[-1]["events"][0].items() >= {"seat": "B", "count": 3}.items(),
    "chain": lambda end: sizes(end.table) == {"A": 2, "B": 4 + 6, "C": 2},
    "joker": lambda end: end.table.result.winner == "A" and end.table.result.points["A"] == 3,
    "face-up": lambda end: end.table.state.up["A"] == ["9", "10", "star"],
    "beating": lambda end: end.table.state.pile[-2:] == ["9", "9"] and sizes(end.table)["A"] == 3,
    "specials": lambda end: end.table.state.pile == ["3", "4", "2", "10", "invisible", "10", "and", "3"],
    "burning": lambda end: end.table.state.turn == "A" and len(end.table.state.gone) == 5 + 3,
    "stuck": lambda end: "picked_up" in happened(end) and end.table.state.turn == "B",
    "blind": lambda end: end.table.result.winner == "A",
}


@each_lesson
def test_whatever_the_learner_chooses_within_a_step_leads_to_the_goal(name):
    ways = all_ways(name)
    for sitting in ways["step"]:
        assert any(map(sitting.step.is_met_by, legal_moves(sitting))), sitting.step.move
    assert ways["done"]
    assert all(map(MORALS[name], ways["done"]))


@each_lesson
def test_any_other_legal_move_happens_and_is_told(name):
    for sitting in all_ways(name)["astray"]:
        answer = sitting.as_json()
        told = [event["text"] for frame in answer["frames"] for event in frame["events"] if event["text"]]
        assert any(text in answer["coach"]["text"] for text in told)
        assert answer["frames"][0]["events"][0]["seat"] == LEARNER
        assert answer["frames"][-1]["view"]["table"]["phase"] != "window"
        assert not any(frame["view"]["offers"] for frame in answer["frames"])


@each_lesson
def test_a_step_has_advice_only_where_one_can_go_astray(name):
    strayed_at = {sitting.steps_done for sitting in all_ways(name)["astray"]}
    assert {index for index, step in enumerate(LESSONS[name].steps) if step.astray} <= strayed_at


@each_lesson
def test_the_coach_speaks_german(name):
    for sitting in {(s.stage, s.steps_done): s for stage in all_ways(name).values() for s in stage}.values():
        english = sitting.as_json()["coach"]["text"]
        with translation.override("de"):
            assert sitting.as_json()["coach"]["text"] != english


@each_lesson
def test_the_cards_come_from_one_deck(name):
    table = sit(name, []).table
    assert not Counter(table.all_cards()) - Counter(PRESETS[table.variant.name].deck)
