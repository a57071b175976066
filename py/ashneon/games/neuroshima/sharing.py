"""How Neuroshima cards and tables travel."""

from collections import Counter
from collections.abc import Callable, Iterable

from ashneon.core.text import signed
from ashneon.core.words import N_, _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import ledger, stats
from ashneon.games.neuroshima.model.card import Award, Card, Refund, Trick, identity, origin_label
from ashneon.games.neuroshima.model.entries import RULINGS, line_title, xp_label
from ashneon.games.neuroshima.model.merging import join_ledgers, reconcile
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.model.tricks import requirement_label
from ashneon.games.neuroshima.model.wounds import wound_label
from ashneon.games.neuroshima.moves.cards import TEXT_LABELS
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, SPECIALISATIONS
from ashneon.kit.sharing import Facts, Joined, Part, Sharing, text_part, yes_or_no

IDENTITY = ("name", "origin", "profession", "origin_trait", "profession_trait", "disease")


def _identity(card: Card) -> Facts:
    words = {field: getattr(card, field) for field in IDENTITY} | {"origin": origin_label(card)}
    facts = {_(label): words[field] for field, label in TEXT_LABELS.items() if field in words}
    return facts | {
        _("Specialisation"): _(SPECIALISATIONS[card.specialisation]) if card.specialisation else "",
        _("Still being created"): _("yes") if card.creation else "",
    }


def _levels(card: Card, names: Iterable[str]) -> Facts:
    return {stats.label(stat): str(stats.level(card, stat)) for stat in names}


def _abilities(card: Card) -> Facts:
    return _levels(card, [*card.abilities, *(own.name for own in card.own_abilities)])


def _tricks(holder: Card | Table) -> Facts:
    def words(trick: Trick) -> str:
        parts = (trick.effect, *map(requirement_label, trick.requires), trick.condition)
        return " · ".join(filter(None, parts)) or _("yes")

    return {trick.name: words(trick) for trick in holder.tricks}


def _numbered(pairs: Iterable[tuple[str, str]]) -> Facts:
    """Two light wounds in one arm are still two lines."""
    seen: Counter[str] = Counter()
    facts = {}
    for label, value in pairs:
        seen[label] += 1
        facts[label if seen[label] == 1 else f"{label} ({seen[label]})"] = value
    return facts


def _wounds(card: Card) -> Facts:
    return _numbered(
        (wound_label(each.grade, each.place), f"{each.penalty}%") for each in card.wounds
    )


def _penalties(card: Card) -> Facts:
    return _numbered(
        (each.name, " ".join([f"{each.percent}%", *map(stats.label, each.attributes)]))
        for each in card.penalties
    )


def _ledger(card: Card) -> Facts:
    refunded = {line.purchase for line in card.ledger if isinstance(line, Refund)}
    lines = (
        (line_title(line), signed(line.xp if isinstance(line, Award) else -line.xp))
        for line in card.ledger
        if not isinstance(line, Refund) and line.id not in refunded
    )
    return _numbered(lines) | {_("Balance"): xp_label(ledger.balance(card))}


def _rulings(table: Table) -> Facts:
    return {_(label): yes_or_no(getattr(table.rulings, key)) for key, label in RULINGS.items()}


def _join_tricks(mine: Table, theirs: Table, _theirs_wins: Callable[[str], bool]) -> Joined:
    known = {trick.name for trick in mine.tricks}
    return Joined(mine.tricks + tuple(each for each in theirs.tricks if each.name not in known))


SHARING = Sharing[Table, Card](
    card_parts=(
        Part(N_("Identity"), (*IDENTITY, "specialisation", "creation"), _identity),
        Part(N_("Main attributes"), ("attributes",), lambda card: _levels(card, ATTRIBUTES)),
        Part(N_("Abilities"), ("abilities", "own_abilities"), _abilities),
        Part(N_("Tricks"), ("tricks",), _tricks),
        text_part(N_("Gear"), "gear"),
        Part(N_("Gambles"), ("gambles",), lambda card: {_("Gambles"): str(card.gambles)}),
        Part(N_("Wounds"), ("wounds",), _wounds),
        Part(N_("Penalties"), ("penalties",), _penalties),
        Part(N_("Experience"), ("ledger",), _ledger, join=join_ledgers),
        text_part(N_("Notes"), "notes", "private"),
    ),
    table_parts=(
        Part(N_("Rulings"), ("rulings",), _rulings),
        Part(N_("Tricks"), ("tricks",), _tricks, "table", _join_tricks),
    ),
    summary=identity,
    screen=lambda card: screens.CardScreen(card=card),
    reconcile=reconcile,
)
