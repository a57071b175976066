"""Treating one wound."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks import choices, form_widgets
from ashneon.games.neuroshima.health.addresses import Treatment, Wounds
from ashneon.games.neuroshima.health.wound_moves import RollTreatment
from ashneon.games.neuroshima.health.wounds import treatment_obstacle, wound_label
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.medicine import KITS
from ashneon.games.neuroshima.rules.wounds import FAILED_TREATMENT, relief
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.play.cards.widgets import card_strip


@draws(Treatment)
def draw(asked: Treatment, scene: Scene[Table]) -> Page:
    table = scene.table
    patient = find(table.cards, asked.patient)
    wound, screen = find(patient.wounds, asked.wound), asked
    if not asked.stat:
        best = choices.best_medic(table, patient, wound, asked.card)
        screen = replace(asked, card=best.card, stat=best.stat)
    method = choices.method(table, patient, screen.stat)
    setup = choices.treatment(table, screen.choice(), patient, wound, screen.kit)
    methods = (
        Option(
            stats.label(each) + (f" {stats.level(setup.card, each)}" if setup.card else ""),
            replace(screen, stat=each),
            each == method,
        )
        for each in choices.methods(table, patient)
    )
    stakes = _("Success takes off {relief}%. Failure adds {harm}% and makes the next try harder.")
    obstacle = treatment_obstacle(wound, method)
    elsewhere = button(_("No card"), replace(screen, card=""))
    body = [
        card_strip(
            table.cards,
            screen.card,
            lambda medic: replace(asked, card=medic, left_out=()),
            elsewhere,
        ),
        not setup.card and form_widgets.typed_levels(screen),
        h.div(".ns-segments")[chips(_("Method"), methods)],
        note(str(obstacle), warning=True)
        if obstacle
        else note(stakes.format(relief=relief(method, wound.treated), harm=FAILED_TREATMENT)),
        form_widgets.fixed_test(screen, setup),
        stepper(
            _("Kit"), screen, "kit", KITS, step=10, hint=_("Per cent off, for a kit or bandages")
        ),
    ]
    label = wound_label(wound.grade, wound.place, wound.bruise)
    whose = f"{name_of(patient)} · {label} {wound.penalty}%"
    back = Wounds(card=patient.id)
    actions = form_widgets.roll_bar(
        screen,
        lambda side: Play(RollTreatment(side.choice(), patient.id, wound.id, side.kit), back),
        check=setup.check,
    )
    return Page(_("Who treats it?"), body, whose, actions, tab="cards", back=back)
