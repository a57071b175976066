"""The log's rolls and fights, a row each, for a spreadsheet."""

import time
from collections.abc import Generator, Iterator, Sequence

from ashneon.core.log import Changed, LogPart, Record
from ashneon.core.spreadsheets.writing import Cell, Verbatim, csv_file, csv_lines
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.fight.entries import Initiatives
from ashneon.games.cyberpunk.model.rulings import RULINGS
from ashneon.games.cyberpunk.model.throws import Throw
from ashneon.games.cyberpunk.playtest.digest import (
    difficulty_of,
    is_discard,
    marked_by_hand,
    stamp_of,
)
from ashneon.games.cyberpunk.playtest.entries import SessionEnded
from ashneon.games.cyberpunk.playtest.figures import Fought, digested, first_session
from ashneon.games.cyberpunk.rolls.entries import (
    Aided,
    Attacked,
    DyingTurn,
    GameEntry,
    Opposed,
    Rolled,
    Struck,
)
from ashneon.games.cyberpunk.rules.odds import botch_chance, mean_successes
from ashneon.games.cyberpunk.rules.pool import PoolRules
from ashneon.play.fight.entries import FightEnded

ROLL_COLUMNS: dict[str, str] = {
    "time": N_("Date and time"),
    "session": N_("Game session"),
    "kind": N_("Kind of roll"),
    "who": N_("Who rolls"),
    "terms": N_("Pool"),
    "dice": N_("Dice in the pool"),
    "faces": N_("First throw"),
    "rerolls": N_("Rerolls"),
    "successes": N_("Successes"),
    "ones": N_("Ones"),
    "botched": N_("Botch"),
    "difficulty": N_("Difficulty"),
    "passed": N_("Success"),
    "dealt": N_("Damage"),
    "typed": N_("Typed in"),
    "mean": N_("Predicted successes"),
    "risk": N_("Exact chance of a botch"),
    "ruleset": N_("Rule set"),
    **{
        key: RULINGS[key].ask
        for key in ("success", "botch", "sixes", "ones_count", "damage", "ties")
    },
}


def moment(at: int) -> Verbatim:
    """In the one form that every spreadsheet reads as a time."""
    return Verbatim(time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(at)))


def rolls_csv(parts: Sequence[LogPart], current: int, wanted: int) -> Generator[float, None, str]:
    session = first_session((yield from digested(parts)), current)
    lines = []
    rows: list[dict[str, Cell]] = []
    hit: dict[str, Cell] | None = None  # its damage is not yet applied, so its row may change
    for done, part in enumerate(parts):
        for record in part.records():
            if record.undone:
                continue
            entry = record.entry
            if hit and isinstance(entry, Struck) and entry.rolled == hit["dealt"]:
                hit["dealt"], hit = entry.damage, None
            elif hit and (isinstance(entry, FightEnded) or is_discard(entry)):
                hit["dealt"], hit = 0, None
            elif isinstance(entry, SessionEnded):
                session = entry.number + 1
            elif wanted in (0, session):
                when: dict[str, Cell] = {"time": moment(record.at), "session": session}
                new = [when | row for row in _rolls(record)]
                hit = new[0] if isinstance(entry, Attacked) else hit
                rows += new
        if not hit or done == len(parts) - 1:
            lines.append(csv_lines(map(row.get, ROLL_COLUMNS) for row in rows))
            rows = []
        if done:
            yield done / len(parts)
    return csv_file(map(_, ROLL_COLUMNS.values()), lines)


def _rolls(record: Record) -> Iterator[dict[str, Cell]]:
    match entry := record.entry:
        case Initiatives(scores, roll_offs, ruleset):
            dice = [(_("Initiative"), each.who, each.die) for each in scores if each.die]
            dice += [(_("Roll-off"), who, face) for who, faces in roll_offs for face in faces]
            for kind, who, face in dice:
                yield {
                    "kind": kind,
                    "who": who,
                    "dice": 1,
                    "faces": face,
                    "ruleset": ruleset.logged_name,
                }
        case Changed(who) if damage := marked_by_hand(entry):
            yield {"kind": _("Damage marked by hand"), "who": who, "dealt": damage}
        case Struck(who, damage):  # of no attack: dealt to several at once
            yield {"kind": _("Damage marked by hand"), "who": who, "dealt": damage}
        case Opposed(first, second):
            for own, other in ((first, second), (second, first)):
                won = own.pool.counted > other.pool.counted
                yield _pool(_("Opposed roll"), own, given=True) | {"passed": won}
        case DyingTurn(who, state, _turns_left, face) if face:
            row: dict[str, Cell] = {"kind": _("Stabilising roll"), "who": who, "dice": 1}
            yield row | {
                "faces": face,
                "passed": state == "stable",
                "ruleset": entry.ruleset.logged_name,
            }
        case Attacked(exchange):
            recipe = exchange.attack.recipe
            weapons = recipe.damage_ruling
            yield _pool(_("Attack"), exchange.attack, given=True) | {
                "dealt": exchange.blow.damage,
                "damage": weapons and RULINGS["damage"].answer(weapons),
                "ties": RULINGS["ties"].answer(recipe.ties),
            }
            if not exchange.defence.sent:
                yield _pool(_("Defence"), exchange.defence, given=True)
        case GameEntry():
            kind = _("One side of an attack")
            if isinstance(entry, Rolled | Aided):
                kind = _("First aid") if isinstance(entry, Aided) else _("Test")
            for throw in entry.throws():
                row, needed = _pool(kind, throw), difficulty_of(entry)
                yield (
                    row | {"difficulty": needed, "passed": throw.pool.passes(needed)}
                    if needed
                    else row
                )


def _pool(kind: str, throw: Throw, *, given: bool = False) -> dict[str, Cell]:
    """`given` if a typed result may have come from any pool, which then has no size or odds."""
    recipe, rules = throw.recipe, throw.recipe.ruling
    if throw.sent:  # the phone's own row has the dice
        return {"kind": kind, "who": recipe.who}
    row: dict[str, Cell] = {
        "kind": kind,
        "who": recipe.who,
        "successes": throw.successes,
        "ones": throw.ones,
        "botched": throw.pool.botched,
        "typed": throw.typed,
        "ruleset": stamp_of(recipe).logged_name,
    }
    if throw.called or (given and throw.typed):
        return row
    for key in PoolRules._fields:
        row[key] = Verbatim(RULINGS[key].answer(getattr(rules, key)))
    return row | {
        "terms": recipe.terms() if recipe.traits else "",
        "dice": recipe.dice,
        "faces": _faces(throw.faces),
        "rerolls": _faces(throw.rerolls),
        "mean": mean_successes(recipe.dice, rules),
        "risk": float(botch_chance(recipe.dice, rules)),
    }


def _faces(faces: Sequence[int]) -> str:
    """In brackets, or a spreadsheet might take "6 5 1" for a date."""
    return f"[{' '.join(map(str, faces))}]" if faces else ""


def fights_csv(fights: Sequence[Fought]) -> str:
    headings = (
        *(_("Date and time"), _("Game session"), _("Encounter"), _("Who fights"), _("Rounds")),
        *(_("Attacks"), _("Hits"), _("Damage"), _("Went down"), _("Died"), _("Rule set")),
    )
    rows: list[list[Cell]] = [
        [
            *(moment(each.at), each.session, each.name, ", ".join(each.fighters), each.rounds),
            *(each.attacks, each.hits, each.damage, ", ".join(each.down), ", ".join(each.dead)),
            each.ruleset.logged_name,
        ]
        for each in fights
    ]
    return csv_file(headings, [csv_lines(rows)])
