"""One group's saved game: its cards, its own rules and its fight."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.merging import Merging
from ashneon.core.model import (
    MAX_CARDS,
    Id,
    Model,
    Name,
    Text,
    at_most,
    check_known,
    check_unique,
    find,
    lookup,
    name_of,
    swap,
    touched,
)
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.card import LEVELS, Card, StatBlock
from ashneon.games.cyberpunk.model.fight import Challenge, Fight, Pending
from ashneon.games.cyberpunk.model.ruleset import (
    AMENDED_ID,
    MAX_RULESETS,
    SHEET,
    SHEET_ID,
    RuleSet,
    Templates,
    Trait,
    Traits,
)
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.model.traits import (
    FIXED,
    Kind,
)
from ashneon.play.conditions.model import Condition
from ashneon.play.encounters.model import MAX_ENCOUNTERS, Encounter, check_encounters
from ashneon.play.fight.model import Cue, running
from ashneon.play.sessions.model import NOTES_REACH, NotesBySession, SessionNumber


class Table(Model):
    MERGING = Merging(
        public=("rulings", "attributes", "skills", "ruleset"),
        reach={
            **dict.fromkeys(("templates", "fight", "pending"), "backup"),
            **NOTES_REACH,
            "encounters": "gm",
            "rulesets": "gm",
            "session": "table",
            "house_rules": "table",
        },
    )

    cards: Annotated[tuple[Card, ...], at_most(MAX_CARDS)] = ()
    rulings: Rulings = SHEET.rulings
    attributes: Traits = SHEET.attributes
    skills: Traits = SHEET.skills
    templates: Templates = ()
    fight: Fight | None = None
    pending: Pending | None = None
    encounters: Annotated[tuple[Encounter[StatBlock], ...], at_most(MAX_ENCOUNTERS)] = ()
    session: SessionNumber = 1
    notes: Text = ""
    session_notes: NotesBySession = ()
    recaps: NotesBySession = ()
    ruleset: tuple[Id, Name] = (SHEET_ID, "")
    """The id and the name of the one in play, whose parts are fields of the table."""
    house_rules: Text = ""
    rulesets: Annotated[tuple[RuleSet, ...], at_most(MAX_RULESETS)] = ()
    """The others. The one in play may be here too, as it was when it was last put away."""

    @property
    def rules(self) -> RuleSet:
        """The rule set in play."""
        key, name = self.ruleset
        parts = self.rulings, self.attributes, self.skills, self.house_rules
        if key == SHEET_ID and parts != (SHEET.rulings, SHEET.attributes, SHEET.skills, ""):
            key = self.amended_id()
        return RuleSet(key, name, *parts[:3], self.templates, self.house_rules)

    def amended_id(self) -> str:
        """For the sheet once it is changed. Earlier amendments may have been put away."""
        keys = (AMENDED_ID, *(f"{AMENDED_ID}_{number}" for number in range(2, MAX_RULESETS + 2)))
        return next(key for key in keys if not lookup(self.rulesets, key))

    def all_rulesets(self) -> tuple[RuleSet, ...]:
        """The sheet is always the first."""
        return tuple({each.id: each for each in (SHEET, *self.rulesets, self.rules)}.values())

    def rules_of(self, key: str) -> RuleSet:
        """Without a key, the one in play."""
        return find(self.all_rulesets(), key) if key else self.rules

    def playing(self, rules: RuleSet, before: Rulings | None = None) -> "Table":
        """With those rules in the place of its own, and its cards fitted to them."""
        unnamed = rules.id == AMENDED_ID == self.amended_id() and not rules.name
        return replace(
            self,
            cards=tuple(rules.fitted(card, before or self.rulings) for card in self.cards),
            ruleset=(SHEET_ID, "") if unnamed else (rules.id, rules.name),
            rulings=rules.rulings,
            attributes=rules.attributes,
            skills=rules.skills,
            templates=rules.templates,
            house_rules=rules.house_rules,
        )

    def fitted(self, card: Card) -> Card:
        """A card that is new to this table."""
        return self.rules.fitted(card, replace(self.rulings, health="number"))

    def card(self, card_id: str) -> Card:
        return find(self.cards, card_id)

    def with_card(self, card: Card) -> "Table":
        return replace(self, cards=swap(self.cards, card))

    @property
    def everyone(self) -> tuple[Card, ...]:
        return self.cards

    @property
    def party(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if not card.secret)

    def with_conditions(self, card: str, conditions: tuple[Condition, ...]) -> "Table":
        return self.with_card(replace(self.card(card), conditions=conditions))

    def able(self) -> set[str]:
        """The cards that take turns."""
        return {card.id for card in self.cards if card.state in ("up", "dying")}

    def waiting_hit(self) -> Pending | None:
        """The attack that must be applied or discarded before another. A miss need not be."""
        return self.pending if self.pending and self.pending.damage else None

    def arrived(self) -> Pending | None:
        """An attack that a phone had a side of. The GM has yet to see it, even if it missed."""
        return self.pending if self.pending and self.pending.is_from_phone else None

    @property
    def challenge(self) -> Challenge | None:
        return self.fight.challenge if self.fight else None

    def cues(self) -> dict[str, Cue]:
        return running(self.fight).cues(self.able(), rerolled=self.rulings.initiative == "round")

    def traits(self, kind: Kind) -> tuple[Trait, ...]:
        return self.attributes if kind == "attributes" else self.skills

    def with_traits_in_use(self) -> "Table":
        """With every trait listed that a card has, as after a card arrives from another table."""
        table = self
        for kind in LEVELS:
            used = {key for card in self.cards for key in card.levels(kind)}
            missing = sorted(used - {trait.key for trait in self.traits(kind)})
            table = replace(table, **{kind: (*self.traits(kind), *map(Trait, missing))})
        return table

    def check(self, since: "Table | None" = None) -> None:
        ids = [card.id for card in self.cards]
        check_unique(ids)
        cards = touched(self.cards, since.cards if since else ())
        for kind in LEVELS:
            keys = [trait.key for trait in self.traits(kind)]
            check_unique(keys)
            same = since and since.traits(kind) is self.traits(kind)
            used = {key for card in (cards if same else self.cards) for key in card.levels(kind)}
            check_known(used.union(FIXED[kind]), keys)
        for card in cards:
            check_health(card)
            check_unique(weapon.id for weapon in card.weapons)
            check_unique(condition.id for condition in card.conditions)
        check_unique(each.id for each in self.rulesets)
        for rules in touched(self.rulesets, since.rulesets if since else ()):
            rules.check()
        check_encounters(self.encounters)
        for notes in (self.session_notes, self.recaps):
            check_unique(each.id for each in notes)
        if self.pending:
            check_known([self.pending.target], ["", *ids])
        if self.fight:
            self.fight.check(ids)
            if challenge := self.challenge:
                check_known([challenge.attacker, challenge.target], self.fight.ids())


def check_health(card: Card) -> None:
    boxes_fit = card.damage < card.boxes if card.state == "up" else card.damage == card.boxes
    if not boxes_fit or bool(card.turns_left) != (card.state == "dying"):
        reason = _("{name}: the health boxes do not match the state.").format(name=name_of(card))
        raise Refusal("impossible_health", reason)
