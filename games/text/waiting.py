"""What both games say of a question that is put to others."""

from django.utils.translation import gettext_noop as _

from games.text.sentences import Sentence

FOR_A_CHOICE = Sentence(
    _("Waiting for a choice from %(seats)s."), seats=_("Waiting for a choice from you%(and_others)s.")
)
