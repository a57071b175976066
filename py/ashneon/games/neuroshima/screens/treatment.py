"""Treating one wound."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import choices, stats
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.model.wounds import treatment_obstacle, wound_label
from ashneon.games.neuroshima.moves.wounds import RollTreatment
from ashneon.games.neuroshima.rules.wounds import FAILED_TREATMENT, TREATED_BY, relief
from ashneon.games.neuroshima.screens.widgets import roll_form
from ashneon.games.neuroshima.screens.widgets.side import Side
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import note
from ashneon.kit.roster import card_strip


class Treatment(Side, GameScreen[Table], tag="treat"):
    """`card` is the medic and `stat` the method. Without a `stat`, the best are offered."""

    patient: str = ""
    wound: str = ""

    def draw(self, scene: Scene[Table]) -> Page:
        table = scene.table
        patient = find(table.cards, self.patient)
        wound, screen = find(patient.wounds, self.wound), self
        if not self.stat:
            best = choices.best_medic(table, patient, wound, self.card)
            screen = replace(self, card=best.card, stat=best.stat)
        method = choices.method(screen.stat)
        setup = choices.treatment(table, screen.choice(), wound)
        methods = (
            Option(
                stats.label(each) + (f" {stats.level(setup.card, each)}" if setup.card else ""),
                replace(screen, stat=each),
                each == method,
            )
            for each in TREATED_BY
        )
        stakes = _(
            "Success takes off {relief}%. Failure adds {harm}% and makes the next try harder."
        )
        obstacle = treatment_obstacle(wound, method)
        elsewhere = button(_("No card"), replace(screen, card=""))
        body = [
            card_strip(
                table.cards,
                screen.card,
                lambda medic: replace(self, card=medic, left_out=()),
                elsewhere,
            ),
            not setup.card and roll_form.typed_levels(screen),
            h.div(".ns-segments")[chips(_("Method"), methods)],
            note(str(obstacle), warning=True)
            if obstacle
            else note(stakes.format(relief=relief(method, wound.treated), harm=FAILED_TREATMENT)),
            roll_form.fixed_test(screen, setup),
        ]
        label = wound_label(wound.grade, wound.place, wound.bruise)
        whose = f"{name_of(patient)} · {label} {wound.penalty}%"
        back = screens.Wounds(card=patient.id)
        actions = roll_form.roll_bar(
            screen, lambda side: Play(RollTreatment(side.choice(), patient.id, wound.id), back)
        )
        return Page(_("Who treats it?"), body, whose, actions, tab="cards", back=back)
