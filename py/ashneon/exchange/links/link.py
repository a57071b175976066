"""An excerpt as letters and digits, which no chat app rewrites or trims.

A payload is one digit of version, four characters of length, and then that many characters:
a CRC-32 and the deflated JSON, in base 62.
"""

import functools
import re
import zlib
from pathlib import Path
from urllib.parse import unquote

from ashneon.core.decoding import check_size, foreign, newer
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.exchange.links.shorthand import lengthen, shorten

VERSION = "3"
MAX_PAYLOAD = 100_000
MAX_INFLATED = 2_000_000
# Each mail gateway on the way may encode the link once more.
MAX_WRAPPERS = 3

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
LENGTH_DIGITS = 4
# 43 digits hold 32 bytes with almost nothing to spare, and short blocks keep the work linear.
BLOCK_BYTES, BLOCK_DIGITS = 32, 43
CHECK_BYTES = 4


def encode(data: bytes) -> str:
    check_size(len(data), MAX_INFLATED)
    deflate = zlib.compressobj(9, wbits=-15, memLevel=9, zdict=_primer(VERSION))
    return spell_payload(deflate.compress(shorten(data, _keys())) + deflate.flush())


def spell_payload(deflated: bytes) -> str:
    packed = zlib.crc32(deflated).to_bytes(CHECK_BYTES) + deflated
    blocks = (packed[at : at + BLOCK_BYTES] for at in range(0, len(packed), BLOCK_BYTES))
    body = "".join(
        _spell(int.from_bytes(block), -(-len(block) * BLOCK_DIGITS // BLOCK_BYTES))
        for block in blocks
    )
    _check_length(len(body))
    return VERSION + _spell(len(body), LENGTH_DIGITS) + body


def decode(payload: str) -> bytes:
    """Whatever follows the payload, such as a full stop or a word, is ignored."""
    found = re.match(r"([1-9])([0-9A-Za-z]*)", payload)
    if found is None:
        raise foreign() if payload else _cut_short()
    version, rest = found.groups()
    if version > VERSION:
        raise newer()
    length, body = _number(rest[:LENGTH_DIGITS]), rest[LENGTH_DIGITS:]
    _check_length(length)
    if len(rest) <= LENGTH_DIGITS + CHECK_BYTES or len(body) < length:
        raise _cut_short()
    body = body[:length]
    blocks = (body[at : at + BLOCK_DIGITS] for at in range(0, length, BLOCK_DIGITS))
    try:
        packed = b"".join(
            _number(block).to_bytes(len(block) * BLOCK_BYTES // BLOCK_DIGITS) for block in blocks
        )
        if zlib.crc32(packed[CHECK_BYTES:]).to_bytes(CHECK_BYTES) != packed[:CHECK_BYTES]:
            raise _altered()
        data = zlib.decompressobj(-15, _primer(version)).decompress(
            packed[CHECK_BYTES:], MAX_INFLATED + 1
        )
    except (OverflowError, zlib.error) as fault:
        raise _altered() from fault
    check_size(len(data), MAX_INFLATED)
    return lengthen(data, _keys())


def find_payload(message: str) -> str:
    """The payload in a pasted message, however it was wrapped, quoted or percent-encoded."""
    for _wrapper in range(MAX_WRAPPERS):
        message = unquote(message)
    joined = re.sub(r"[\s>+\\\u00ad\u200b-\u200f\u2060]+", "", message)
    # A Markdown link's text may be the same address cut short.
    faults = []
    for payload in sorted(re.findall(r"#/share/([0-9A-Za-z]*)", joined), key=len, reverse=True)[:2]:
        try:
            decode(payload)
        except Refusal as fault:
            faults.append(fault)
        else:
            head = len(VERSION) + LENGTH_DIGITS
            return str(payload[: head + _number(payload[len(VERSION) : head])])
    reason = _("There is no Ash & Neon link in that text. A link has “#/share/” in it.")
    raise faults[0] if faults else Refusal("no_link", reason)


@functools.cache
def _primer(version: str) -> bytes:
    """Words and names that cards are likely to hold. Each version adds to the one before it, and
    every link ever made needs its bytes.
    """
    numbers = range(1, int(version) + 1)
    return b"".join((Path(__file__).parent / f"link_primer_{n}.txt").read_bytes() for n in numbers)


def _keys() -> list[bytes]:
    """The first primer's last line."""
    return _primer("1").splitlines()[-1].split()


def _spell(number: int, width: int) -> str:
    digits = []
    for _place in range(width):
        number, digit = divmod(number, len(DIGITS))
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def _number(digits: str) -> int:
    return functools.reduce(lambda sum_, digit: sum_ * len(DIGITS) + DIGITS.index(digit), digits, 0)


def _check_length(length: int) -> None:
    if length > MAX_PAYLOAD:
        reason = _("A link holds at most {limit} characters. Use a file instead.")
        raise Refusal("too_large", reason.format(limit=MAX_PAYLOAD))


def _cut_short() -> Refusal:
    return Refusal("cut_short", _("The link is cut short. Ask for it again, or for a file."))


def _altered() -> Refusal:
    reason = _("The link was altered on its way, or a part is missing. Ask for it again.")
    return Refusal("altered", reason)
