"""The keys by which a request that is sent again counts once."""

import re

from django.utils.translation import gettext as _

from games.problems import bad_request

LONGEST_KEY = 200
_FORM = re.compile(rf"[ -~]{{1,{LONGEST_KEY}}}")


def check_key(key: object) -> None:
    """Raise `bad_request` unless this is a key, or None."""
    if key is not None and not (isinstance(key, str) and _FORM.fullmatch(key)):
        raise bad_request("key", _("An idempotency key has 1 to 200 printable ASCII characters."))
