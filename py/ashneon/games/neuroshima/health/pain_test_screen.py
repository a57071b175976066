"""A new wound, with the test that sets its penalty."""

from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks import choices, form_widgets
from ashneon.games.neuroshima.effects.sources import Borne, dulling
from ashneon.games.neuroshima.health.addresses import PainTest, Wounds
from ashneon.games.neuroshima.health.wound_moves import AddWound, RollPain
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.hits import pain_attributes
from ashneon.games.neuroshima.rules.wounds import GRADES
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section
from ashneon.kit.markup import Node


@draws(PainTest)
def draw(screen: PainTest, scene: Scene[Table]) -> Page:
    setup = choices.pain_test(scene.table, screen.choice(), screen.grade)
    severity, then = GRADES[screen.grade], Wounds(card=screen.card)
    passed, failed = (
        Play(
            AddWound(screen.card, screen.grade, screen.place, known, screen.bruise),
            then,
            toast=True,
        )
        for known in (True, False)
    )
    attributes = (
        Option(
            stats.label(each),
            form_widgets.with_choice(screen, instead=each),
            each == setup.attribute,
        )
        for each in pain_attributes(screen.bruise)
    )
    body = [
        h.p(".lead")[
            wound_label(screen.grade, screen.place, screen.bruise),
            " · ",
            form_widgets.subject_label(setup),
        ],
        screen.bruise and h.div(".ns-segments")[chips(_("Attribute to test"), attributes)],
        [_unrolled(screen, each) for each in dulling(setup.card, screen.grade)]
        if setup.card
        else None,
        form_widgets.fixed_test(screen, setup),
        section(
            _("Already rolled?"),
            h.div(".cluster")[
                button([_("Passed"), f": {severity.passed}%"], passed),
                button([_("Failed"), f": {severity.failed}%"], failed),
            ],
        ),
    ]
    back = Wounds(card=screen.card, grade=screen.grade, place=screen.place, bruise=screen.bruise)
    actions = form_widgets.roll_bar(
        screen,
        lambda side: Play(RollPain(side.choice(), side.grade, side.place, side.bruise), then),
        check=setup.check,
    )
    return Page(_("Pain test"), body, form_widgets.context(setup), actions, tab="cards", back=back)


def _unrolled(screen: PainTest, borne: Borne) -> Node:
    spending = borne.key if borne.effect.once else ""
    move = AddWound(screen.card, screen.grade, screen.place, True, screen.bruise, spending)
    label = _("Pass unrolled: {name}").format(name=dotted(borne.name, borne.effect.when))
    return button(label, Play(move, Wounds(card=screen.card), toast=True))
