"""Dice that can be rolled again just as they fell."""

from random import Random

# The four bytes past the last whole run of six are dropped, so every face is as likely.
_FACES = bytes(byte % 6 + 1 for byte in range(256))
_SPARE = bytes(range(252, 256))
BATCH = 4096


class SeededDice:
    """Only d6. A pool is one slice of a batch, and gets the faces that `roll` would give."""

    def __init__(self, seed: int) -> None:
        self._random = Random(2 * seed)
        self._faces = b""
        self._used = 0
        self.chance = Random(2 * seed + 1).random
        """For choices that are no part of the rules, such as a target."""

    def throw(self, count: int) -> bytes:
        start = self._used
        if start + count > len(self._faces):
            batch = self._random.randbytes(BATCH).translate(_FACES, _SPARE)
            self._faces, start = self._faces[start:] + batch, 0
        self._used = start + count
        return self._faces[start : start + count]

    def roll(self, sides: int) -> int:
        return self.throw(1)[0]
