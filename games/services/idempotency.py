"""The keys by which a request that is sent again counts once."""

import re

from django.utils.translation import gettext as _

from games.problems import bad_request

LONGEST_KEY = 200
_FORM = re.compile(rf"[ -~]{{1,{LONGEST_KEY}}}")


def check_key(key: object) -> str | None:
    """Return the key, or None for none. Raise `bad_request` for anything else."""
    if key is None or (isinstance(key, str) and _FORM.fullmatch(key)):
        return key
    raise bad_request("key", _("An idempotency key has 1 to 200 printable ASCII characters."))
