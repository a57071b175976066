"""The table's own game: rulings, lists and playtest figures."""

from collections.abc import Callable

from msgspec.structs import astuple, replace

from ashneon.core.text import decimal, percent
from ashneon.core.words import _
from ashneon.games.cyberpunk.card import BOXES
from ashneon.games.cyberpunk.entries import RULINGS
from ashneon.games.cyberpunk.moves.house import (
    NEW_BOXES,
    AddTrait,
    RemoveTrait,
    RenameTrait,
    SetRulings,
    users,
)
from ashneon.games.cyberpunk.playtest import Mean, playtest
from ashneon.games.cyberpunk.rules.odds import botch_chance, mean_successes, success_chance
from ashneon.games.cyberpunk.rules.pool import Rerolls
from ashneon.games.cyberpunk.screens import Figures, HouseRules, Lists, Tray
from ashneon.games.cyberpunk.table import Table, Trait
from ashneon.games.cyberpunk.traits import FIXED, Kind, usual_name
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, icon, icon_button
from ashneon.kit.fields import form, stepper, text_field
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import empty, note, section
from ashneon.kit.markup import Markup, Node

SAMPLE_POOLS = (3, 6, 9, 12)


def _figures(headings: list[str], rows: list[list[str]]) -> Markup:
    return h.table(".figures")[
        h.thead[h.tr[[h.th(scope="col")[heading] for heading in headings]]],
        h.tbody[[h.tr[[h.td[cell] for cell in row]] for row in rows]],
    ]


def rulings_page(scene: Scene[Table], _screen: HouseRules) -> Page:
    rulings = scene.table.rulings
    current = SetRulings(*astuple(rulings))
    questions = [
        h.div(".field.even")[
            h.span[_(question)],
            chips(
                _(question),
                [
                    Option(
                        _(label), replace(current, **{key: value}), value == getattr(rulings, key)
                    )
                    for value, label in answers.items()
                ],
            ),
        ]
        for key, (question, answers) in RULINGS.items()
    ]
    ruling = Rerolls(rulings.sixes, rulings.ones_count)
    odds = [
        [
            str(dice),
            decimal(mean_successes(dice, ruling)),
            percent(success_chance(dice, 3, ruling)),
            percent(botch_chance(dice, ruling)),
        ]
        for dice in SAMPLE_POOLS
    ]
    headings = [
        _("Pool"),
        _("Mean successes"),
        _("Difficulty {number}").format(number=3),
        _("Botch"),
    ]
    return Page(
        title=_("Rulings"),
        tab="table",
        body=[
            questions,
            stepper(_(NEW_BOXES), current, "boxes", BOXES),
            section(_("The odds at this table"), _figures(headings, odds)),
        ],
    )


def lists_page(scene: Scene[Table], screen: Lists) -> Page:
    return Page(
        title=_("Attributes and skills"),
        tab="table",
        body=[
            _list(scene.table, screen, "attributes", _("Attributes"), _("New attribute")),
            _list(scene.table, screen, "skills", _("Skills"), _("New skill")),
        ],
    )


def _list(table: Table, screen: Lists, kind: Kind, title: str, new: str) -> Node:
    fixed = ", ".join(map(usual_name, FIXED[kind]))
    add = AddTrait(kind, screen)
    return section(
        title,
        note(_("The rules depend on these, so they stay: {names}.").format(names=fixed)),
        [_trait(table, kind, t) for t in table.traits(kind) if t.key not in FIXED[kind]],
        form(add, h.div(".with-button")[text_field(new, screen, kind), button(_("Add"), add)]),
    )


def _trait(table: Table, kind: Kind, trait: Trait) -> Node:
    lost = ", ".join(users(table, kind, trait.key))
    remove = _("Remove {name}").format(name=trait.label)
    return h.div(".trait")[
        h.div(".with-button")[
            text_field(trait.label, RenameTrait(kind, trait.key, trait.label), "name"),
            icon_button(icon("trash-2"), remove, RemoveTrait(kind, trait.key)),
        ],
        h.small[
            _("Removing it clears: {levels}").format(levels=lost) if lost else _("No card uses it")
        ],
    ]


def _compared(label: str, mean: Mean, show: Callable[[float], str]) -> list[str]:
    return [label, *("—" if value is None else show(value) for value in mean)]


def _two_places(value: float) -> str:
    return decimal(value, 2)


def figures_page(scene: Scene[Table], _screen: Figures) -> Page:
    found = playtest(scene.log())
    body: Node
    if found.rolls or found.attacks or found.fights:
        counts = {
            _("Pools rolled"): found.rolls,
            _("Attacks"): found.attacks,
            _("Fights"): found.fights,
        }
        rows = [
            _compared(_("Botch rate"), found.botches, percent),
            _compared(_("Mean successes"), found.successes, _two_places),
            _compared(_("Damage per attack"), found.damage, _two_places),
            _compared(_("Damage applied per attack"), found.applied, _two_places),
            _compared(_("Rounds per fight"), found.rounds, decimal),
        ]
        body = [
            h.dl(".counts")[[h.div[h.dt[name], h.dd[count]] for name, count in counts.items()]],
            _figures([_("Figure"), _("In play"), _("Predicted")], rows),
            note(
                _(
                    "Each roll in the log is set against the odds of its own pool, under the "
                    "rulings of its time. Undone rolls are left out, and a result typed into an "
                    "attack is taken as given."
                )
            ),
        ]
    else:
        body = empty(
            icon("chart-column"),
            _("Nothing to count yet"),
            _("Play a while, then come back to see how the dice compare with the odds."),
            button(_("Roll some dice"), Tray(card=scene.card)),
        )
    return Page(title=_("Playtest figures"), tab="table", body=body)
