"""A card's wounds and statuses."""

from msgspec.structs import replace

from ashneon.core.log import worded
from ashneon.core.model import find, name_of
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.character.addresses import CardScreen
from ashneon.games.neuroshima.character.entries import WoundChanged
from ashneon.games.neuroshima.character.widgets import danger_note, wounds_label
from ashneon.games.neuroshima.checks.dice_widgets import rolled_tray
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.effects.sources import is_painless
from ashneon.games.neuroshima.effects.widgets import status_list
from ashneon.games.neuroshima.health.addresses import (
    Nerves,
    PainTest,
    RestScreen,
    Treatment,
    Wounds,
)
from ashneon.games.neuroshima.health.condition_screen import NewCondition
from ashneon.games.neuroshima.health.drug_moves import TakeDrug
from ashneon.games.neuroshima.health.drugs import treatable, within_reach
from ashneon.games.neuroshima.health.passing_time import is_timed
from ashneon.games.neuroshima.health.rest import supplies
from ashneon.games.neuroshima.health.rest_moves import Rest
from ashneon.games.neuroshima.health.rest_widgets import rest_report
from ashneon.games.neuroshima.health.wound_moves import AddWound, RemoveWound
from ashneon.games.neuroshima.health.wounds import DAYS, penalty_now, wound_label
from ashneon.games.neuroshima.model.card import Card, Wound
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.hits import BRUISE_REST_PER_DAY
from ashneon.games.neuroshima.rules.wounds import FULLY_TREATED, GRADES, PLACES, REST_PER_DAY
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon, icon_button, small_print, switch
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.play.cards.widgets import card_strip
from ashneon.play.conditions.widgets import condition_button


@draws(Wounds)
def draw(screen: Wounds, scene: Scene[Table]) -> Page:
    table, card = scene.table, find(scene.table.cards, screen.card)
    tested, change = scene.shown(Tested), scene.shown(WoundChanged)
    outcome = change is not None and h.p(".ns-outcome")[worded(change).headline]
    fresh = replace(screen, result=0)
    add = h.div(".cluster")[
        condition_button(NewCondition(card=card.id, source=Wounds(card=card.id))),
        button(_("Nerves and fatigue"), Nerves(card=card.id)),
        any(map(is_timed, card.penalties))
        and button([icon("tent"), _("Let the hours pass")], RestScreen(card=card.id, hours=1)),
    ]
    body = [
        card_strip(table.cards, card.id, lambda other: Wounds(card=other)),
        tested is not None and rolled_tray(tested.roll, screen.result, outcome),
        rest_report(scene),
        danger_note(card),
        bool(card.wounds)
        and section(
            wounds_label(card),
            h.ul(".ns-lines")[[_wound(card, wound) for wound in card.wounds]],
            _drugs(table, card),
            _rest(fresh, card, alone=card.gm or len(table.party) == 1),
        ),
        section(_("New wound"), _new_wound(fresh)),
        section(_("Statuses"), status_list(table, card), add),
    ]
    # On a small screen the choices may be out of sight, so the button repeats them.
    chosen = small_print(wound_label(screen.grade, screen.place, screen.bruise).lower())
    if GRADES[screen.grade].pain_test and not is_painless(card, screen.grade):
        test = PainTest(card=card.id, grade=screen.grade, place=screen.place, bruise=screen.bruise)
        hurt = button(h.span(".ns-two-lines")[_("Add with a pain test"), chosen], test, "primary")
    else:
        wound = Play(
            AddWound(card.id, screen.grade, screen.place, bruise=screen.bruise),
            Wounds(card=card.id),
            toast=True,
        )
        hurt = button(h.span(".ns-two-lines")[_("Add the wound"), chosen], wound, "primary")
    return Page(
        _("Wounds"),
        body,
        name_of(card),
        hurt,
        tab="cards",
        back=CardScreen(card=card.id),
    )


def _wound(card: Card, wound: Wound) -> Node:
    label = wound_label(wound.grade, wound.place, wound.bruise)
    now = penalty_now(card, wound)
    history = [
        now != wound.penalty and _("{percent}% with the pain").format(percent=wound.penalty),
        wound.treated and _("treated by {percent}%").format(percent=wound.treated),
        wound.failures and _("failed tries: {count}").format(count=wound.failures),
    ]
    treat = Treatment(stat="", patient=card.id, wound=wound.id)
    return h.li[
        h.b(".ns-percent")[f"{now}%"],
        h.span[label, h.small[" ", dotted(*history)]],
        wound.treated < FULLY_TREATED
        and button([_("Treat"), h.span(".sr-only")[" ", label]], treat),
        icon_button(
            icon("x"),
            _("Remove {name}").format(name=label),
            Play(RemoveWound(card.id, wound.id), toast=True),
        ),
    ]


def _drugs(table: Table, card: Card) -> Node:
    """A button for each use that a drug within reach has."""
    buttons = []
    for drug, (owner, item) in within_reach(table, card).items():
        whose = dotted(f"×{item.count}", owner.id != card.id and name_of(owner))
        uses = {wound_label(w.grade, w.place, w.bruise): w.id for w in treatable(card, drug)[::-1]}
        for label, wound in ({"": ""} if drug == "painkiller" else uses).items():
            take = Play(TakeDrug(card.id, owner.id, item.id, wound), toast=True)
            words = h.span[item.name, small_print(dotted(label, whose))]
            buttons.append(button([icon("pill"), words], take))
    return buttons and h.div(".cluster")[buttons]


def _rest(screen: Wounds, card: Card, *, alone: bool) -> Node:
    hint = _("Each takes {percent}% off every wound").format(percent=REST_PER_DAY)
    if any(wound.bruise for wound in card.wounds):
        hint += ", " + _("{percent}% off a bruise").format(percent=BRUISE_REST_PER_DAY)
    foresee = RestScreen(card=card.id, days=screen.days)
    return [
        stepper(_("Days of rest"), screen, "days", DAYS, hint=hint),
        h.div(".cluster")[
            button([icon("tent"), _("Rest")], Play(Rest(screen.card, screen.days), toast=True)),
            not alone
            and button(_("The whole party rests"), Play(Rest(days=screen.days), toast=True)),
        ],
        bool(card.diseases or supplies(card))
        and button(_("See what it will use up"), foresee, "quiet"),
    ]


def _new_wound(screen: Wounds) -> Node:
    grades = (
        Option(
            [
                _(severity.name),
                " ",
                h.small[
                    " / ".join(f"{each}%" for each in sorted({severity.passed, severity.failed}))
                ],
            ],
            replace(screen, grade=grade),
            grade == screen.grade,
        )
        for grade, severity in GRADES.items()
    )
    places = (
        Option(_(name), replace(screen, place=place), place == screen.place)
        for place, name in PLACES.items()
    )
    bruise = _("From a fist or a club: it heals {percent}% a day").format(
        percent=BRUISE_REST_PER_DAY
    )
    return [
        h.div(".ns-grid")[chips(_("How bad"), grades)],
        h.div(".ns-grid.ns-places")[chips(_("Where"), places)],
        switch(_("A bruise"), screen.bruise, replace(screen, bruise=not screen.bruise), bruise),
    ]
