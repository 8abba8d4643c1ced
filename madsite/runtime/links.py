"""`reverse` for the addresses that every view of a game holds."""

from functools import lru_cache

from django.urls import get_script_prefix, reverse


def path_of(name: str, argument: int | str) -> str:
    return _reversed(get_script_prefix(), name, argument)


@lru_cache(maxsize=2048)
def _reversed(prefix: str, name: str, argument: int | str) -> str:
    """`reverse` reads the prefix itself. Here it is a part of the key."""
    return reverse(name, args=[argument])
