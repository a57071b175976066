"""First aid: who helps whom, what the odds are, and what came of it."""

from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.core.words import _
from ashneon.games.cyberpunk.card import Card
from ashneon.games.cyberpunk.entries import Aided, Penalised, aid_verdict
from ashneon.games.cyberpunk.moves.health import GiveAid, SetTreated, cannot_aid
from ashneon.games.cyberpunk.pools import recipe_for
from ashneon.games.cyberpunk.rules.health import FIRST_AID_DIFFICULTY, healing_chances
from ashneon.games.cyberpunk.screens import NO_CARD, Aid, Order, Sheet, Tray
from ashneon.games.cyberpunk.table import Table
from ashneon.games.cyberpunk.traits import FIRST_AID
from ashneon.games.cyberpunk.views import hand
from ashneon.games.cyberpunk.views.dice import chart
from ashneon.games.cyberpunk.views.parts import name_and_health, side_and_state
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon
from ashneon.kit.fields import Choice, select
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import empty, note
from ashneon.kit.markup import Node


def _neediest(table: Table, medic: Card | None) -> Card | None:
    """The medic's own side first; among them the dying, then the worst hurt."""
    side = bool(medic and medic.enemy)
    hurt = [card for card in table.cards if card.damage and card.state != "dead" and card != medic]
    return min(
        hurt,
        key=lambda c: (c.enemy != side, c.treated, c.turns_left or 99, c.boxes - c.damage),
        default=None,
    )


def _best_medic(table: Table, patient: Card) -> Card | None:
    allies = [c for c in table.cards if c.enemy == patient.enemy and c.state == "up"]
    return max(
        (card for card in allies if card != patient),
        key=lambda card: recipe_for(table, Aid(card=card.id), FIRST_AID).dice,
        default=None,
    )


def aid_from(table: Table, card: Card) -> Aid:
    """A hurt character is the patient, unless it can stand and one of its side is dying."""
    urgent = any(other.state == "dying" and other.enemy == card.enemy for other in table.cards)
    helps = card.state == "up" and (urgent or not card.damage)
    return Aid(card=card.id) if helps else Aid(patient=card.id)


def aid_page(scene: Scene[Table], screen: Aid) -> Page:
    table = scene.table
    medic = lookup(table.cards, screen.card)
    patient = lookup(table.cards, screen.patient) or _neediest(table, medic)
    back = Order() if table.fight else Sheet(card=screen.patient or screen.card)
    body: Node
    if patient is None:
        elsewhere = Tray(card=screen.card, skill=FIRST_AID, difficulty=FIRST_AID_DIFFICULTY)
        actions: Node = None
        body = empty(
            icon("heart-pulse"),
            _("Nobody needs it"),
            _("Nobody else on this table is hurt. For a patient on another phone, use the tray."),
            button(_("Roll First Aid"), elsewhere),
        )
    else:
        medic = medic if screen.card else _best_medic(table, patient)
        screen = replace(screen, card=medic.id if medic else NO_CARD, patient=patient.id)
        body, actions = _treatment(scene, screen, medic, patient, back)
    return Page(
        title=_("First aid"),
        tab="fight" if table.fight else "cards",
        back=back,
        body=body,
        actions=actions,
        awake=bool(table.fight),
    )


def _treatment(
    scene: Scene[Table], screen: Aid, medic: Card | None, patient: Card, back: Order | Sheet
) -> tuple[Node, Node]:
    table = scene.table
    recipe = recipe_for(table, screen, FIRST_AID)
    medics = [Choice(c.id, c.label) for c in table.cards if c.state == "up" or c == medic]
    patients = [
        Choice(c.id, c.label)
        for c in table.cards
        if (c.damage and c.state != "dead") or c == patient
    ]
    who = [
        h.div(".pair")[
            select(
                _("Medic"), hand.fresh(screen), "card", [*medics, Choice(NO_CARD, _("No card"))]
            ),
            select(_("Patient"), hand.fresh(screen), "patient", patients),
        ],
        h.div(class_=f"person {side_and_state(patient)}")[name_and_health(patient)],
    ]
    done = button(_("Done"), back, "primary")
    if rolled := scene.shown(Aided) or scene.shown(Penalised):
        healed = rolled.healed if isinstance(rolled, Aided) else 0
        verdict = aid_verdict(rolled.throw, healed)
        felt = hand.rolled_felt(rolled.throw, screen.result, FIRST_AID_DIFFICULTY, verdict)
        return [who, felt], [not healed and button(_("Try again"), hand.fresh(screen)), done]
    if refusal := cannot_aid(medic, patient):
        allow = refusal.code == "treated" and button(
            _("Allow another try"), SetTreated(patient.id, False)
        )
        return [who, note(str(refusal), warning=True)], [allow, done]
    rule = _(
        "Three successes heal one box, and each success above the patient's Physical Resistance "
        "({resistance}) heals one more."
    )
    return [
        who,
        hand.waiting_felt(recipe, screen, FIRST_AID_DIFFICULTY),
        hand.my_dice(recipe, screen, GiveAid),
        chart(
            _("Chance of each number of boxes healed"),
            healing_chances(recipe.dice, patient.health, recipe.ruling),
        ),
        h.div(".stack")[
            medic is not None and hand.attribute_field(table, medic, screen, FIRST_AID),
            hand.size_fields(table, medic, recipe, screen),
        ],
        note(rule.format(resistance=patient.health.resistance)),
    ], hand.roll_buttons(recipe, screen, GiveAid)
