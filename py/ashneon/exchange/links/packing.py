"""Marks in as few letters as a link can carry them.

`k3x912 ab017;a-9;gambles b;ledger/* .a-8b-1a2` is the version, the mark of the card itself, and
then each pattern of paths with a mark for every path that fits it, in the data's own order. A
dot is no mark of its own. A letter is a device, by its place in the version, and the number
after it is how far the count is from that device's last, which starts at its version.

Tallies follow a `#`, one for each amount in the data's own order, with commas between them. In
`a-2:50=7b:-10'1`, each device has its letter and its count as above, its total, how long before
that it typed one (`'`), and its partner (`=`). A lone total that equals the amount is left out. The
tallies of removed items come last, each behind its path. What is rare stands as JSON behind a
second `#`.
"""

import re
from collections import defaultdict

import msgspec

from ashneon.core.decoding import convert, parse
from ashneon.core.model import Plain
from ashneon.exchange.merge.marks import DEVICE_LENGTH, NO_TALLY, Marks, Unit, misfit, order_of
from ashneon.exchange.merge.shapes import amounts_in, walk

FIRST_LETTER = ord("a")
INHERITED, EMPTY, ALSO = ".", "!", "+"
_CHANGE = r"([^\0-`])(-?[0-9]{1,13})?"
_MARK = re.compile(rf"[.!]|{_CHANGE}(?:\+{_CHANGE})*")
_SUBTOTAL = re.compile(
    rf"{_CHANGE}(?::(-?[0-9]{{1,13}}))?(?:'([0-9]{{1,13}}))?(?:=([0-9]{{1,2}}))?"
)
APART = "#"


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
    parts = ";".join(sections), _pack_tallies(marks, unit, letters), _pack_rare(marks)
    return APART.join(parts).rstrip(APART)


def unpack(text: str, unit: Unit | None) -> Marks:
    text, _apart, rest = text.partition(APART)
    subtotals, _apart, rare = rest.partition(APART)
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
        tallies = _unpack_tallies(subtotals, unit, version)
    except (ValueError, LookupError) as fault:
        raise misfit() from fault
    others, conflicts = convert(parse(rare.encode() or b"[{},{}]"), tuple[dict[str, Plain], Plain])
    tallies |= {path: tallies.get(path, {}) | each for path, each in others.items()}
    marks = convert(
        {"version": version, "paths": paths, "tallies": tallies, "conflicts": conflicts}, Marks
    )
    marks.check()
    return marks


def _pack_tallies(marks: Marks, unit: Unit | None, letters: dict[str, str]) -> str:
    values, last = _amounts(unit) if marks.tallies else {}, dict(marks.version)

    def spelt(path: str) -> str:
        text, subtotals = "", marks.tallies.get(path, NO_TALLY).subtotals
        for device, each in subtotals.items():
            text += f"{letters[device]}{each.count - last[device] or ''}"
            last[device] = each.count
            if len(subtotals) > 1 or each.total != values.get(path, 0):
                text += f":{each.total}"
            if each.typed:
                text += f"'{each.count - each.typed}"
            if each.partner:
                text += f"={each.partner}"
        return text

    present = ",".join(map(spelt, values)).rstrip(",")
    removed = (f"{path} {spelt(path)}" for path in marks.tallies if path not in values)
    return ";".join([present, *removed])


def _unpack_tallies(text: str, unit: Unit | None, version: dict[str, int]) -> dict[str, Plain]:
    present, *removed = text.split(";")
    values, last, devices = _amounts(unit) if text else {}, dict(version), list(version)
    spellings = [*zip(values, present.split(","), strict=False)]
    spellings += [each.rpartition(" ")[::2] for each in removed]
    tallies: dict[str, Plain] = {}
    for path, spelt in spellings:
        for letter, step, total, typed, partner in _SUBTOTAL.findall(spelt):
            device = devices[ord(letter) - FIRST_LETTER]
            count = last[device] = last[device] + int(step or 0)
            added = int(total or values.get(path, 0))
            subtotal = count, added, count - int(typed or count), int(partner or 0)
            tallies.setdefault(path, {"subtotals": {}})["subtotals"][device] = subtotal
    return tallies


def _pack_rare(marks: Marks) -> str:
    others = {
        path: msgspec.structs.replace(tally, subtotals={})
        for path, tally in marks.tallies.items()
        if tally.corrections or tally.excess
    }
    if not (others or marks.conflicts):
        return ""
    return msgspec.json.encode((others, marks.conflicts)).decode()


def _amounts(unit: Unit | None) -> dict[str, int]:
    found = amounts_in(unit.shape, unit.holder) if unit else {}
    return {path: each.value for path, each in found.items()}


def _patterns(unit: Unit | None) -> dict[str, list[str]]:
    patterns = defaultdict(list)
    for path, pattern in walk(unit.shape, unit.holder) if unit else ():
        patterns[pattern[1:]].append(path)
    return dict(patterns)
