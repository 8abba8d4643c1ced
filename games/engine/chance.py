"""All chance in a game, derived from its secret. The algorithm is specified in docs/clients/records.md."""

import hashlib
import struct
from collections.abc import Iterator
from itertools import chain, count
from typing import TypeVar

T = TypeVar("T")
_WORDS = struct.Struct(">8I")
_WORD_RANGE = 1 << 32


def secret_hash(secret: str) -> str:
    """What is published at the start: SHA-256 of the secret's 32 bytes. Both are written in hex."""
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def secret_from_seed(seed: int | str) -> str:
    """A secret for cases and simulations, which must be repeatable. Never for a real game."""
    return hashlib.sha256(f"seed {seed}".encode()).hexdigest()


class Stream:
    """The random numbers that belong to one value of a game's counter."""

    def __init__(self, secret: str, counter: int) -> None:
        prefix = bytes.fromhex(secret) + counter.to_bytes(8, "big")
        blocks = (hashlib.sha256(prefix + block.to_bytes(8, "big")).digest() for block in count())
        self._words: Iterator[int] = chain.from_iterable(map(_WORDS.unpack, blocks))

    def randrange(self, stop: int, /) -> int:
        unbiased = _WORD_RANGE - _WORD_RANGE % stop
        while (word := next(self._words)) >= unbiased:
            pass
        return word % stop

    def shuffled(self, items: list[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.randrange(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
