"""Lifting a stored table from each format to the next, as plain JSON."""

from collections.abc import Callable

from ashneon.core.decoding import convert
from ashneon.core.model import Migrations, Plain
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.play.sessions.model import SESSION


def _each(holder: Plain, field: str, lift: Callable[[Plain], list[Plain]]) -> Plain:
    if field not in holder:
        return holder
    items = convert(holder[field], list[Plain])
    return holder | {field: [new for old in items for new in lift(old)]}


def _penalty_as_status(penalty: Plain) -> list[Plain]:
    status = dict(penalty)
    percent = status.pop("percent", None)
    attributes = dict.fromkeys(convert(status.pop("attributes", []), list[str]))
    if not attributes:
        return [status | {"change": percent}]
    return [status | {"effects": [{"amount": percent, "on": each} for each in attributes]}]


def _symptom_as_effects(symptom: Plain) -> list[Plain]:
    rest = dict(symptom)
    stat = convert(rest.pop("stat", ""), str)
    points, percent = (convert(rest.pop(key, 0), int) for key in ("points", "percent"))
    effects = (
        points and stat in ATTRIBUTES and {"kind": "points", "amount": -points, "on": stat},
        percent and {"amount": percent, "on": stat},
    )
    return [rest | {"effect": each} for each in effects if each]


def _with_effects(holder: Plain) -> Plain:
    """A card's or the table's penalties and symptoms."""
    holder = _each(holder, "penalties", _penalty_as_status)
    return _each(holder, "diseases", lambda each: [_each(each, "symptoms", _symptom_as_effects)])


def _to_format_3(table: Plain) -> Plain:
    for field in ("cards", "enemies"):
        table = _each(table, field, lambda card: [_with_effects(card)])
    return _with_session(_with_effects(table))


def _with_session(table: Plain) -> Plain:
    """Format 2 took it to be the one after the last for which anyone had an award."""
    cards = convert(table.get("cards", []), list[Plain])
    lines = (line for card in cards for line in convert(card.get("ledger", []), list[Plain]))
    awards = (convert(line.get("session", 0), int) for line in lines if line.get("type") == "award")
    last = max(awards, default=0)
    return table | {"session": SESSION.clamp(last + 1)} if last else table


MIGRATIONS: Migrations = {1: lambda table: table, 2: _to_format_3}
