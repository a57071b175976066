"""Getting hurt, getting better, and treatment."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import logged_name
from ashneon.core.model import Name, find, swap, within, without
from ashneon.core.moves import Move, Outcome
from ashneon.games.neuroshima.character.edits import CardMove, check_space
from ashneon.games.neuroshima.character.entries import WoundChanged
from ashneon.games.neuroshima.checks import choices
from ashneon.games.neuroshima.checks.choices import SideChoice
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.checks.rolls import rolled, spent
from ashneon.games.neuroshima.effects.sources import after_spending, is_painless
from ashneon.games.neuroshima.health.wounds import (
    mortal_danger,
    new_wound,
    pulled_through,
    treatment_obstacle,
)
from ashneon.games.neuroshima.model.card import (
    FAILURES,
    MAX_WOUNDS,
    WOUND_PENALTIES,
    Card,
    Wound,
)
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.medicine import KITS
from ashneon.games.neuroshima.rules.wounds import (
    FAILED_TREATMENT,
    Grade,
    Place,
    relief,
)
from ashneon.play.cards.edits import edit_card

Kit = Annotated[int, within(KITS)]


def _mended(card: Card, wound: Wound) -> tuple[Card, WoundChanged]:
    before = find(card.wounds, wound.id).penalty
    wounds = swap(card.wounds, wound) if wound.penalty > 0 else without(card.wounds, wound.id)
    entry = WoundChanged(
        logged_name(card), wound.grade, wound.place, before, max(0, wound.penalty), wound.bruise
    )
    return replace(card, wounds=wounds), entry


class AddWound(CardMove):
    """A wound whose pain test is already known, or that has none.

    `spending` is the key of an effect, of once a game session, that passed the test.
    """

    grade: Grade
    place: Place
    passed: bool = False
    bruise: bool = False
    spending: Name = ""

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        check_space(card.wounds, MAX_WOUNDS)
        passed = self.passed or is_painless(card, self.grade)
        wound = new_wound(self.grade, self.place, passed, self.bruise)
        who, penalty = logged_name(card), wound.penalty
        entry = WoundChanged(who, wound.grade, wound.place, 0, penalty, self.bruise)
        card = after_spending(card, filter(None, [self.spending]))
        return edit_card(table, replace(card, wounds=(*card.wounds, wound)), entry)


class RollPain(Move[Table]):
    side: SideChoice
    grade: Grade
    place: Place
    bruise: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        setup = choices.pain_test(table, self.side, self.grade)
        roll = rolled(setup, dice, self.side.faces, open_test=False)
        hurt = AddWound(self.side.card, self.grade, self.place, roll.passed, self.bruise).play(
            spent(table, setup, roll), dice
        )
        return Outcome(hurt.table, (*hurt.entries, Tested(roll)))


class RollTreatment(Move[Table]):
    """The medic's stat is the method."""

    medic: SideChoice
    patient: str
    wound: str
    kit: Kit = 0

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        medic, patient = self.medic, find(table.cards, self.patient)
        method = choices.method(table, patient, medic.stat)
        wound = find(patient.wounds, self.wound)
        if obstacle := treatment_obstacle(wound, method):
            raise obstacle
        setup = choices.treatment(table, medic, patient, wound, self.kit)
        roll = rolled(setup, dice, medic.faces, open_test=False)
        table = spent(table, setup, roll)
        patient = table.card(patient.id)
        if roll.passed:
            eased = relief(method, wound.treated)
            wound = replace(wound, penalty=wound.penalty - eased, treated=wound.treated + eased)
        else:
            penalty = WOUND_PENALTIES.clamp(wound.penalty + FAILED_TREATMENT)
            wound = replace(wound, penalty=penalty, failures=FAILURES.clamp(wound.failures + 1))
        treated, entry = _mended(patient, wound)
        if roll.passed and mortal_danger(patient) == "dying":
            treated = pulled_through(treated)
        return edit_card(table, treated, entry, Tested(roll))


class RemoveWound(CardMove):
    wound: str

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        changed, entry = _mended(card, replace(find(card.wounds, self.wound), penalty=0))
        return edit_card(table, changed, replace(entry, removed=True))
