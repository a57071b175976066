"""Making, changing and switching rule sets."""

from collections.abc import Iterable

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, Entry, as_key
from ashneon.core.model import (
    Id,
    Name,
    Text,
    copy_name,
    find,
    free_name,
    lookup,
    name_of,
    new_id,
    without,
)
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.model.card import LEVELS, MAX_TRAITS, Card
from ashneon.games.cyberpunk.model.ruleset import (
    AMENDED_ID,
    MAX_RULESETS,
    SHEET,
    SHEET_ID,
    Key,
    RuleSet,
    Trait,
)
from ashneon.games.cyberpunk.model.rulings import (
    RULINGS,
    TRAIT_RULINGS,
    Rulings,
)
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import (
    ATTRIBUTES,
    FIXED,
    NO_SKILL,
    SKILLS,
    Kind,
    offered_attribute,
    usual_name,
)
from ashneon.games.cyberpunk.ruleset.entries import Ruled, RuleSetEvent


def _kept(table: Table, rules: RuleSet) -> Table:
    kept = tuple({each.id: each for each in (*table.rulesets, rules)}.values())
    if len(kept) > MAX_RULESETS:
        reason = _("A table holds at most {limit} rule sets. Delete one first.")
        raise Refusal("too_many_rulesets", reason.format(limit=MAX_RULESETS))
    return replace(table, rulesets=kept)


def _free_name(table: Table, name: str) -> str:
    return free_name(name, {each.label for each in table.all_rulesets()})


def _edited(table: Table, rules: RuleSet, *entries: Entry) -> Outcome[Table]:
    """With a rule set as it has been changed."""
    rules, old = rules.pruned(), table.rules_of(rules.id)
    if rules == old:
        return Outcome(table)
    if not rules.rulings.attacks:
        raise Refusal("no_attack_skill", _("At least one skill has to attack."))
    if rules.id != table.rules.id:
        if rules.id == SHEET_ID:
            raise Refusal("fixed_sheet", _("The playtest sheet stays as it is. Change a copy."))
        return Outcome(_kept(table, rules), entries)
    if rules.id == SHEET_ID:
        rules = replace(rules, id=table.amended_id())
    if rules.rulings.boxes != old.rulings.boxes and rules.rulings.health == old.rulings.health:
        # That number is for new characters, so the cards keep theirs.
        return Outcome(replace(table.playing(rules), cards=table.cards), entries)
    return Outcome(table.playing(rules), entries)


def _subject(table: Table, rules: RuleSet) -> str:
    """For the log. It is never a character's name, which would make the line public."""
    in_play = rules.id == table.rules.id
    return "" if in_play else f"{as_key(N_('Rule set'))} {rules.stamp.logged_name}"


class SetRulings(Move[Table]):
    rulings: Rulings
    ruleset: Key = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        rules = table.rules_of(self.ruleset)
        subject, entries = _subject(table, rules), list[Entry]()
        for key in Rulings.__struct_fields__:
            old, new = getattr(rules.rulings, key), getattr(self.rulings, key)
            if old == new:
                continue
            if key in TRAIT_RULINGS:
                entries.append(Changed(subject, TRAIT_RULINGS[key]))
            elif (question := RULINGS[key]).span:
                entries.append(Changed(subject, question.ask, old, new))
            elif subject:
                before, after = (as_key(question.answers[each]) for each in (old, new))
                entries.append(Changed(subject, question.ask, before, after))
            else:
                entries.append(Ruled(key, new))
        return _edited(table, replace(rules, rulings=self.rulings), *entries)


class SetUsualAttribute(Move[Table]):
    skill: Name
    attribute: Name
    ruleset: Key = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        rulings = table.rules_of(self.ruleset).rulings
        pairs = (dict(rulings.usual_attributes) | {self.skill: self.attribute}).items()
        unusual = sorted(pair for pair in pairs if pair[1] != offered_attribute(pair[0]))
        move = SetRulings(replace(rulings, usual_attributes=tuple(unusual)), self.ruleset)
        return move.play(table, dice)


def with_other_boxes(table: Table) -> list[Card]:
    """The characters whose boxes are not those of a new one."""
    return [card for card in table.party if card.boxes != table.rulings.boxes_for(card)]


class GiveUsualBoxes(Move[Table]):
    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        cards = with_other_boxes(table)
        for card in cards:
            table = table.with_card(
                replace(card.resized(table.rulings.boxes_for(card)), own_boxes=0)
            )
        return Outcome(table, (RuleSetEvent("boxes", table.rules.stamp),) if cards else ())


class SetHouseRules(Move[Table]):
    text: Text
    ruleset: Key = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        rules = table.rules_of(self.ruleset)
        entry = Changed(_subject(table, rules), N_("House rules"))
        return _edited(table, replace(rules, house_rules=self.text), entry)


class RenameRuleSet(Move[Table]):
    name: Name
    ruleset: Key = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        rules = table.rules_of(self.ruleset)
        if self.name == rules.label:
            return Outcome(table)
        _check_name(self.name, without(table.all_rulesets(), rules.id))
        entry = Changed("", N_("Rule set"), rules.stamp.logged_name, self.name)
        return _edited(table, replace(rules, name=self.name), entry)


def _next_name(table: Table) -> str:
    return copy_name(_("Playtest"), (each.label for each in table.all_rulesets()))


class AddRuleSet(Move[Table]):
    """From a link. It keeps its id, so that rolls made under it elsewhere count as its own."""

    rules: RuleSet

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        rules = self.rules.pruned()
        rules.check()
        known = lookup(table.all_rulesets(), rules.id)
        if known and replace(rules, templates=rules.templates or known.templates) == known:
            raise Refusal("known_ruleset", _("This table already has that rule set."))
        if known or rules.id.startswith(AMENDED_ID):
            rules = replace(rules, id=new_id())
        rules = replace(rules, name=_free_name(table, self.rules.label))
        return Outcome(_kept(table, rules), (RuleSetEvent("added", rules.stamp),))


class CopyRuleSet(Move[Table]):
    ruleset: Key = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        copy = replace(table.rules_of(self.ruleset), id=new_id(), name=_next_name(table))
        return Outcome(_kept(table, copy), (RuleSetEvent("added", copy.stamp),))


class DeleteRuleSet(Move[Table]):
    ruleset: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        rules = table.rules_of(self.ruleset)
        if rules.id in (SHEET_ID, table.rules.id):
            reason = _("The playtest sheet and the rule set in play cannot be deleted.")
            raise Refusal("ruleset_in_use", reason)
        table = replace(table, rulesets=without(table.rulesets, rules.id))
        return Outcome(table, (RuleSetEvent("deleted", rules.stamp),))


class SwitchRuleSet(Move[Table]):
    """With `rulings`, as tried in the laboratory, it plays a copy that has those."""

    ruleset: Key
    rulings: Rulings | None = None

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        old, new = table.rules, table.rules_of(self.ruleset)
        if self.rulings and self.rulings != new.rulings:
            new = replace(new, id=new_id(), name=_next_name(table), rulings=self.rulings).pruned()
            table = _kept(table, new)
        if new.id == old.id:
            return Outcome(table)
        if old != SHEET or lookup(table.rulesets, SHEET_ID):
            table = _kept(table, old)
        return Outcome(table.playing(new), (RuleSetEvent("played", new.stamp),))


def levels_in_use(table: Table, kind: Kind, key: str) -> list[str]:
    """Each card that would lose a level with this trait, as "Juno 3"."""
    levels = ((card, card.levels(kind).get(key)) for card in table.cards)
    return [f"{name_of(card)} {level}" for card, level in levels if level]


def _check_name(name: str, others: Iterable[Trait | RuleSet]) -> None:
    if not name:
        raise Refusal("no_name", _("Type a name first."))
    if name.casefold() in {other.label.casefold() for other in others}:
        raise Refusal("name_taken", _("“{name}” is already on the list.").format(name=name))


def _editable(rules: RuleSet, kind: Kind, key: str) -> tuple[Trait, tuple[Trait, ...]]:
    """The trait, and the rest of its list."""
    trait = find(rules.traits(kind), key)
    if key in FIXED[kind]:
        reason = _("The rules depend on {name}, so it stays.").format(name=trait.label)
        raise Refusal("fixed_trait", reason)
    return trait, tuple(other for other in rules.traits(kind) if other != trait)


class AddTrait(Move[Table]):
    kind: Kind
    name: Name
    ruleset: Key = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        rules = table.rules_of(self.ruleset)
        name, traits = self.name, rules.traits(self.kind)
        _check_name(name, traits)
        if len(traits) == MAX_TRAITS:
            reason = _("A list holds at most {limit} names.").format(limit=MAX_TRAITS)
            raise Refusal("too_many_traits", reason)
        # A standard trait that comes back gets its own key again, and so its translations.
        standard = ATTRIBUTES if self.kind == "attributes" else SKILLS
        key = next((k for k in standard if usual_name(k).casefold() == name.casefold()), name)
        trait = (
            Trait(new_id(), name) if rules.trait(self.kind, key) or key == NO_SKILL else Trait(key)
        )
        entry = Noted("trait_added", trait.name or key, _subject(table, rules))
        return _edited(table, replace(rules, **{self.kind: (*traits, trait)}), entry)


class RenameTrait(Move[Table]):
    kind: Kind
    key: Name
    name: Name
    ruleset: Key = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        rules = table.rules_of(self.ruleset)
        old, others = _editable(rules, self.kind, self.key)
        if self.name == old.label:
            return Outcome(table)
        _check_name(self.name, others)
        new = Trait(old.key, "" if self.name == usual_name(old.key) else self.name)
        traits = tuple(new if trait == old else trait for trait in rules.traits(self.kind))
        label = N_("Attribute") if self.kind == "attributes" else N_("Skill")
        entry = Changed(_subject(table, rules), label, old.logged_name, new.logged_name)
        return _edited(table, replace(rules, **{self.kind: traits}), entry)


class RemoveTrait(Move[Table]):
    kind: Kind
    key: Name
    ruleset: Key = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        rules = table.rules_of(self.ruleset)
        trait, others = _editable(rules, self.kind, self.key)
        detail = _subject(table, rules)
        if clears_levels(table, rules, self.kind, self.key):
            detail = ", ".join(levels_in_use(table, self.kind, self.key))
            lowest = {self.key: LEVELS[self.kind].low}
            table = replace(
                table, cards=tuple(c.with_levels(self.kind, lowest) for c in table.cards)
            )
        entry = Noted("trait_removed", trait.name or trait.key, detail)
        return _edited(table, replace(rules, **{self.kind: others}), entry)


def clears_levels(table: Table, rules: RuleSet, kind: Kind, key: str) -> bool:
    """Cards keep their levels for as long as another of the table's own rule sets lists them."""
    others = without(table.rulesets, rules.id)
    if table.rulesets:
        others += (SHEET,)
    return rules.id == table.rules.id and not any(each.trait(kind, key) for each in others)
