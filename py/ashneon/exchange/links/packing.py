"""Marks in as few letters as a link can carry them.

`k3x912 ab017;a-9;gambles b;ledger/* .a-8b-1a2` is the version, the mark of the card itself, and
then each pattern of paths with a mark for every path that fits it, in the data's own order. A
dot is no mark of its own. A letter is a device, by its place in the version, and the number
after it is how far the count is from that device's last, which starts at its version.
"""

import re
from collections import defaultdict

from ashneon.core.decoding import convert
from ashneon.exchange.merge.marks import DEVICE_LENGTH, Marks, Unit, misfit, order_of
from ashneon.exchange.merge.shapes import walk

FIRST_LETTER = ord("a")
INHERITED, EMPTY, ALSO = ".", "!", "+"
_CHANGE = r"([^\0-`])(-?[0-9]{1,13})?"
_MARK = re.compile(rf"[.!]|{_CHANGE}(?:\+{_CHANGE})*")


def pack(marks: Marks, unit: Unit | None) -> str:
    """`unit` is None for a deleted card."""
    letters = {device: chr(FIRST_LETTER + place) for place, device in enumerate(marks.version)}
    sections = [" ".join(f"{device}{count}" for device, count in marks.version.items())]
    for pattern, paths in _patterns(unit).items():
        last, spelt = dict(marks.version), ""
        for mark in map(marks.paths.get, paths):
            changes = []
            for count, device in map(order_of, (mark or "").split()):
                changes.append(f"{letters[device]}{count - last[device] or ''}")
                last[device] = count
            spelt += INHERITED if mark is None else ALSO.join(changes) or EMPTY
        if spelt := spelt.rstrip(INHERITED):
            sections.append(f"{pattern} {spelt}".strip())
    return ";".join(sections)


def unpack(text: str, unit: Unit | None) -> Marks:
    head, *sections = text.split(";")
    patterns, paths = _patterns(unit), {}
    try:
        version = {each[:DEVICE_LENGTH]: int(each[DEVICE_LENGTH:]) for each in head.split()}
        devices = list(version)
        for section in sections:
            pattern, _space, spelt = section.rpartition(" ")
            last = dict(version)
            for place, mark in enumerate(_MARK.finditer(spelt)):
                changes = []
                for letter, step in re.findall(_CHANGE, mark[0]):
                    device = devices[ord(letter) - FIRST_LETTER]
                    last[device] += int(step or 0)
                    changes.append(f"{device}{last[device]}")
                if mark[0] != INHERITED:
                    paths[patterns[pattern][place]] = " ".join(changes)
    except (ValueError, LookupError) as fault:
        raise misfit() from fault
    marks = convert({"version": version, "paths": paths}, Marks)
    marks.check()
    return marks


def _patterns(unit: Unit | None) -> dict[str, list[str]]:
    patterns = defaultdict(list)
    for path, pattern in walk(unit.shape, unit.holder) if unit else ():
        patterns[pattern[1:]].append(path)
    return dict(patterns)
