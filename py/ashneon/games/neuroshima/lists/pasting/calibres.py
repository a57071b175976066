"""A sheet of guns may name its rounds by the codes that a sheet of ammunition gives them."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from ashneon.games.neuroshima.lists.kinds import Listed
from ashneon.games.neuroshima.lists.pasting.columns import column_of
from ashneon.games.neuroshima.model.gear import Ammo, Ranged
from ashneon.games.neuroshima.model.table import Table

_FIELD = re.compile("^([^:\n]+): (.+)$", re.MULTILINE)


def decoded(entries: Iterable[Listed], table: Table) -> list[Listed]:
    """A calibre that is the code in a listed ammunition's description becomes its name."""
    rounds = [each for each in table.gear if isinstance(each, Ammo)]
    names = {
        code: each.name
        for each in rounds
        for heading, code in _FIELD.findall(each.note)
        if column_of("items", heading) == "code"
    } | {each.name: each.name for each in rounds}
    return [
        replace(each, calibre=names[each.calibre])
        if isinstance(each, Ranged) and each.calibre in names
        else each
        for each in entries
    ]


def with_calibres(table: Table) -> Table:
    """So either sheet may come first."""
    return replace(table, gear=tuple(decoded(table.gear, table)))
