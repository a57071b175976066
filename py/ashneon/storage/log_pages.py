"""One stored page of a log, and what can be read of one that is damaged."""

import binascii
import contextlib
import functools
import re
import zlib
from collections.abc import Iterator
from typing import Annotated

import msgspec
from msgspec.structs import replace

from ashneon.core.decoding import MAX_BYTES, convert, parse
from ashneon.core.model import Model, at_most
from ashneon.core.refusal import Refusal
from ashneon.storage.loading import FORMAT, load_if_valid
from ashneon.storage.log_lines import PAGE_LINES, Count, LogLine, inflate, inflate_lines

# More pages than the browser's storage holds.
_REMEMBERED_PAGES = 4_096
# Inside a text the quotes would be escaped, so this stands nowhere else.
_LINE_START = b'{"at":'

PageNumber = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]


class LogPage(Model):
    """A full page has its lines `packed`. The page being filled also describes the whole log."""

    format: int
    number: PageNumber
    lines: Annotated[tuple[LogLine, ...], at_most(PAGE_LINES)] = ()
    packed: str = ""
    steps: Count = 0
    first: PageNumber = 0
    dropped: Count = 0
    """How many of the oldest lines are no longer here."""


class DamagedPage(LogPage):
    """It holds the lines that could still be read, and does not know its number."""


def read_page(text: str | None) -> LogPage:
    page = load_if_valid(text, LogPage)
    if page is not None:
        with contextlib.suppress(Refusal):
            return replace(page, lines=page.lines or inflate_lines(page.packed), packed="")
    data = (text or "").encode(errors="replace")
    packed = re.search(rb'"packed":"([A-Za-z0-9+/]*)', data)
    lines = tuple(_lines_in(_inflated_start(packed[1]) if packed else data))
    dropped = re.search(rb'"dropped":([0-9]{1,9})', data)
    return DamagedPage(FORMAT, 0, lines[:PAGE_LINES], dropped=int(dropped[1]) if dropped else 0)


@functools.lru_cache(maxsize=_REMEMBERED_PAGES)
def is_intact(text: str | None) -> bool:
    """Of a full page, by its checksum, which is far quicker than reading its lines."""
    page = load_if_valid(text, LogPage)
    try:
        return page is not None and bool(page.lines or inflate(page.packed))
    except Refusal:
        return False


def _inflated_start(letters: bytes) -> bytes:
    """A deflated stream can be read up to its first fault."""
    stream, data = zlib.decompressobj(), bytearray()
    with contextlib.suppress(zlib.error):
        for byte in binascii.a2b_base64(letters[: len(letters) // 4 * 4]):
            data += stream.decompress(bytes((byte,)))
            if stream.eof or len(data) > MAX_BYTES:
                break
    return bytes(data)


def _lines_in(data: bytes) -> Iterator[LogLine]:
    for rest in data.split(_LINE_START)[1:]:
        # The last line's closing brace may be followed by the page's own.
        for _brace in range(2):
            rest = rest.rpartition(b"}")[0]
            with contextlib.suppress(Refusal):
                yield convert(parse(_LINE_START + rest + b"}"), LogLine)
                break
