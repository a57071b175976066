"""Choosing what to simulate."""

from collections.abc import Sequence

from msgspec.structs import replace

from ashneon.core.model import MAX_CARDS, name_of
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _, ngettext
from ashneon.games.cyberpunk.character.addresses import NewCard
from ashneon.games.cyberpunk.lab.addresses import Laboratory
from ashneon.games.cyberpunk.lab.choices import (
    enemy_words,
    opposition,
    oppositions,
    party_of,
    rested,
    rules_for,
    table_for,
)
from ashneon.games.cyberpunk.lab.simulation import Trial, trial
from ashneon.games.cyberpunk.lab.sweeps import check_number, varied
from ashneon.games.cyberpunk.lab.variants import (
    ENEMIES,
    SEED,
    SET_NUMBERS,
    SKILL,
    Axis,
    Variant,
    span_of,
)
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import FIRST_AID
from ashneon.games.cyberpunk.ruleset.widgets import ruling_fields
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, aria, button, chips, icon, switch
from ashneon.kit.fields import Choice, select, stepper
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import empty, note, section
from ashneon.kit.markup import Node

AIMS = {
    "weakest": N_("Whoever has fewest boxes left"),
    "strongest": N_("Whoever hits hardest"),
    "random": N_("Anyone, at random"),
}
AIMING = {"party": N_("The party attacks"), "enemies": N_("The enemies attack")}
AIDING = N_("First aid for the dying")
USUAL_RANGES = {ENEMIES: (1, 10), "armour": (0, 5), "boxes": (4, 13)}
MOST_VALUES = 30
SIDES = {"party": N_("Party"), "enemies": N_("Enemies")}
ALIKE = N_("A and B are the same. Change one of them to compare.")


def fight_words(count: int) -> str:
    return ngettext("{count} fight", "{count} fights", count).format(count=count)


def trial_of(
    table: Table, screen: Laboratory, variant: Variant, number: str = "", value: int = 0
) -> Trial:
    """With a `number`, at that value of the sweep."""
    table = table_for(table, variant)
    party: Sequence[Card] = [
        card for card in party_of(table, wounded=screen.wounded) if card.id not in screen.absent
    ]
    enemies: Sequence[Card] = opposition(oppositions(table), variant).cards
    if not screen.wounded:
        party, enemies = list(map(rested, party)), list(map(rested, enemies))
    if number and screen.axis:
        check_number(number, table.rulings)
        party, enemies = varied(party, enemies, number, screen.axis.side, value)
    return trial(party, enemies, table.rules, variant.tactics, screen.fights, screen.seed)


def numbers(table: Table) -> dict[str, str]:
    """What a sweep can vary. Only skills that a fight uses are among them."""
    used = {
        SKILL + skill.key: skill.label
        for rules in table.all_rulesets()
        for skill in rules.skills
        if rules.rulings.can_attack(skill.key)
        or skill.key in (FIRST_AID, *rules.rulings.every_defence())
    }
    return {
        ENEMIES: _("Number of enemies"),
        **used,
        "damage": _("Weapon damage"),
        "armour": _("Armour"),
        "boxes": _("Health boxes"),
    }


def settled(table: Table, screen: Laboratory, axis: Axis) -> tuple[Axis, range]:
    """With only what is on offer, and its values."""
    known = numbers(table)
    number = axis.number if axis.number in known else ENEMIES
    span, usual = span_of(number), USUAL_RANGES.get(number, (0, 4))
    first = span.clamp(usual[0] if axis.first is None else axis.first)
    last = span.clamp(max(first, usual[1] if axis.last is None else axis.last))
    added = not screen.b and not SET_NUMBERS.keys() & {number, axis.beside}
    beside = axis.beside if added and axis.beside in known and axis.beside != number else ""
    return replace(axis, number=number, first=first, last=last, beside=beside), range(
        first, last + 1
    )


def lines_of(table: Table, screen: Laboratory, asked: Axis) -> dict[str, tuple[Variant, str]]:
    """A sweep's one or two lines by their names, each with its variant and number."""
    axis, values = settled(table, screen, asked)
    if len(values) > MOST_VALUES:
        raise Refusal(
            "too_many_values", _("A sweep takes at most {limit} values.").format(limit=MOST_VALUES)
        )
    if screen.b:
        return {letter: (each, axis.number) for letter, each in screen.variants().items()}
    names = numbers(table)
    return {names[key]: (screen.a, key) for key in (axis.number, axis.beside) if key}


def page(scene: Scene[Table], screen: Laboratory) -> Page:
    table, title = scene.table, _("Laboratory")
    party = party_of(table, wounded=screen.wounded)
    if not table.party:
        advice = _("The laboratory plays your party against enemies, a thousand times over.")
        add = button(_("Add a character"), NewCard())
        return Page(
            title, empty(icon("flask-conical"), _("No party yet"), advice, add), tab="table"
        )
    screen = replace(screen, run=False, editing=screen.editing if screen.b else "a")
    absent = {card.id for card in party}.intersection(screen.absent)
    members = [
        Option(name_of(card), replace(screen, absent=tuple(sorted(absent ^ {card.id}))), fights)
        for card in party
        for fights in [card.id not in absent]
    ]
    sizes = [
        Option(str(count), replace(screen, fights=count), count == screen.fights)
        for count in (100, 1000, 10_000)
    ]
    try:
        first, *others = (trial_of(table, screen, each) for each in screen.variants().values())
        if screen.axis:
            last = settled(table, screen, screen.axis)[1][-1]
            for variant, number in lines_of(table, screen, screen.axis).values():
                trial_of(table, screen, variant, number, last)
        actions: Node = [
            first in others and note(_(ALIKE)),
            button(_("Simulate"), replace(screen, run=True), "primary", key="r"),
        ]
    except Refusal as refusal:
        actions = note(str(refusal), warning=True)
    body = [
        h.p(".lead")[_("Play an encounter many times over. Nothing on the table changes.")],
        section(
            _("Party"),
            chips(_("Who fights"), members),
            switch(
                _("Start at full health"),
                not screen.wounded,
                replace(screen, wounded=not screen.wounded),
            ),
        ),
        _comparing(screen),
        _variant(table, screen),
        _sweeping(table, screen),
        h.div(".field.even")[h.span[_("Fights")], chips(_("Fights"), sizes)],
        h.div(".seed")[
            stepper(_("Seed"), screen, "seed", SEED, hint=_("The same seed gives the same result"))
        ],
    ]
    return Page(title, body, tab="table", actions=actions)


def _comparing(screen: Laboratory) -> Node:
    toggled = replace(screen, b=None if screen.b else screen.a, editing="b")
    letters = [
        Option(_("Variant {letter}").format(letter=key.upper()), shown, shown == screen)
        for key in ("a", "b")
        for shown in [replace(screen, editing=key)]
    ]
    return [
        switch(_("Compare"), bool(screen.b), toggled, _("Other rules, enemies or tactics")),
        bool(screen.b) and h.div(".even")[chips(_("Variant to change"), letters)],
    ]


def _sweeping(table: Table, screen: Laboratory) -> Node:
    toggled = replace(screen, axis=None if screen.axis else Axis())
    toggle = switch(
        _("Sweep"), bool(screen.axis), toggled, _("Vary one number, and chart wins and deaths")
    )
    if screen.axis is None:
        return toggle
    axis, _values = settled(table, screen, screen.axis)
    shown, known = replace(screen, axis=axis), numbers(table)
    adds = axis.number not in SET_NUMBERS
    hint = _("Added to what each one has") if adds else ""
    sides = [
        Option(_(label), replace(screen, axis=replace(axis, side=side)), side == axis.side)
        for side, label in SIDES.items()
    ]
    others = [Choice(*each) for each in known.items() if each[0] not in (axis.number, *SET_NUMBERS)]
    return [
        toggle,
        h.div(".panel.stack")[
            select(
                _("What varies"),
                replace(screen, axis=replace(axis, first=None, last=None)),
                "axis.number",
                [Choice(*each) for each in known.items()],
            ),
            axis.number != ENEMIES and h.div(".even")[chips(_("For whom"), sides)],
            stepper(_("Lowest value"), shown, "axis.first", span_of(axis.number), hint=hint),
            stepper(_("Highest value"), shown, "axis.last", span_of(axis.number)),
            adds
            and not screen.b
            and select(_("Beside it"), shown, "axis.beside", [Choice("", _("Nothing")), *others]),
        ],
    ]


def _variant(table: Table, screen: Laboratory) -> Node:
    key = screen.editing
    variant: Variant = getattr(screen, key)

    def changed(**fields: object) -> Laboratory:
        return replace(screen, **{key: replace(variant, **fields)})

    offered = oppositions(table_for(table, variant))
    known, base = table.all_rulesets(), rules_for(table, replace(variant, rulings=None))
    enemies = opposition(offered, variant)
    aims = [Choice(aim, _(label)) for aim, label in AIMS.items()]
    tactics, rulings = variant.tactics, variant.rulings
    # B's rulings are brought into view while they are still a copy of A's.
    copied = key == "b" and rulings == rules_for(table, screen.a).rulings
    return h.div(class_=f"panel stack variant {key}")[
        len(known) > 1
        and select(
            _("Rule set"),
            changed(ruleset=base.id, rulings=None),
            f"{key}.ruleset",
            [Choice(each.id, each.label) for each in known],
        ),
        select(
            _("Enemies"),
            changed(against=enemies.key, count=0),
            f"{key}.against",
            [Choice(each.key, each.label) for each in offered],
        ),
        not (screen.axis and screen.axis.number == ENEMIES)
        and stepper(
            _("How many"),
            changed(against=enemies.key, count=len(enemies.cards)),
            f"{key}.count",
            Span(1, MAX_CARDS - 1),
            hint=enemy_words(enemies.cards),
        ),
        h.div(".columns")[
            [select(_(ask), screen, f"{key}.tactics.{side}", aims) for side, ask in AIMING.items()]
        ],
        switch(
            _(AIDING),
            tactics.first_aid,
            changed(tactics=replace(tactics, first_aid=not tactics.first_aid)),
            _("Whoever has the skill gives it instead of attacking"),
        ),
        switch(
            _("Try other rulings"),
            bool(rulings),
            changed(rulings=None if rulings else base.rulings),
            _("The table keeps its own"),
        ),
        rulings is not None
        and h.div(".stack", id="other-rulings", aria_current=aria(copied))[
            [
                ruling_fields(
                    rulings, lambda new: changed(rulings=new), f"{key}.rulings", further=further
                )
                for further in (False, True)
            ]
        ],
    ]
