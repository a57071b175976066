"""How Neuroshima cards and tables travel."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.model import derived_id, name_of
from ashneon.core.text import dotted, signed
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.addresses import CardScreen
from ashneon.games.neuroshima.character.entries import (
    RULINGS,
    award_title,
    line_title,
    reasons_label,
    xp_label,
)
from ashneon.games.neuroshima.character.merging import reconcile
from ashneon.games.neuroshima.character.moves import TEXT_LABELS
from ashneon.games.neuroshima.effects.sentences import clauses, status_words
from ashneon.games.neuroshima.effects.sources import all_effects
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.fight.enemies.widgets import block_in_full, nature_words
from ashneon.games.neuroshima.fight.order.display_screen import order_view
from ashneon.games.neuroshima.fight.order.public_order import PublicOrder, public_order
from ashneon.games.neuroshima.fight.order.turn_moves import settle
from ashneon.games.neuroshima.fight.widgets import moment_words
from ashneon.games.neuroshima.gear import descriptions
from ashneon.games.neuroshima.gear.merging import given_twice
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.importing import card_manager, foundry
from ashneon.games.neuroshima.lists.kinds import Listed, in_words
from ashneon.games.neuroshima.model.card import (
    Award,
    Card,
    Creation,
    Gain,
    Raise,
    Status,
    Wound,
    origin_label,
)
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.enemies import Enemy
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, KNOWLEDGE, SPECIALISATIONS
from ashneon.games.neuroshima.rules.disease import STAGES
from ashneon.games.neuroshima.rules.reputation import REGIONS
from ashneon.kit.sharing import (
    Facts,
    Importer,
    Part,
    Sharing,
    Snapshot,
    numbered,
    text_part,
    yes_or_no,
)
from ashneon.play.conditions.model import end_words
from ashneon.play.enemies.hiding import disguise_words
from ashneon.play.fight.model import fight_facts
from ashneon.play.sharing import (
    encounters_part,
    notes_part,
    sessions_part,
    templates_part,
)

IDENTITY = ("name", "origin", "profession", "origin_trait", "profession_trait", "disease")


def _identity(card: Card) -> Facts:
    words = {field: getattr(card, field) for field in IDENTITY} | {"origin": origin_label(card)}
    facts = {_(label): words[field] for field, label in TEXT_LABELS.items() if field in words}
    return facts | {
        _("Specialisation"): _(SPECIALISATIONS[card.specialisation]) if card.specialisation else "",
        _("Still being created"): _creation(card.creation) if card.creation else "",
        _("The GM’s own"): _("yes") if card.gm else "",
        _("A passer-by"): _("yes") if card.passer_by else "",
    }


def _creation(creation: Creation) -> str:
    rolls = ", ".join("/".join(map(str, faces)) for faces in creation.rolls)
    bonus = creation.bonus and stats.label(creation.bonus)
    return dotted(_("yes"), bonus, rolls)


def _levels(card: Card, names: Iterable[str]) -> Facts:
    return {stats.label(stat): str(stats.level(card, stat)) for stat in names}


def _abilities(card: Card) -> Facts:
    facts = _levels(card, [*card.abilities, *(own.name for own in card.own_abilities)])
    for own in card.own_abilities:
        pack = own.knowledge and _(KNOWLEDGE.name)
        facts[own.name] = dotted(facts[own.name], stats.label(own.attribute), pack)
    return facts


def _listed(entries: Iterable[Listed]) -> Facts:
    return numbered((each.name, in_words(each) or _("yes")) for each in entries)


def _tricks(holder: Card | Table) -> Facts:
    return _listed(holder.tricks)


def _wounds(card: Card) -> Facts:
    def words(wound: Wound) -> str:
        treated = wound.treated and _("{percent}% treated").format(percent=wound.treated)
        failed = wound.failures and _("failed treatments: {count}").format(count=wound.failures)
        parts = (
            f"{wound.penalty}%",
            treated,
            failed,
            wound.survived and _("survived"),
            wound.pained and _("pain test failed"),
        )
        return dotted(*parts)

    return numbered(
        (wound_label(each.grade, each.place, each.bruise), words(each)) for each in card.wounds
    )


def _statuses(card: Card) -> Facts:
    def words(status: Status) -> str:
        return dotted(status_words(status), not status.hours and end_words(status))

    return numbered((each.name, words(each)) for each in card.statuses)


def _trait_effects(card: Card) -> Facts:
    return {
        _(TEXT_LABELS["origin_trait"]): clauses(card.origin_effects),
        _(TEXT_LABELS["profession_trait"]): clauses(card.profession_effects),
    }


def _spent(card: Card) -> Facts:
    names = {each.key: each.name for each in all_effects(card)}
    return numbered(
        (names.get(key, key), award_title(session + 1)) for key, session in card.spent.items()
    )


def _ledger(card: Card) -> Facts:
    def words(line: Award | Gain) -> str:
        if isinstance(line, Award):
            when = _("After game session {number}").format(number=line.after) if line.after else ""
            parts = [signed(line.xp), reasons_label(line.reasons), when]
        else:
            story = line.story if isinstance(line, Raise) else ""
            parts = [signed(-line.xp), award_title(line.session), story]
            parts.append(award_title(0) if line.second_round else "")
        return dotted(*parts)

    awards = (line for line in card.ledger if isinstance(line, Award))
    standing: list[Award | Gain] = [*awards, *ledger.purchases(card)]
    lines = numbered((line_title(line), words(line)) for line in standing)
    return lines | {_("Balance"): xp_label(ledger.balance(card))}


def _equipment(card: Card) -> Facts:
    return numbered((gear.name, descriptions.in_full(gear)) for gear in card.equipment)


def _stash(table: Table) -> Facts:
    goods = numbered((gear.name, descriptions.in_full(gear)) for gear in table.stash)
    return goods | {_("Gambles"): str(table.gambles)}


def _diseases(card: Card) -> Facts:
    def words(disease: Disease) -> str:
        days = _("days at each stage: {days}").format(days="/".join(map(str, disease.days)))
        course = (_(STAGES[disease.stage].name), any(disease.days) and days, disease.medicine)
        return dotted(*course, *descriptions.stages(disease), disease.note)

    return numbered((disease.name, words(disease)) for disease in card.diseases)


def _reputation(card: Card) -> Facts:
    return {_(REGIONS[region]): str(points) for region, points in card.reputation.items()}


def _rulings(table: Table) -> Facts:
    return {_(label): yes_or_no(getattr(table.rulings, key)) for key, label in RULINGS.items()}


def _enemies(table: Table) -> Facts:
    """A line for each part in which an enemy differs from an empty card."""

    def lines(enemy: Enemy) -> Iterator[tuple[str, str]]:
        name, empty = name_of(enemy), Enemy(enemy.id, enemy.name)
        yield name, dotted(nature_words(enemy.nature), enemy.group, disguise_words(enemy))
        for part in CARD_PARTS:
            usual = part.facts(empty)
            told = (f"{k}: {v}" for k, v in part.facts(enemy).items() if v != usual.get(k))
            yield f"{name} · {_(part.label)}", "; ".join(told)

    return numbered(line for enemy in table.enemies for line in lines(enemy))


def _fight(table: Table) -> Facts:
    fight = table.fight
    if fight is None:
        return {}
    waiting = {_("Damage to apply"): yes_or_no(fight.pending is not None)}
    return (
        fight_facts(fight, table.everyone, moment_words(fight.round, fight.shown_segment)) | waiting
    )


def _mend(table: Table, _dice: Dice) -> Table:
    """A character on one copy can be an enemy on the other. If both stand, they part ways."""
    cards, taken = {card.id for card in table.cards}, {card.id for card in table.everyone}
    enemies = tuple(
        replace(enemy, id=derived_id(enemy.id, taken)) if enemy.id in cards else enemy
        for enemy in table.enemies
    )
    return settle(replace(table, enemies=enemies))[0]


CARD_PARTS: tuple[Part[Card], ...] = (
    Part(N_("Identity"), (*IDENTITY, "specialisation", "creation", "gm", "passer_by"), _identity),
    Part(N_("Main attributes"), ("attributes",), lambda card: _levels(card, ATTRIBUTES)),
    Part(N_("Abilities"), ("abilities", "own_abilities"), _abilities),
    Part(N_("Tricks"), ("tricks",), _tricks),
    text_part(N_("Gear"), "gear"),
    Part(N_("Equipment"), ("equipment",), _equipment),
    Part(N_("Diseases"), ("diseases",), _diseases),
    Part(N_("Reputation"), ("reputation",), _reputation),
    text_part(N_("Biography"), "biography"),
    Part(N_("Gambles"), ("gambles",), lambda card: {_("Gambles"): str(card.gambles)}),
    Part(N_("Wounds"), ("wounds",), _wounds),
    Part(N_("Statuses"), ("penalties", "conditions"), _statuses),
    Part(N_("Traits"), ("origin_effects", "profession_effects"), _trait_effects),
    Part(N_("Used this game session"), ("spent",), _spent),
    Part(N_("Experience"), ("ledger",), _ledger),
    text_part(N_("Notes"), "notes"),
)
SHARING = Sharing[Table, Card, PublicOrder](
    card_parts=CARD_PARTS,
    table_parts=(
        Part(N_("Rulings"), ("rulings",), _rulings),
        Part(N_("Gear"), ("gear",), lambda table: _listed(table.gear)),
        Part(N_("Professions"), ("professions",), lambda table: _listed(table.professions)),
        Part(N_("Diseases"), ("diseases",), lambda table: _listed(table.diseases)),
        Part(N_("Tricks"), ("tricks",), _tricks),
        Part(N_("Enemies"), ("enemies",), _enemies),
        templates_part(block_in_full),
        Part(N_("Fight"), ("fight",), _fight),
        encounters_part(block_in_full),
        notes_part(),
        sessions_part(),
        Part(N_("The party’s stash"), ("stash", "gambles"), _stash),
        Part(N_("Day"), ("day",), lambda table: {_("Day"): str(table.day)}),
    ),
    screen=lambda card: CardScreen(card=card),
    reconcile=reconcile,
    review=given_twice,
    owned=("count",),
    open_to_others=("equipment", "gambles", "wounds", "diseases", "stash", "day"),
    importers=(Importer("stats", card_manager.read), Importer("system", foundry.read)),
    mend=_mend,
    snapshot=Snapshot(N_("Initiative order"), PublicOrder, public_order, order_view),
)
