"""Getting hurt, getting better, and penalties that stay."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry
from ashneon.core.model import find, name_of, new_id, swap, without
from ashneon.core.old_moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima import setups, sheet
from ashneon.games.neuroshima.entries import Listed, Rested, Tested, WoundChanged
from ashneon.games.neuroshima.moves.base import (
    CardMove,
    NeuroshimaMove,
    check_space,
    required_name,
    saved,
)
from ashneon.games.neuroshima.moves.rolls import rolled
from ashneon.games.neuroshima.rules.wounds import (
    FAILED_TREATMENT,
    FULLY_TREATED,
    REST_PER_DAY,
    Grade,
    Method,
    Place,
    relief,
    wound_penalty,
)
from ashneon.games.neuroshima.screens import Days, PainTest, PenaltyForm, Treatment, Wounds
from ashneon.games.neuroshima.table import (
    FAILURES,
    MAX_PENALTIES,
    MAX_WOUNDS,
    WOUND_PENALTIES,
    Card,
    Penalty,
    Table,
    Wound,
)


def treatment_obstacle(wound: Wound, method: Method) -> Refusal | None:
    if wound.treated >= FULLY_TREATED:
        return Refusal("treated", _("Treatment has done all it can. Only rest helps now."))
    if not relief(method, wound.treated):
        return Refusal("treated", _("This wound has had its first aid. Try Treating wounds."))
    return None


def _wounded(table: Table, move: "AddWound", *before: Entry) -> Outcome[Table]:
    card = find(table.cards, move.card)
    check_space(card.wounds, MAX_WOUNDS)
    wound = Wound(new_id(), move.grade, move.place, wound_penalty(move.grade, move.passed))
    entry = WoundChanged(name_of(card), wound.grade, wound.place, 0, wound.penalty)
    changed = replace(card, wounds=(*card.wounds, wound))
    return saved(table, changed, entry, *before, then=Wounds(card=card.id), toast=not before)


def _mended(card: Card, wound: Wound) -> tuple[Card, WoundChanged]:
    before = find(card.wounds, wound.id).penalty
    wounds = swap(card.wounds, wound) if wound.penalty > 0 else without(card.wounds, wound.id)
    entry = WoundChanged(name_of(card), wound.grade, wound.place, before, max(0, wound.penalty))
    return replace(card, wounds=wounds), entry


class AddWound(NeuroshimaMove):
    """A wound whose pain test is already known, or that has none."""

    card: str
    grade: Grade
    place: Place
    passed: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return _wounded(table, self)


class RollPain(NeuroshimaMove):
    test: PainTest

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        test = self.test
        roll = rolled(setups.pain_test(table, test), dice, test.faces, open_test=False)
        return _wounded(
            table, AddWound(test.card, test.grade, test.place, roll.passed), Tested(roll)
        )


class RollTreatment(NeuroshimaMove):
    test: Treatment

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        test, method = self.test, setups.method(self.test)
        patient = find(table.cards, test.patient)
        wound = find(patient.wounds, test.wound)
        if obstacle := treatment_obstacle(wound, method):
            raise obstacle
        roll = rolled(setups.treatment(table, test), dice, test.faces, open_test=False)
        if roll.passed:
            eased = relief(method, wound.treated)
            wound = replace(wound, penalty=wound.penalty - eased, treated=wound.treated + eased)
        else:
            penalty = WOUND_PENALTIES.clamp(wound.penalty + FAILED_TREATMENT)
            wound = replace(wound, penalty=penalty, failures=FAILURES.clamp(wound.failures + 1))
        return saved(table, *_mended(patient, wound), Tested(roll), then=Wounds(card=patient.id))


class RemoveWound(CardMove):
    wound: str

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        gone = replace(find(card.wounds, self.wound), penalty=0)
        return saved(table, *_mended(card, gone), toast=True)


class Rest(NeuroshimaMove):
    """Without a `card`, the whole party rests."""

    card: str = ""
    days: Days = 1

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        resting = (find(table.cards, self.card),) if self.card else table.cards
        rested = {card.id: self._rested(card) for card in resting if card.wounds}
        if not rested:
            raise Refusal("no_wounds", _("There are no wounds to rest."))
        entry = Rested(
            name_of(resting[0]) if self.card else "",
            self.days,
            sum(map(sheet.wound_penalty, resting)),
            sum(map(sheet.wound_penalty, rested.values())),
        )
        cards = tuple(rested.get(card.id, card) for card in table.cards)
        return Outcome(replace(table, cards=cards), (entry,), toast=True)

    def _rested(self, card: Card) -> Card:
        eased = self.days * REST_PER_DAY
        lasting = (wound for wound in card.wounds if wound.penalty > eased)
        return replace(
            card, wounds=tuple(replace(wound, penalty=wound.penalty - eased) for wound in lasting)
        )


class AddPenalty(NeuroshimaMove):
    form: PenaltyForm

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        form = self.form
        card = find(table.cards, form.card)
        check_space(card.penalties, MAX_PENALTIES)
        penalty = Penalty(new_id(), required_name(form.name), form.percent, form.attributes)
        changed = replace(card, penalties=(*card.penalties, penalty))
        entry = Listed(name_of(card), "penalty", f"{penalty.name} {penalty.percent}%")
        return saved(table, changed, entry, then=Wounds(card=card.id), toast=True)


class RemovePenalty(CardMove):
    penalty: str

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        penalty = find(card.penalties, self.penalty)
        changed = replace(card, penalties=without(card.penalties, penalty.id))
        entry = Listed(name_of(card), "penalty", penalty.name, removed=True)
        return saved(table, changed, entry, toast=True)
