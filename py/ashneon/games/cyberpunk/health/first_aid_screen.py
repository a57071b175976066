"""First aid: who helps whom, what the odds are, and what came of it."""

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.character.widgets import (
    NO_CARD,
    name_and_health,
    people,
    person,
    side_and_state,
)
from ashneon.games.cyberpunk.fight.addresses import FightScreen
from ashneon.games.cyberpunk.fight.order.row_widgets import ORDER
from ashneon.games.cyberpunk.health.addresses import FirstAid
from ashneon.games.cyberpunk.health.condition_screen import NewCondition
from ashneon.games.cyberpunk.health.moves import SetTreated, cannot_aid
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import FIRST_AID
from ashneon.games.cyberpunk.rolls import pool_widgets
from ashneon.games.cyberpunk.rolls.addresses import Tray
from ashneon.games.cyberpunk.rolls.choices import PoolChoice, recipe_for
from ashneon.games.cyberpunk.rolls.dice_widgets import botch_offer, chart
from ashneon.games.cyberpunk.rolls.entries import Aided, Penalised, aid_verdict
from ashneon.games.cyberpunk.rules.health import healing_chances
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen
from ashneon.kit.controls import button, icon
from ashneon.kit.fields import Choice, select
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import empty, note, section
from ashneon.kit.markup import Node


def _hurt(table: Table) -> list[Card]:
    return [card for card in table.cards if card.damage and card.state != "dead"]


def _elsewhere(table: Table, card: Card) -> bool:
    return table.fight is not None and table.fight.fighter(card.id) is None


def _neediest(table: Table, medic: Card | None) -> Card | None:
    """On the medic's own side: those in the fight first, the dying, then the worst hurt."""
    side = medic.side if medic else "party"
    return min(
        (card for card in _hurt(table) if card.side == side and card != medic),
        key=lambda c: (_elsewhere(table, c), c.treated, c.turns_left or 99, c.boxes - c.damage),
        default=None,
    )


def _best_medic(table: Table, patient: Card) -> Card | None:
    allies = [c for c in table.cards if c.side == patient.side and c.state == "up"]
    return min(
        (card for card in allies if card != patient),
        key=lambda c: (_elsewhere(table, c), -recipe_for(table, PoolChoice(c.id), FIRST_AID).dice),
        default=None,
    )


@draws(FirstAid)
def draw(screen: FirstAid, scene: Scene[Table]) -> Page:
    table = scene.table
    medic = lookup(table.cards, screen.card)
    patient = lookup(table.cards, screen.patient) or _neediest(table, medic)
    back = FightScreen() if table.fight else CardScreen(card=screen.patient or screen.card)
    actions: Node
    if patient is None:
        body, actions = _no_patient(table, screen), None
    else:
        medic = medic if screen.card else _best_medic(table, patient)
        chosen = replace(screen, card=medic.id if medic else NO_CARD, patient=patient.id)
        body, actions = _treatment(scene, chosen, medic, patient, back)
    page = Page(
        title=_("First aid"),
        tab="fight" if table.fight else "cards",
        back=back,
        body=body,
        actions=actions,
        awake=bool(table.fight),
    )
    return ORDER.with_target(scene, page, patient.id if patient else "", _("Patient"))


def _no_patient(table: Table, screen: FirstAid) -> Node:
    """The medic, who needs someone else's help, and the other side are treated only by choice."""
    tray = Tray(card=screen.card, skill=FIRST_AID, difficulty=table.rulings.aid)
    others = [
        person(card, FirstAid(card="" if card.id == screen.card else screen.card, patient=card.id))
        for card in _hurt(table)
    ]
    return [
        empty(
            icon("heart-pulse"),
            _("No friend needs it"),
            _("Nobody else on this side is hurt. For a patient on another phone, use the tray."),
            button(_("Roll First Aid"), tray),
        ),
        bool(others) and section(_("Others who are hurt"), people(others)),
    ]


def _treatment(
    scene: Scene[Table], screen: FirstAid, medic: Card | None, patient: Card, back: Screen
) -> tuple[Node, Node]:
    table = scene.table
    recipe = recipe_for(table, screen.pool(), FIRST_AID)
    medics = [Choice(c.id, name_of(c)) for c in table.cards if c.state == "up" or c == medic]
    patients = [
        Choice(c.id, name_of(c))
        for c in table.cards
        if (c.damage and c.state != "dead") or c == patient
    ]
    who = [
        h.div(".pair")[
            select(_("Medic"), screen.fresh(), "card", [*medics, Choice(NO_CARD, _("No card"))]),
            select(_("Patient"), screen.fresh(), "patient", patients),
        ],
        h.div(class_=f"person {side_and_state(patient)}")[name_and_health(patient)],
    ]
    done = button(_("Done"), back, "primary", key="a")
    if rolled := scene.shown(Aided) or scene.shown(Penalised):
        healed = rolled.healed if isinstance(rolled, Aided) else 0
        needed = rolled.difficulty if isinstance(rolled, Aided) else table.rulings.aid
        verdict = aid_verdict(rolled.throw, healed)
        dice_tray = pool_widgets.rolled_tray(rolled.throw, screen.result, needed, verdict)
        offer = botch_offer(medic, rolled.throw, NewCondition())
        return [who, dice_tray, offer], [
            not healed and button(_("Try again"), screen.fresh()),
            done,
        ]
    if refusal := cannot_aid(medic, patient):
        allow = refusal.code == "treated" and button(
            _("Allow another try"), SetTreated(patient.id, False)
        )
        return [who, note(str(refusal), warning=True)], [allow, done]
    rule = _(
        "Passing difficulty {needed} heals one box, and each success above the patient’s Physical "
        "Resistance ({resistance}) heals one more."
    )
    return [
        who,
        pool_widgets.waiting_tray(recipe, screen, table.rulings.aid),
        pool_widgets.real_dice(recipe, screen),
        chart(
            _("Chance of each number of boxes healed"),
            healing_chances(recipe.dice, patient.health, recipe.ruling, table.rulings.aid),
        ),
        h.div(".stack")[
            medic is not None and pool_widgets.attribute_field(table, medic, screen, FIRST_AID),
            pool_widgets.size_fields(table, medic, recipe, screen),
        ],
        note(rule.format(needed=table.rulings.aid, resistance=patient.health.resistance)),
    ], pool_widgets.roll_buttons(recipe, screen)
