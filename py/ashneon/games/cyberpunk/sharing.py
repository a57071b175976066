"""How Cyberpunk cards, tables and the initiative order travel."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.text import dotted
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.character.weapon_widgets import block_words, weapon_words
from ashneon.games.cyberpunk.fight.order.display_screen import order_view
from ashneon.games.cyberpunk.fight.order.public_order import PublicOrder, public_order
from ashneon.games.cyberpunk.fight.order.turn_moves import forget
from ashneon.games.cyberpunk.model.card import LEVELS, Card
from ashneon.games.cyberpunk.model.ruleset import SHEET, RuleSet
from ashneon.games.cyberpunk.model.rulings import RULINGS, TRAIT_RULINGS
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import Kind, usual_name
from ashneon.games.cyberpunk.rolls.entries import state_words
from ashneon.games.cyberpunk.ruleset.addresses import RuleSets
from ashneon.games.cyberpunk.ruleset.moves import AddRuleSet
from ashneon.games.cyberpunk.ruleset.widgets import sentences
from ashneon.games.cyberpunk.ruleset.words import differences, names
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.kit.sharing import (
    Facts,
    Part,
    SharedRules,
    Sharing,
    Snapshot,
    numbered,
    text_part,
    yes_or_no,
)
from ashneon.play.cards.namesakes import added_twice
from ashneon.play.enemies.hiding import disguise_words
from ashneon.play.fight.model import fight_facts, round_words
from ashneon.play.sharing import (
    conditions_part,
    encounters_part,
    notes_part,
    sessions_part,
    templates_part,
)


def _identity(card: Card) -> Facts:
    return {
        _("Name"): card.name,
        _("Role"): card.role,
        _("Enemy"): _("yes") if card.enemy else "",
        _("The GM’s own"): _("yes") if card.gm else "",
        _("A passer-by"): _("yes") if card.passer_by else "",
        _("Hidden from the players"): disguise_words(card),
    }


def _levels(card: Card, kind: Kind) -> Facts:
    return {usual_name(key): str(level) for key, level in card.levels(kind).items()}


def _weapons(card: Card) -> Facts:
    return numbered((each.label, weapon_words(each)) for each in card.weapons)


def _health(card: Card) -> Facts:
    return {
        _("Damage"): f"{card.damage} / {card.boxes}",
        _("State"): "" if card.state == "up" else state_words(card.state, card.turns_left),
        _("Treated"): _("yes") if card.treated else "",
    }


def _lists(table: Table | RuleSet) -> Facts:
    traits = (trait for kind in LEVELS for trait in table.traits(kind))
    return numbered((usual_name(trait.key), trait.label) for trait in traits)


def _rulings(rules: RuleSet) -> Facts:
    """Also those that have no effect as the others stand."""
    rulings = rules.rulings
    stored = {_(each.ask): each.answer(getattr(rulings, key)) for key, each in RULINGS.items()}
    pairs = {
        "usual_attributes": [(skill, (key,)) for skill, key in rulings.usual_attributes],
        "attacks": rulings.attacks,
    }
    for key, named in pairs.items():
        kind: Kind = "skills" if key == "attacks" else "attributes"
        lines = (
            f"{rules.name_of('skills', s)}: {names(rules, kind, keys) or '—'}" for s, keys in named
        )
        stored[_(TRAIT_RULINGS[key])] = "\n".join(lines)
    added = names(rules, "attributes", rulings.initiative_attributes, " + ")
    return stored | {_(TRAIT_RULINGS["initiative_attributes"]): added}


def _rulesets(table: Table) -> Facts:
    def parts(rules: RuleSet) -> Facts:
        usual = _rulings(SHEET) | _lists(SHEET)
        own = (_rulings(rules) | _lists(rules)).items()
        dropped = dict.fromkeys(_lists(SHEET).keys() - _lists(rules).keys(), "—")
        return {
            _("Name"): rules.label,
            **{name: value for name, value in own if usual.get(name) != value},
            **dict(sorted(dropped.items())),
            **{block.name: block_words(block) for block in rules.templates},
            _("House rules"): rules.house_rules,
        }

    return numbered(
        (dotted(each.label, name), value)
        for each in table.rulesets
        for name, value in parts(each).items()
    )


def _set_aside(card: Card) -> Facts:
    levels = (*card.spare_attributes, *card.spare_skills)
    numbers = {_("Health boxes"): card.own_boxes, _("Damage"): card.spare_damage}
    pairs = (*((usual_name(key), level) for key, level in levels), *numbers.items())
    return numbered((label, str(number)) for label, number in pairs if number)


def _fight(table: Table) -> Facts:
    fight = table.fight
    waiting = {_("Damage to apply"): yes_or_no(table.pending is not None)}
    if fight is None:
        return waiting
    return waiting | fight_facts(fight, table.cards, round_words(fight.round))


def _reconcile(mine: Card, theirs: Card, merged: Card) -> tuple[Card, list[str]]:
    """The damage, the state and the number of boxes may each come from another side."""
    health, warnings = merged.health, []
    if mine.boxes != theirs.boxes:
        health = health.resized(merged.boxes)
        if health != merged.health:
            warnings.append(
                _("The damage from one copy does not fit the health boxes from the other.")
            )
    elif health.damage < health.boxes and health.state != "dead":
        health = health.put("up")
    elif health.state == "up":
        health = health.put("dying")
    else:
        health = health.resized(health.boxes)
    return merged.with_health(health), [
        *warnings,
        *added_twice(mine.weapons, theirs.weapons, merged.weapons),
        *added_twice(mine.conditions, theirs.conditions, merged.conditions),
    ]


def _mend(table: Table, dice: Dice) -> Table:
    named = table.fight.named() if table.fight else set()
    if table.pending and table.pending.target:
        named.add(table.pending.target)
    gone = named.difference(card.id for card in table.cards)
    table = table.with_traits_in_use()
    table = replace(table, cards=tuple(table.rules.fitted(c, table.rulings) for c in table.cards))
    mended, _entries = forget(table, gone, dice)
    return mended


def _rules_alone(table: Table, key: str, templates: bool) -> Table:
    rules = table.rules_of(key)
    return Table().playing(rules if templates else replace(rules, templates=()))


def _rules_preview(sent: Table) -> tuple[str, Node]:
    changes = differences(SHEET, sent.rules) or [_("Nothing differs.")]
    title = _("Changed since {name}").format(name=SHEET.label)
    return sent.rules.label, section(title, sentences(changes))


SHARING = Sharing[Table, Card, PublicOrder](
    card_parts=(
        Part(
            N_("Identity"),
            ("name", "role", "enemy", "gm", "passer_by", "hidden", "cover_name"),
            _identity,
        ),
        Part(N_("Attributes"), ("attributes",), lambda card: _levels(card, "attributes")),
        Part(N_("Skills"), ("skills",), lambda card: _levels(card, "skills")),
        Part(N_("Weapons"), ("weapons",), _weapons),
        Part(N_("Health"), ("damage", "boxes", "state", "turns_left", "treated"), _health),
        Part(N_("Armour"), ("armour",), lambda card: {_("Armour"): str(card.armour or "")}),
        Part(
            N_("Kept for other rule sets"),
            ("spare_attributes", "spare_skills", "own_boxes", "spare_damage"),
            _set_aside,
        ),
        conditions_part("dice"),
        text_part(N_("Gear"), "gear"),
        text_part(N_("Notes"), "notes"),
    ),
    table_parts=(
        Part(N_("Rulings"), ("rulings",), lambda table: _rulings(table.rules)),
        Part(N_("Rule set"), ("ruleset",), lambda table: {_("Rule set"): table.rules.label}),
        text_part(N_("House rules"), "house_rules"),
        Part(N_("Rule sets"), ("rulesets",), _rulesets),
        Part(N_("Attributes and skills"), ("attributes", "skills"), _lists),
        templates_part(block_words),
        Part(N_("Fight"), ("fight", "pending"), _fight),
        encounters_part(block_words),
        sessions_part(),
        notes_part(),
    ),
    screen=lambda card: CardScreen(card=card),
    reconcile=_reconcile,
    mend=_mend,
    rules=SharedRules(
        _rules_alone, _rules_preview, lambda sent: AddRuleSet(sent.rules), RuleSets()
    ),
    open_to_others=("damage", "state", "turns_left", "treated"),
    snapshot=Snapshot(N_("Initiative order"), PublicOrder, public_order, order_view),
)
