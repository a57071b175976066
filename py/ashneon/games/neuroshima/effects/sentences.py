"""An effect in words."""

from collections.abc import Iterable

from ashneon.core.text import dotted, signed
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.model.card import Status
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, PACKS
from ashneon.games.neuroshima.rules.effects import SITUATIONS, WAIVABLE, Effect, pack_key
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.turn import ACTIONS
from ashneon.games.neuroshima.rules.wounds import GRADES

PACK_BY_KEY = {pack_key(pack): pack for pack in PACKS}
_NAMES = {str(key): each.name for table in (ACTIONS, GRADES) for key, each in table.items()}


def scope_label(on: str) -> str:
    if on in PACK_BY_KEY:
        return _("{name} (pack)").format(name=PACK_BY_KEY[on].label)
    return stats.label(on) if on else _("All tests")


def object_label(effect: Effect, of: str) -> str:
    match effect.kind:
        case "waive" | "halve":
            return _(WAIVABLE[of])
        case "ceiling":
            return Difficulty(of).label
        case "reroll":
            return _("One die") if of == "die" else _("The whole test")
        case "segments" | "painless":
            return _(_NAMES[of])
    return stats.label(of)


def terms(effect: Effect) -> str:
    """What it does, in the few words that fit a chip."""
    amount, name = effect.amount, object_label(effect, effect.of)
    size = abs(amount)
    match effect.kind:
        case "percent":
            return f"{signed(amount)}%"
        case "steps" if amount < 0:
            words = ngettext("{size} step easier", "{size} steps easier", size)
        case "steps":
            words = ngettext("{size} step harder", "{size} steps harder", size)
        case "levels":
            words = ngettext("{amount} level", "{amount} levels", size)
        case "points":
            words = _("{amount} to the attribute")
        case "ability":
            words = _("{name} is added")
        case "waive":
            words = _("no penalty for “{name}”")
        case "halve":
            words = _("half the penalty for “{name}”")
        case "segments":
            words = ngettext(
                "“{name}” takes {size} segment", "“{name}” takes {size} segments", size
            )
        case "reroll" if effect.of == "die":
            words = _("a failure rerolls one die")
        case "reroll":
            words = _("a failure is rerolled")
        case "ceiling":
            words = _("never above {name}")
        case "painless":
            words = _("Pain tests pass unrolled, up to “{name}”")
    return words.format(amount=signed(amount), size=size, name=name)


def hours_label(hours: int) -> str:
    if hours % 24:
        return ngettext("for {count} hour", "for {count} hours", hours).format(count=hours)
    return ngettext("for {count} day", "for {count} days", hours // 24).format(count=hours // 24)


def _duration(effect: Effect) -> str:
    length = effect.length
    if effect.lasts == "rounds":
        return ngettext("for {count} round", "for {count} rounds", length).format(count=length)
    if effect.lasts == "fight":
        return _("to the end of the fight")
    return effect.lasts and hours_label(length * (24 if effect.lasts == "days" else 1))


def clause(effect: Effect) -> str:
    during = effect.during and _(SITUATIONS[effect.during].words)
    if effect.kind in ("segments", "painless"):
        main = f"{terms(effect)} {during}".strip()
    elif effect.kind == "points" and effect.on in ATTRIBUTES:
        main = f"{scope_label(effect.on)} {signed(effect.amount)} {during}".strip()
    else:
        main = f"{scope_label(effect.on)} {during}".strip() + f": {terms(effect)}"
    when = effect.when and _("only {circumstance}").format(circumstance=effect.when)
    limits = (when, _duration(effect), _("once a game session") if effect.once else "")
    return ", ".join(filter(None, (main, *limits)))


def sentence(effect: Effect) -> str:
    return f"{clause(effect)}."


def clauses(effects: Iterable[Effect]) -> str:
    return "; ".join(map(clause, effects))


def status_words(status: Status) -> str:
    """What it does, and for how many hours yet. The fight's clock is not the card's to tell."""
    change = status.change and f"{signed(status.change)}%"
    count = status.count and _("so far: {count}").format(count=status.count)
    drug = _("then a Condition test") if status.hours else _("closes a wound")
    words = dotted(change, clauses(status.effects), count)
    return dotted(words, status.hours and hours_label(status.hours), status.wound and drug)
