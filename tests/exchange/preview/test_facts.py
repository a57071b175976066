"""A preview shows only a part's facts, so every value that can differ must show in them."""

import re

import pytest
from msgspec import inspect
from msgspec.structs import replace

from ashneon.games import GAMES
from ashneon.games.neuroshima.rules.effects import Effect
from ashneon.play.fight.model import TICKS
from ashneon.storage.loading import model_of, sharing_of

# Ids and references are not read. A fight merges whole, and is told by where it stands.
UNREAD = {"id", "key", "purchase", "wound", "fight", "pending"}
# A table's lists hold things and diseases in their first state.
UNLISTED = r"\.gear\[.\]\.(count|stowed|held|loaded|jammed|worn)|\.diseases\[0\]\.(stage|days.*)"
# Only a grenade is defensive, and the weapon that is varied is none.
UNLISTED += r"|.*\.defensive"
RULESET_ID = ".ruleset[0]"
CHOSEN = {
    "reputation": ("detroit", "miami"),
    "region": ("detroit", "miami"),
    "state": ("dying", "up"),
    "hours": (0, 1),  # a status lasts for hours or by the fight's clock
    "until": (TICKS, 2 * TICKS),
}


def values(kind, name):
    """One value of a type with everything filled in, then (path, value) for each single change."""
    match kind:
        case inspect.StructType(cls=model) if model is Effect:  # not every mix of its fields is one
            full = Effect("percent", 10, "build", "", "shot", "At night", True, "rounds", 2)
            others = {"kind": "levels", "amount": 20, "on": "agility", "during": "melee"}
            others |= {"when": "By day", "once": False, "lasts": "", "length": 3}
            return full, [(f".{key}", replace(full, **{key: each})) for key, each in others.items()]
        case inspect.StructType():
            fields = {each.name: values(each.type, each.name) for each in kind.fields}
            usual = {key: None if key in ("fight", "pending") else fields[key][0] for key in fields}
            full = kind.cls(**usual)
            return full, [
                (f".{key}{path}", replace(full, **{key: other}))
                for key, (_value, others) in fields.items()
                for path, other in others
                if key not in UNREAD
            ]
        case inspect.VarTupleType():
            kinds = getattr(kind.item_type, "types", [kind.item_type])
            return in_turn(kinds, name)
        case inspect.TupleType():
            return in_turn(kind.item_types, name)
        case inspect.DictType():
            key = values(kind.key_type, name)[0]
            full, others = values(kind.value_type, "")
            return {key: full}, [(path, {key: other}) for path, other in others]
        case inspect.UnionType():
            return values(kind.types[0], name)
    first, second = two_of(kind, name)
    return first, [("", second)]


def in_turn(kinds, name):
    items = [values(kind, name) for kind in kinds]
    full = tuple(value for value, _others in items)
    return full, [
        (f"[{place}]{path}", (*full[:place], other, *full[place + 1 :]))
        for place, (_value, others) in enumerate(items)
        for path, other in others
    ]


def two_of(kind, name):
    match kind:
        case inspect.StrType() | inspect.IntType() | inspect.LiteralType() if name in CHOSEN:
            return CHOSEN[name]
        case inspect.BoolType():
            return False, True
        case inspect.IntType():
            low = max(kind.ge or 0, 1)
            return low + 1, low
        case inspect.LiteralType():
            return kind.values[-1], kind.values[0]
    return f"one {name}", f"another {name}"


@pytest.mark.parametrize("game", GAMES)
def test_every_value_of_a_card_and_a_table_shows_in_its_facts(game):
    def facts(table):
        parts = sharing_of(game)
        return [
            *(part.facts(table) for part in parts.table_parts),
            *(part.facts(table.cards[0]) for part in parts.card_parts),
        ]

    table, changes = values(inspect.type_info(model_of(game).table), "")
    assert len(changes) > 50
    usual = facts(table)
    unshown = (path for path, other in changes if facts(other) == usual and path != RULESET_ID)
    assert [path for path in unshown if not re.fullmatch(UNLISTED, path)] == []
