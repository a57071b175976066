"""Taking a drug."""

from msgspec.structs import replace

from ashneon.core.log import Entry, logged_name
from ashneon.core.model import derived_id, find, lookup, swap, without
from ashneon.core.moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.character.edits import CardMove
from ashneon.games.neuroshima.character.entries import WoundChanged
from ashneon.games.neuroshima.checks.choices import in_fight
from ashneon.games.neuroshima.effects.entries import EffectNoted, StatusGiven
from ashneon.games.neuroshima.effects.moves import started
from ashneon.games.neuroshima.effects.sources import Borne
from ashneon.games.neuroshima.effects.statuses import HOURS_A_DAY, timed, with_status
from ashneon.games.neuroshima.gear.entries import Handled
from ashneon.games.neuroshima.health.drugs import MEDPAKS, drug_of, treatable
from ashneon.games.neuroshima.model.card import FAILURES, Card, Status, Wound
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import medicine
from ashneon.games.neuroshima.rules.wounds import GRADES

Dosed = tuple[Card, list[Entry]]


class TakeDrug(CardMove):
    """The `card` takes one of the `owner`'s. Without a `wound`, it is for the worst that fits."""

    owner: str
    gear: str
    wound: str = ""

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        owner = find(table.cards, self.owner)
        item = find(owner.equipment, self.gear)
        drug = drug_of(item)
        if drug is None or not item.count:
            raise Refusal("too_few", _("{name}: none left.").format(name=item.name))
        fewer = swap(owner.equipment, replace(item, count=item.count - 1))
        table = table.with_card(replace(owner, equipment=fewer))
        card = table.card(card.id)
        if drug == "painkiller":
            effects = [each for each in item.effects if each.lasts] or medicine.PAINKILLER
            lasting = [Borne(drug, n, item.name, each) for n, each in enumerate(effects)]
            card, entries = started(table, card, lasting)
        else:
            wounds = [each for each in treatable(card, drug) if self.wound in ("", each.id)]
            if not wounds:
                reason = _("{drug} needs a wound of this grade: {grade}.")
                grade = _(GRADES[medicine.DRUG_FOR[drug]].name).lower()
                raise Refusal("no_wound", reason.format(drug=item.name, grade=grade))
            take = _medpak if drug == "medpak" else _deadline
            card, entries = take(table, card, wounds[0], item.name)
        used = Handled(logged_name(owner), "used", item.name, left=item.count - 1)
        return Outcome(table.with_card(card), (*entries, used))


def _medpak(table: Table, card: Card, wound: Wound, name: str) -> Dosed:
    who = logged_name(card)
    day = lookup(card.penalties, MEDPAKS) or Status(MEDPAKS, name, hours=HOURS_A_DAY)
    card = with_status(card, replace(day, count=FAILURES.clamp(day.count + 1)))
    if day.count >= medicine.MEDPAKS_A_DAY:
        return card, [EffectNoted(who, name, "wasted")]
    if in_fight(table, card.id):
        working = Status(derived_id([name, wound.id]), name, wound=wound.id)
        working = timed(table, card, working, "rounds", 1)
        return with_status(card, working), [StatusGiven(who, working)]
    healed = WoundChanged(who, wound.grade, wound.place, wound.penalty, 0, wound.bruise)
    return replace(card, wounds=without(card.wounds, wound.id)), [healed]


def _deadline(_table: Table, card: Card, wound: Wound, name: str) -> Dosed:
    penalty = min(wound.penalty, medicine.DEADLINE_EASED)
    eased = replace(wound, grade="light", penalty=penalty, pained=False)
    key, hours = derived_id([name, wound.id]), medicine.DEADLINE_HOURS
    card = with_status(card, Status(key, name, hours=hours, wound=wound.id))
    entry = WoundChanged(
        logged_name(card), eased.grade, wound.place, wound.penalty, eased.penalty, wound.bruise
    )
    return replace(card, wounds=swap(card.wounds, eased)), [entry]
