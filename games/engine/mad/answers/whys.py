"""Whys: a victim hands the action to the next seat, who also wishes the colour."""

from games.engine.mad.action import Action
from games.engine.mad.answers.answering import Answer, Answering, Ruling, when_not_hit
from games.engine.mad.answers.na_gut import overruling
from games.engine.mad.answers.shares import address, aim, own
from games.engine.mad.state import Link
from games.engine.mad.uses import Use


def _for_the_next_seat(me: Answering, role: str) -> list[Use]:
    return [Use(role, aims=me.state.others(me.seat)[:1])]


def _on_na_gut(me: Answering) -> Ruling:
    """It undoes what Na gut named, or lets the next seat pick."""
    if me.is_on_naming():
        return overruling(me)
    return _for_the_next_seat(me, "picker") if me.action.subject == "picker" else None


def _on_x_mal(me: Answering) -> Ruling:
    """The next seat must supply the number. Once that lies, it is too late."""
    if me.action.lacks_factor:
        return _for_the_next_seat(me, "bind")
    return [] if me.action.subject == "factor" else None


def _on_the_action(me: Answering) -> Ruling:
    """The next seat is the victim. By an option, its player stays out of X-Trem and Geht eine."""
    role = me.action.effect.whys
    if not role or (role == "leave" and not me.position.options.whys_opts_out):
        return []
    return _for_the_next_seat(me, role)


def forward(action: Action, link: Link, at: int) -> None:
    address(action, [aim(share, link.aims[0], link.seat, at) for share in own(action, link)])


def leave(action: Action, link: Link, at: int) -> None:
    action.left_out.append(link.seat)
    action.subject = "shares"


ANSWER = Answer(rules=(when_not_hit, _on_na_gut, _on_x_mal, _on_the_action), operations=(forward, leave))
