"""Comparing names whatever their capitals. SQLite knows only those of A to Z, so this is done in Python."""

import unicodedata


def caseless(name: str) -> str:
    """Return a form that is the same for `Ömer` and `ömer`, however the dots are encoded."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    # Turkish has an i with a dot and one without, and pairs them with other capitals than English does.
    return folded.replace("i\u0307", "i").replace("\u0131", "i")
