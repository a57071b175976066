"""A new wound, with the test that sets its penalty."""

from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import choices, stats
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.model.wounds import wound_label
from ashneon.games.neuroshima.moves.wounds import AddWound, RollPain
from ashneon.games.neuroshima.rules.hits import pain_attributes
from ashneon.games.neuroshima.rules.wounds import GRADES, Grade, Place
from ashneon.games.neuroshima.screens.widgets import roll_form
from ashneon.games.neuroshima.screens.widgets.side import Side
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import section


class PainTest(Side, GameScreen[Table], tag="pain"):
    grade: Grade = "light"
    place: Place = "torso"
    bruise: bool = False

    def draw(self, scene: Scene[Table]) -> Page:
        setup = choices.pain_test(scene.table, self.choice(), self.grade)
        severity, then = GRADES[self.grade], screens.Wounds(card=self.card)
        passed, failed = (
            Play(AddWound(self.card, self.grade, self.place, known, self.bruise), then, toast=True)
            for known in (True, False)
        )
        attributes = (
            Option(
                stats.label(each),
                roll_form.with_choice(self, instead=each),
                each == setup.attribute,
            )
            for each in pain_attributes(self.bruise)
        )
        body = [
            h.p(".lead")[
                wound_label(self.grade, self.place, self.bruise),
                " · ",
                roll_form.subject_label(setup),
            ],
            self.bruise and h.div(".ns-segments")[chips(_("Attribute to test"), attributes)],
            roll_form.fixed_test(self, setup),
            section(
                _("Already rolled?"),
                h.div(".cluster")[
                    button([_("Passed"), f": {severity.passed}%"], passed),
                    button([_("Failed"), f": {severity.failed}%"], failed),
                ],
            ),
        ]
        back = screens.Wounds(
            card=self.card, grade=self.grade, place=self.place, bruise=self.bruise
        )
        actions = roll_form.roll_bar(
            self,
            lambda side: Play(RollPain(side.choice(), side.grade, side.place, side.bruise), then),
        )
        return Page(_("Pain test"), body, roll_form.context(setup), actions, tab="cards", back=back)
