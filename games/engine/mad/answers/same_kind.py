"""A special as a defence against its own kind."""

from msgspec.structs import replace

from games.engine.mad.action import Action
from games.engine.mad.aiming import next_victims
from games.engine.mad.answers import verteidiger
from games.engine.mad.answers.answering import Answering
from games.engine.mad.answers.whys import forward
from games.engine.mad.cards import CARDS, Card
from games.engine.mad.state import Link
from games.engine.mad.uses import Use


def uses(me: Answering, card: Card) -> list[Use]:
    """Go by the card's `same`. Without one, it acts as a Verteidiger."""
    state, action = me.state, me.action
    if card.kind == "welche-seite" and action.kind == "skip" and len(state.seats_in()) == 2:
        card = me.position.cards[f"{card.colour}-du-nicht"]
    if me.may_restore():
        return verteidiger.ANSWER.uses(me) if card.kind == me.position.cards[me.top.face].kind else []
    if action.subject == "picker" or me.is_on_naming():
        return verteidiger.ANSWER.uses(me) if card.answer == "na-gut" else []
    role = card.same or action.effect.verteidiger
    if (
        role
        and action.subject == "shares"
        and _is_same_kind(me, card)
        and me.is_hit()
        and not _was_foiled(me)
    ):
        return me.joining([Use(role, aims=next_victims(me.position, me.seat, card))])
    return []


def _is_same_kind(me: Answering, card: Card) -> bool:
    first = me.position.cards[me.action.link.face]
    if me.action.kind == "skip" and not (card.new or first.new):
        return card.effect == "skip"
    return card.kind == first.kind


def _was_foiled(me: Answering) -> bool:
    """Whether Hmpf or Whys has just seen to it that no card changes hands. Only a defence answers that."""
    action = me.action
    if me.top.role == "mirror":
        return action.kind == "swap"
    if me.top.role != "forward":
        return False
    if action.kind == "mix":
        return len(action.victims()) < 2
    return action.kind in ("give", "swap") and all(each.partner == each.victim for each in action.addressed())


def counter(action: Action, link: Link, at: int) -> None:
    """Wollig on Wollig: send the action back, with the new card's amount added."""
    verteidiger.reflect(action, link, at)
    amount = CARDS[link.face].amount
    action.top_shares[0].amount += amount
    action.top_shares[0].terms = [*action.top_shares[0].terms, (link.face, amount)]


def pass_on(action: Action, link: Link, at: int) -> None:
    """Hand a skip or a debt of cards to the next seat. The debt grows by what the new card does."""
    forward(action, link, at)
    if action.kind == "draw":
        amount, model = CARDS[link.face].amount, action.top_shares[0]
        for seat in link.aims:
            added = replace(model, victim=seat, amount=amount, terms=[(link.face, amount)])
            action.shares.append(added)
            action.top_shares.append(added)


OPERATIONS = (counter, pass_on)
