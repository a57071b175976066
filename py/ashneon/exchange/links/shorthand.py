"""A short spelling for lists of levels in a link, which would take a quarter of a party's length.

`"car":1,"pistols":3` becomes two letters a key: how far along a frozen list of keys it lies, and
its level. The letters are the commonest in prose, since those deflate best.
"""

import re
from collections.abc import Sequence

from ashneon.core.decoding import foreign

LETTERS = b"eaoitnrs lcdmuhpkwyzbgfjvxqABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
# JSON never holds these raw.
OPEN, CLOSE = b"\x01", b"\x02"
WORTHWHILE = 3
# Bounds the work on a link that someone has stuffed with them.
MAX_RUNS = 2_000

_LEVEL = rb'"([a-z_]+)":([1-9])(?=[,}])'


def shorten(data: bytes, keys: Sequence[bytes]) -> bytes:
    places = {key: place for place, key in enumerate(keys)}

    def spell(run: re.Match[bytes]) -> bytes:
        levels = re.findall(_LEVEL, run[0] + b",")
        listed = sorted((places[key], int(level)) for key, level in levels if key in places)
        if len(listed) < WORTHWHILE:
            return run[0]
        letters, previous = bytearray(), -1
        for place, level in listed:
            letters += bytes((LETTERS[place - previous - 1], LETTERS[level - 1]))
            previous = place
        others = [b'"%s":%s' % (key, level) for key, level in levels if key not in places]
        return b",".join([OPEN + letters + CLOSE, *others])

    return re.sub(rb"(?<=[{,])%s(?:,%s){2,}" % (_LEVEL, _LEVEL), spell, data, count=MAX_RUNS)


def lengthen(data: bytes, keys: Sequence[bytes]) -> bytes:
    def read(run: re.Match[bytes]) -> bytes:
        levels, place = [], -1
        try:
            for gap, level in zip(run[1][::2], run[1][1::2], strict=True):
                place += LETTERS.index(gap) + 1
                levels.append(b'"%s":%d' % (keys[place], LETTERS.index(level) + 1))
        except (ValueError, IndexError) as fault:
            raise foreign() from fault
        return b",".join(levels)

    return re.sub(b"%s([^%s]*)%s" % (OPEN, OPEN + CLOSE, CLOSE), read, data, count=MAX_RUNS)
