"""A played case in words, step by step, as an onlooker would tell it."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop as _
from django.utils.translation import ngettext

from games.engine import Refusal
from games.formats.cases.referee import Entry, Verdict
from games.learn.rulebook.deck import Deck
from games.learn.rulebook.examples import face_of
from games.text.events import event_text
from games.text.refusals import refusal_text
from games.text.words import say

MAX_SENTENCES = 24
_NOT_WORTH_TELLING = ("asked", "chose", "shuffled")


@dataclass
class Step:
    entry: Entry
    card: str
    """Its picture. Empty where no card was laid."""
    face: str
    """What the card was laid as, and `name` that in words."""
    name: str
    sentences: list[str]
    refusal: str
    forecast: list[str]

    @property
    def closes(self) -> bool:
        """Whether a chain takes effect here. After a plain card there is only the next turn to tell."""
        return self.entry.line is None and any(event.type != "turn" for event in self.entry.events)


def steps(verdict: Verdict, deck: Deck) -> list[Step]:
    """Return the steps worth telling. That a turn begins goes without saying, where a move follows."""
    every = [step for entry in verdict.entries if (step := _step(entry, deck)).sentences]
    return [step for step in every if step.entry.line or step.closes or step is every[-1]]


def as_paragraph(verdict: Verdict, deck: Deck) -> str:
    parts = (part for step in steps(verdict, deck) for part in (*step.sentences, step.refusal))
    return " ".join(filter(None, parts))


def why_refused(refusal: Refusal, deck: Deck) -> str:
    """Return the refusal in words. Where cards are supplied, only an empty hand lacks one."""
    if refusal.code == "card_not_held":
        return say(_("That hand is empty."))
    return refusal_text(refusal, deck.names)


def _step(entry: Entry, deck: Deck) -> Step:
    move = (entry.line and entry.line.move) or {}
    face = face_of(entry)
    card, name = (move.get("cards", [""])[0], deck.name(face)) if face else ("", "")
    if entry.refusal and entry.line:
        sentence = _("%(seat)s tries %(card)s") if card else _("%(seat)s tries to move")
        tried = say(sentence, seat=deck.names[entry.line.seat], card=name)
        tried += "" if tried[-1] in "!?" else "."
        return Step(entry, card, face, name, [tried], why_refused(entry.refusal, deck), [])
    outlook = deck.contents.outlook(entry.after, deck.names)
    return Step(entry, card, face, name, _sentences(entry, deck), "", outlook)


def _sentences(entry: Entry, deck: Deck) -> list[str]:
    events = [event.seen_by(None) for event in entry.events if event.type not in _NOT_WORTH_TELLING]
    if (skipped := len(events) - MAX_SENTENCES) <= 1:
        return [event_text(event, deck.names) for event in events]
    half = MAX_SENTENCES // 2
    texts = [event_text(event, deck.names) for event in events[:half] + events[-half:]]
    gap = ngettext("(%(count)d more thing happens.)", "(%(count)d more things happen.)", skipped)
    return [*texts[:half], gap % {"count": skipped}, *texts[half:]]
