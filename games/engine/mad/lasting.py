"""Steps that move no card: they begin or end something that lasts."""

from games.engine.mad.game import Game
from games.engine.mad.piles import bury
from games.engine.mad.state import Ask, Status, Step


def impose(game: Game, step: Step, asks: list[Ask]) -> None:
    """A skip, a ban or a demand."""
    state, (share,) = game.state, step.shares
    if not state.is_in(share.victim):
        return
    status = Status(step.effect, share.victim, share.amount, step.card, step.serial)
    status.colour = share.colour if step.effect == "demand" else None
    status.barring = share.barring and step.effect == "skip"
    status.anchor = share.attacker if step.effect == "ban" else ""
    state.statuses.append(status)
    state.emit("imposed", effect=step.effect, seat=status.seat, amount=status.count, colour=status.colour)


def recur(game: Game, step: Step, asks: list[Ask]) -> None:
    if game.state.is_in(step.seat):
        game.state.statuses.append(
            Status(step.effect, step.seat, step.amount, step.card, step.serial, step.value)
        )
        game.state.emit("imposed", effect=step.effect, seat=step.seat, amount=step.amount, colour=step.value)


def relieve(game: Game, step: Step, asks: list[Ask]) -> None:
    state = game.state
    for status in state.statuses:
        if status.serial == step.serial:
            state.emit("relieved", seat=status.seat, effect=status.kind, card=status.card)
    state.statuses = [status for status in state.statuses if status.serial != step.serial]


def open_hand(game: Game, step: Step, asks: list[Ask]) -> None:
    state, seat = game.state, step.shares[0].victim
    if state.is_in(seat) and seat not in state.open:
        state.open.append(seat)
        state.emit("opened", seat=seat)


def lift(game: Game, step: Step, asks: list[Ask]) -> None:
    if step.value in game.state.open:
        game.state.open.remove(step.value)
        game.state.emit("lifted", seat=step.value)


def unspoil(game: Game, step: Step, asks: list[Ask]) -> None:
    """The card beside the pile goes under it."""
    state = game.state
    for each in state.spoiled:
        if each.face == step.value and each.card:
            bury(state, each.card)
    state.spoiled = [each for each in state.spoiled if each.face != step.value]
    state.emit("unspoiled", card=step.value)


def set_direction(game: Game, step: Step, asks: list[Ask]) -> None:
    game.state.direction = step.value
    game.state.emit("turned", direction=step.value)


def set_weekday(game: Game, step: Step, asks: list[Ask]) -> None:
    game.state.wished_day = step.value
    game.state.emit("wished_day", weekday=step.value)


def ask_wish(game: Game, step: Step) -> list[Ask]:
    return [Ask("colour", step.seat)]


def late_wish(game: Game, step: Step, asks: list[Ask]) -> None:
    state, wish = game.state, asks[0].answer
    if wish:
        state.colour = wish["colour"]
        state.emit("wished", seat=step.seat, colour=state.colour)
        if "weekday" in wish:
            set_weekday(game, Step("weekday", value=wish["weekday"]), [])
