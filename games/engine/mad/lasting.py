"""Steps that move no card: they begin or end something that lasts."""

from games.engine.mad.piles import bury
from games.engine.mad.position import Position
from games.engine.mad.state import NOBODY, Ask, MadState, Status, Step


def impose(position: Position, step: Step, asks: list[Ask]) -> None:
    """Put a skip, a ban or a demand on the victim."""
    (share,) = step.shares
    status = Status(step.effect, share.victim, share.amount, step.card, step.serial)
    status.colour = share.colour if step.effect == "demand" else None
    status.barring = share.barring and step.effect == "skip"
    status.anchor = share.attacker if step.effect == "ban" else NOBODY
    _add(position.state, status)


def recur(position: Position, step: Step, asks: list[Ask]) -> None:
    """Make a wish that X-Mal has multiplied come back."""
    _add(position.state, Status(step.effect, step.seat, step.amount, step.card, step.serial, step.value))


def _add(state: MadState, status: Status) -> None:
    if state.is_in(status.seat):
        state.statuses.append(status)
        state.emit("imposed", effect=status.kind, seat=status.seat, amount=status.count, colour=status.colour)


def relieve(position: Position, step: Step, asks: list[Ask]) -> None:
    state = position.state
    for status in state.statuses:
        if status.serial == step.serial:
            state.emit("relieved", seat=status.seat, effect=status.kind, card=status.card)
    state.statuses = [status for status in state.statuses if status.serial != step.serial]


def open_hand(position: Position, step: Step, asks: list[Ask]) -> None:
    state, seat = position.state, step.shares[0].victim
    if state.is_in(seat) and seat not in state.open:
        state.open.append(seat)
        state.emit("opened", seat=seat)


def lift(position: Position, step: Step, asks: list[Ask]) -> None:
    if step.value in position.state.open:
        position.state.open.remove(step.value)
        position.state.emit("lifted", seat=step.value)


def unspoil(position: Position, step: Step, asks: list[Ask]) -> None:
    """Make a kind ordinary again, and put its card from beside the pile under it."""
    state = position.state
    for each in state.spoiled:
        if each.face == step.value and each.card:
            bury(state, each.card)
    state.spoiled = [each for each in state.spoiled if each.face != step.value]
    state.emit("unspoiled", card=step.value)


def set_direction(position: Position, step: Step, asks: list[Ask]) -> None:
    position.state.direction = step.value
    position.state.emit("turned", direction=step.value)


def set_weekday(position: Position, step: Step, asks: list[Ask]) -> None:
    position.state.wished_day = step.value
    position.state.emit("wished_day", weekday=step.value)


def ask_wish(position: Position, step: Step) -> list[Ask]:
    return [Ask("colour", step.seat)]


def late_wish(position: Position, step: Step, asks: list[Ask]) -> None:
    state, wish = position.state, asks[0].answer
    if wish:
        state.colour = wish["colour"]
        state.emit("wished", seat=step.seat, colour=state.colour)
        if "weekday" in wish:
            set_weekday(position, Step("weekday", value=wish["weekday"]), [])
