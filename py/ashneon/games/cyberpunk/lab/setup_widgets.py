"""Choosing what to simulate."""

from msgspec.structs import replace

from ashneon.core.model import MAX_CARDS, name_of
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _, ngettext
from ashneon.games.cyberpunk.character.addresses import NewCard
from ashneon.games.cyberpunk.lab.addresses import Laboratory
from ashneon.games.cyberpunk.lab.choices import enemy_words, living, opposition, oppositions, rested
from ashneon.games.cyberpunk.lab.simulation import Trial, trial
from ashneon.games.cyberpunk.lab.variants import SEED, Variant
from ashneon.games.cyberpunk.model.table import Table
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
ALIKE = N_("A and B are the same. Change one of them to compare.")


def fight_words(count: int) -> str:
    return ngettext("{count} fight", "{count} fights", count).format(count=count)


def trial_of(table: Table, screen: Laboratory, variant: Variant) -> Trial:
    party = [card for card in living(table, enemy=False) if card.id not in screen.absent]
    enemies = opposition(oppositions(table), variant).cards
    if not screen.wounded:
        party, enemies = list(map(rested, party)), list(map(rested, enemies))
    rulings = variant.rulings or table.rulings
    return trial(
        party,
        enemies,
        replace(table.rules, rulings=rulings),
        variant.tactics,
        screen.fights,
        screen.seed,
    )


def page(scene: Scene[Table], screen: Laboratory) -> Page:
    table, title = scene.table, _("Laboratory")
    party = living(table, enemy=False)
    if not party:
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
        switch(_("Compare"), bool(screen.b), toggled, _("Other rulings, enemies or tactics")),
        bool(screen.b) and h.div(".even")[chips(_("Variant to change"), letters)],
    ]


def _variant(table: Table, screen: Laboratory) -> Node:
    key = screen.editing
    variant: Variant = getattr(screen, key)

    def changed(**fields: object) -> Laboratory:
        return replace(screen, **{key: replace(variant, **fields)})

    offered = oppositions(table)
    enemies = opposition(offered, variant)
    aims = [Choice(aim, _(label)) for aim, label in AIMS.items()]
    tactics, rulings = variant.tactics, variant.rulings
    # B's rulings are brought into view while they are still a copy of A's.
    copied = key == "b" and rulings == (screen.a.rulings or table.rulings)
    return h.div(class_=f"panel stack variant {key}")[
        select(
            _("Enemies"),
            changed(against=enemies.key, count=0),
            f"{key}.against",
            [Choice(each.key, each.label) for each in offered],
        ),
        stepper(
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
            changed(rulings=None if rulings else table.rulings),
            _("The table keeps its own"),
        ),
        rulings is not None
        and h.div(".stack", id="other-rulings", aria_current=aria(copied))[
            ruling_fields(
                rulings, lambda new: changed(rulings=new), f"{key}.rulings", further=False
            ),
        ],
    ]
