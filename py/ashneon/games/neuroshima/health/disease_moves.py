"""Putting a disease on a card, and setting its stage and doses by hand."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.log import Changed, logged_name
from ashneon.core.model import derived_id, find, new_id, swap, within, without
from ashneon.core.moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character.edits import CardMove, check_space, required_name
from ashneon.games.neuroshima.gear import changes
from ashneon.games.neuroshima.gear.entries import DiseaseRan, Handled
from ashneon.games.neuroshima.gear.queries import plain_name, same_name, stock
from ashneon.games.neuroshima.health.diseases import course, doses
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.disease import MAX_DISEASES, Days, Disease
from ashneon.games.neuroshima.model.gear import Item
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.disease import DOSES, STAGES, Stage, moved_to
from ashneon.play.cards.edits import edit_card

Doses = Annotated[int, within(DOSES)]


def _checked(disease: Disease, others: tuple[Disease, ...]) -> Disease:
    name = required_name(disease.name)
    if any(same_name(name, other.name) for other in others):
        raise Refusal("name_taken", _("“{name}” is already on this card.").format(name=name))
    return replace(disease, name=name, medicine=disease.medicine.strip() or _("Pills"))


def _with_doses(card: Card, disease: Disease, wanted: int) -> Card:
    more = wanted - doses(card.equipment, disease)
    if more <= 0:
        return replace(card, equipment=changes.spent(card.equipment, Item, disease.medicine, -more))
    medicine = Item(new_id(), required_name(disease.medicine))
    return replace(card, equipment=changes.restocked(card.equipment, medicine, more))


class AddDisease(CardMove):
    """`doses` come on top of any that the card has of that medicine."""

    disease: Disease
    doses: Doses = 0

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        check_space(card.diseases, MAX_DISEASES)
        disease = _checked(self.disease, card.diseases)
        # The same disease, entered on two copies of a card, is one.
        key = derived_id(plain_name(disease.name), {each.id for each in card.diseases})
        sick = replace(card, diseases=(*card.diseases, replace(disease, id=key)))
        stocked = _with_doses(sick, disease, doses(card.equipment, disease) + self.doses)
        return edit_card(table, stocked, Handled(logged_name(card), "added", disease.name))


class EditDisease(CardMove):
    """Its stage stays as the card has it, and its doses follow a medicine that is renamed."""

    disease: Disease

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        old, others = find(card.diseases, self.disease.id), without(card.diseases, self.disease.id)
        new = replace(_checked(self.disease, others), stage=old.stage, days=old.days)
        equipment = card.equipment
        shared = any(same_name(old.medicine, other.medicine) for other in others)
        if not shared and not stock(equipment, Item, new.medicine):
            for line in stock(equipment, Item, old.medicine):
                equipment = swap(equipment, replace(line, name=new.medicine))
        changed = replace(card, diseases=swap(card.diseases, new), equipment=equipment)
        return edit_card(table, changed, Handled(logged_name(card), "changed", new.name))


class RemoveDisease(CardMove):
    disease: str

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        entry = Handled(logged_name(card), "removed", find(card.diseases, self.disease).name)
        return edit_card(table, replace(card, diseases=without(card.diseases, self.disease)), entry)


class SetStage(CardMove):
    disease: str
    stage: Stage

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        old = find(card.diseases, self.disease)
        if old.stage == self.stage:
            return Outcome(table)
        new = replace(old, **moved_to(course(old), self.stage)._asdict())
        entry = DiseaseRan(logged_name(card), old.name, old.stage, new.stage)
        return edit_card(table, replace(card, diseases=swap(card.diseases, new)), entry)


class SetDaysAtStage(CardMove):
    disease: str
    days: Days

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        old = find(card.diseases, self.disease)
        counts = dict(zip(STAGES, old.days, strict=True)) | {old.stage: self.days}
        new = replace(old, days=tuple(counts.values()))
        subject = f"{logged_name(card)} · {old.name}"
        entry = Changed(subject, N_("Days at this stage"), course(old).days_here, self.days)
        return edit_card(table, replace(card, diseases=swap(card.diseases, new)), entry)


class SetDoses(CardMove):
    disease: str
    doses: Doses

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        disease = find(card.diseases, self.disease)
        before = doses(card.equipment, disease)
        entry = Changed(logged_name(card), disease.medicine, before, self.doses, own=True)
        return edit_card(table, _with_doses(card, disease, self.doses), entry)
