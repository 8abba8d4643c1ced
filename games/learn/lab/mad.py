"""MAD in the lab. Each card is explained by its role in the engine, and by the written rule for it."""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.engine import Json, Move, Seat, Variant
from games.engine.mad.cards import opens_a_game
from games.formats.cases.referee import Entry
from games.learn.lab.lab import Lab
from games.learn.rulebook.contents import Row
from games.learn.rulebook.examples import face_of, role_in
from games.learn.rulebook.links import Links
from games.learn.rulebook.mad.cards import NUMBERS
from games.learn.rulebook.mad.contents import MadContents
from games.learn.rulebook.mad.roles import role_text
from games.learn.rulebook.pairs import is_pending
from games.learn.rulebook.stories import why_refused
from games.learn.rulebook.texts import REFUSED, VERBS
from games.text.mad.kinds import NUMBER, kind_of
from games.text.words import say

_LABELS = {
    "play": _("Play it on turn"),
    "blitz": _("Blitz it"),
    "defend": _("Defend with it"),
    "choose": _("Choose this"),
}
_FOR_THE_CARD_BENEATH = ("cannot_be_blitzed", "no_defence", "game_is_ending", "only_madig")
"""Other refusals are about the seat or the moment, which no card-on-card rule explains."""
_HAVE_A_RULE_AS_A_WISH = ("mib", "joker", "antijoker")


class MadLab(Lab):
    cards_at_once = 1
    has_weekday = True
    free_openers = frozenset(filter(opens_a_game, NUMBERS))

    def label(self, move: Move) -> str:
        verb = gettext(_LABELS[move["type"]])
        verb = say(_("%(verb)s, only as a wish"), verb=verb) if "plain" in move else verb
        return say(_("%(verb)s, and call “MAD!”"), verb=verb) if "call" in move else verb

    def likely_verb(self, seat: Seat) -> str:
        if not self.accepted.moves:
            return "play"
        if seat not in self.view["asked"]:
            return "blitz"
        return "defend" if self.view["phase"] == "window" else "play"

    def steps(self, links: Links) -> list[Json]:
        steps, contents = super().steps(links), MadContents(self.table.variant)
        beneath: Entry | None = None
        before: Json = {}
        for step in steps:
            entry = step["entry"]
            role = role_in(entry.events)
            if step["card"] and role and entry.line.move["type"] != "play":
                step["did"] = role_text(
                    role, _lying_as(contents.variant, beneath) if beneath else "", pending=is_pending(before)
                )
            if step["card"] and beneath and (row := _row(contents, entry, beneath)):
                step["rule"] = {
                    "upper": self.deck.name(row.upper),
                    "beneath": self.deck.name(row.beneath),
                    "text": gettext(row.rule.text),
                    "url": links.row(row.upper, row.beneath),
                }
            is_catch = any(event.type == "caught" for event in entry.events)
            beneath, before = entry if role else None if is_catch else beneath, entry.after
        if self.ends_refused:
            steps[-1]["refusals"] = self._refusals_by_verb(self.verdict.entries[-1])
        return steps

    def _refusals_by_verb(self, entry: Entry) -> list[tuple[str, str]]:
        """Return a reason for each verb, if the card goes by none. Else its own refusal says it all."""
        if not (face_of(entry) and entry.line and entry.line.move):
            return []
        refusals = self.refusals(entry.line.seat, entry.line.move)
        if len(refusals) < len(VERBS) or len({refusal.code for refusal in refusals.values()}) == 1:
            return []
        if not self.pending and refusals["defend"].code in ("not_hit", "no_window"):
            refusals = {verb: refusals[verb] for verb in ("play", "blitz")}
        return [(gettext(VERBS[verb]), why_refused(refusal, self.deck)) for verb, refusal in refusals.items()]


def _row(contents: MadContents, entry: Entry, beneath: Entry) -> Row | None:
    """Return the rule for the two cards, if it speaks of what the engine really made of the upper one."""
    upper = kind_of(contents.variant, face_of(entry))
    row = contents.row_for(upper, _lying_as(contents.variant, beneath))
    if not row and beneath.line and not beneath.after["seats"][beneath.line.seat]["cards"]:
        row = contents.row_for(upper, "last-card")
    if not row or not row.holds:
        return None
    roles = row.rule.roles
    if entry.refusal:
        explains = roles == [REFUSED] or (REFUSED in roles and entry.refusal.code in _FOR_THE_CARD_BENEATH)
        return row if explains else None
    return row if role_in(entry.events) in roles else None


def _lying_as(variant: Variant, entry: Entry) -> str:
    """Return the kind that a card counts as. That is another one for, say, a card laid as a plain wish."""
    face, role = face_of(entry), role_in(entry.events)
    kind = kind_of(variant, face)
    if role == "factor" and face in NUMBERS:
        return role
    if role == "wish" and kind not in _HAVE_A_RULE_AS_A_WISH:
        return "zu-toll"
    return {"number": NUMBER, "skip": "du-nicht"}.get(role, kind)
