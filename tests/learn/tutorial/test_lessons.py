"""Each lesson on the engine, with every move that the rules allow at each of its steps."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest
from django.utils import translation

from games.engine import PRESETS
from games.engine.moves import OneOf
from games.learn.tutorial.attempt import Attempt
from games.learn.tutorial.by_game import COURSES
from games.learn.tutorial.lesson import LEARNER

LESSONS = {name: lesson for course in COURSES.values() for name, lesson in course.lessons.items()}
each_lesson = pytest.mark.parametrize("name", LESSONS)


def values(field):
    if isinstance(field, OneOf):
        return field.one_of
    return [
        list(cards)
        for size in range(field.min, field.max + 1)
        for cards in combinations(field.pick_from, size)
    ]


def legal_moves(attempt):
    return [
        offer.move | dict(zip(offer.fields, filling, strict=True))
        for offer in attempt.table.offers(LEARNER)
        for filling in product(*map(values, offer.fields.values()))
    ]


def attempt_after(name, moves):
    attempt = Attempt(LESSONS[name], "Rookie")
    for move in moves:
        attempt.make(move)
    return attempt


@cache
def all_attempts(name):
    """The attempts that a learner can reach, by their stage."""
    found, untried = {"step": [], "astray": [], "done": []}, [[]]
    while untried:
        moves = untried.pop()
        attempt = attempt_after(name, moves)
        found[attempt.stage].append(attempt)
        if attempt.stage == "step":
            untried += [[*moves, move] for move in legal_moves(attempt)]
    return found


def sizes(table):
    return {seat: len(hand) for seat, hand in table.state.hands.items()}


def happened(attempt):
    return [event["type"] for frame in attempt.frames for event in frame["events"]]


# What each lesson's last words claim.
SUMMARIES = {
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
    attempts = all_attempts(name)
    for attempt in attempts["step"]:
        assert any(map(attempt.step.is_met_by, legal_moves(attempt))), attempt.step.move
    assert attempts["done"]
    assert all(map(SUMMARIES[name], attempts["done"]))


@each_lesson
def test_any_other_legal_move_happens_and_is_told(name):
    for attempt in all_attempts(name)["astray"]:
        answer = attempt.as_json()
        told = [event["text"] for frame in answer["frames"] for event in frame["events"] if event["text"]]
        assert any(text in answer["coach"]["text"] for text in told)
        assert answer["frames"][0]["events"][0]["seat"] == LEARNER
        assert answer["frames"][-1]["view"]["table"]["phase"] != "window"
        assert not any(frame["view"]["offers"] for frame in answer["frames"])


@each_lesson
def test_a_step_has_advice_only_where_one_can_go_astray(name):
    strayed_at = {attempt.steps_done for attempt in all_attempts(name)["astray"]}
    assert {index for index, step in enumerate(LESSONS[name].steps) if step.astray} <= strayed_at


@each_lesson
def test_the_coach_speaks_german(name):
    for attempt in {
        (s.stage, s.steps_done): s for stage in all_attempts(name).values() for s in stage
    }.values():
        english = attempt.as_json()["coach"]["text"]
        with translation.override("de"):
            assert attempt.as_json()["coach"]["text"] != english


@each_lesson
def test_the_cards_come_from_one_deck(name):
    table = attempt_after(name, []).table
    assert not Counter(table.all_cards()) - Counter(PRESETS[table.variant.name].deck)
