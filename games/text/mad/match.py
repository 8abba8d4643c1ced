"""A match of several deals in words."""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.engine import Json, Seat
from games.text.sentences import Sentence, tell
from games.text.words import Names, say

_SCORE = Sentence("%(seat)s %(value)s", seat=_("you %(value)s"))
_LOST = Sentence(_("%(loser)s loses deal %(deal)d."), loser=_("You lose deal %(deal)d."))


def deal_ended_text(event: Json, names: Names, you: Seat | None) -> str:
    """Return who lost the deal, and each score with what the deal has added. The reader's comes first."""
    blanks = {"deal": event["deal"], "loser": names.get(event["loser"])}
    verdict = tell(_LOST if event["loser"] else _("Deal %(deal)d is over."), event, names, you, blanks.get)
    scores = []
    for seat in sorted(event["scored"], key=lambda seat: seat != you):
        score, added = event["scores"][seat], event["scored"][seat]
        values = {"seat": names[seat], "value": f"{score} (+{added})" if added else score}
        scores.append(tell(_SCORE, {"seat": seat}, names, you, values.get))
    return " ".join([verdict, say(_("Scores: %(scores)s."), scores=", ".join(scores))])


def standing_text(match: Json, seat: Seat) -> str:
    sentence = gettext("Deal %(deal)d: your score is %(score)d, and the match ends at %(target)d.")
    return sentence % {"deal": match["deal"], "score": match["scores"][seat], "target": match["target"]}
