"""What days of rest do to one character: wounds, supplies, statuses and disease."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.log import Entry, logged_name
from ashneon.core.model import name_of, swap
from ashneon.core.words import _
from ashneon.games.neuroshima.effects.statuses import HOURS_A_DAY
from ashneon.games.neuroshima.gear.changes import spent
from ashneon.games.neuroshima.gear.entries import DiseaseRan, SuppliesUsed, Use
from ashneon.games.neuroshima.gear.queries import held_count, need_met, plain_name
from ashneon.games.neuroshima.health.diseases import course, doses
from ashneon.games.neuroshima.health.nerves import CAUSES
from ashneon.games.neuroshima.health.passing_time import Passage, Roller
from ashneon.games.neuroshima.health.wounds import pulled_through
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.gear import Item
from ashneon.games.neuroshima.rules.disease import STAGES, needs_roll, pass_day
from ashneon.games.neuroshima.rules.hits import rest_per_day


class AfterRest(NamedTuple):
    card: Card
    uses: tuple[Use, ...]
    courses: tuple[DiseaseRan, ...]
    events: tuple[Entry, ...]

    @property
    def entries(self) -> tuple[Entry, ...]:
        used = (SuppliesUsed(logged_name(self.card), self.uses),) if self.uses else ()
        return (*used, *self.events, *self.courses)


def supplies(card: Card) -> list[Item]:
    """The first line of each name. A medicine is taken as its disease asks instead."""
    medicines = {plain_name(disease.medicine) for disease in card.diseases}
    found: dict[str, Item] = {}
    for gear in card.equipment:
        if isinstance(gear, Item) and gear.daily and plain_name(gear.name) not in medicines:
            found.setdefault(plain_name(gear.name), gear)
    return list(found.values())


def needs_rest(cards: Iterable[Card]) -> list[Card]:
    """Those for whom a day changes something."""
    return [
        card
        for card in cards
        if card.wounds
        or card.diseases
        or supplies(card)
        or any(each.hours or each.id in CAUSES for each in card.penalties)
    ]


def counts_meals(card: Card) -> bool:
    return {"food", "water"} <= set(map(need_met, supplies(card)))


def days_fed(card: Card, days: int, *, fasting: bool = False) -> int:
    """Of these days, those with both food and water. What is uncounted lacks if `fasting`."""
    lasting: dict[str, int] = {}
    for item in supplies(card):
        need, stock = need_met(item), held_count(card.equipment, item.name)
        lasting[need] = max(lasting.get(need, 0), stock // item.daily)
    uncounted = 0 if fasting else days
    return min(days, lasting.get("food", uncounted), lasting.get("water", uncounted))


def rested(time: Passage, days: int, healing: int, *, fasting: bool = False) -> AfterRest:
    """Wounds mend on `healing` of the days."""
    time.hours(days * HOURS_A_DAY, resting=True)
    time.end("sleepless")
    if fed := days_fed(time.card, days, fasting=fasting):
        time.end("hunger")
    time.card = pulled_through(_mended(time.card, min(fed, healing)))
    for day in range(fed, days):
        time.card = _mended(time.card, int(day < healing))
        time.day_without()
    card, uses = time.card, []
    for item in supplies(card):
        stock = held_count(card.equipment, item.name)
        used = min(stock, days * item.daily)
        card = replace(card, equipment=spent(card.equipment, Item, item.name, used))
        uses.append(Use(item.name, used, stock - used, days - used // item.daily))
    card, medicines, courses = _sickened(card, days, time.roller)
    ran = tuple(replace(each, real_dice=time.real_dice) for each in courses)
    return AfterRest(card, (*uses, *medicines), ran, tuple(time.entries))


def waited(time: Passage, hours: int, *, resting: bool) -> AfterRest:
    time.hours(hours, resting=resting)
    return AfterRest(time.card, (), (), tuple(time.entries))


def _mended(card: Card, days: int) -> Card:
    eased = (
        replace(wound, penalty=wound.penalty - days * rest_per_day(wound.bruise))
        for wound in card.wounds
    )
    return replace(card, wounds=tuple(wound for wound in eased if wound.penalty > 0))


def _die_words(card: Card, disease: Disease, day: int) -> str:
    words = _("{name}, {disease}, day {day}: worse on {face} or more")
    worse = STAGES[disease.stage].worsens_from
    return words.format(name=name_of(card), disease=disease.name, day=day, face=worse)


def _sickened(card: Card, days: int, roll: Roller) -> tuple[Card, list[Use], list[DiseaseRan]]:
    """Day by day, since two diseases may share a medicine."""
    who = logged_name(card)
    ran = [DiseaseRan(who, each.name, each.stage, each.stage) for each in card.diseases]
    for day in range(1, days + 1):
        for place, disease in enumerate(card.diseases):
            at_hand = doses(card.equipment, disease)
            faces = (
                (roll(_die_words(card, disease, day)),)
                if needs_roll(disease.stage, at_hand)
                else ()
            )
            passed = pass_day(course(disease), at_hand, *faces)
            stage, so_far = passed.course.stage, ran[place]
            card = replace(
                card,
                diseases=swap(card.diseases, replace(disease, **passed.course._asdict())),
                equipment=spent(card.equipment, Item, disease.medicine, passed.doses_used),
            )
            taken = so_far.doses + passed.doses_used
            ran[place] = replace(so_far, after=stage, doses=taken, faces=so_far.faces + faces)
    uses = [
        Use(disease.medicine, each.doses, doses(card.equipment, disease), len(each.faces))
        for disease, each in zip(card.diseases, ran, strict=True)
        if disease.medicine and (each.doses or each.faces)
    ]
    return card, uses, ran
