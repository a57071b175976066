"""First aid: who helps whom, what the odds are, and what came of it."""

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of
from ashneon.core.turn_order import CardOrNone
from ashneon.core.words import _
from ashneon.games.cyberpunk import screens
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.choices import PoolChoice, recipe_for
from ashneon.games.cyberpunk.model.entries import Aided, Penalised, aid_verdict
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import FIRST_AID
from ashneon.games.cyberpunk.moves.health import GiveAid, SetTreated, cannot_aid
from ashneon.games.cyberpunk.rules.health import healing_chances
from ashneon.games.cyberpunk.screens.widgets import rolling
from ashneon.games.cyberpunk.screens.widgets.dice import chart
from ashneon.games.cyberpunk.screens.widgets.party import NO_CARD, name_and_health, side_and_state
from ashneon.games.cyberpunk.screens.widgets.rolling import PoolScreen
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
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
        key=lambda card: recipe_for(table, PoolChoice(card.id), FIRST_AID).dice,
        default=None,
    )


class FirstAid(PoolScreen, tag="aid"):
    """`card` is the medic."""

    patient: CardOrNone = ""

    def roll(self) -> Play:
        return self.play(GiveAid(self.pool(), self.patient))

    def draw(self, scene: Scene[Table]) -> Page:
        table = scene.table
        medic = lookup(table.cards, self.card)
        patient = lookup(table.cards, self.patient) or _neediest(table, medic)
        back = (
            screens.FightScreen()
            if table.fight
            else screens.CardScreen(card=self.patient or self.card)
        )
        body: Node
        if patient is None:
            elsewhere = screens.Tray(card=self.card, skill=FIRST_AID, difficulty=table.rulings.aid)
            actions: Node = None
            body = empty(
                icon("heart-pulse"),
                _("Nobody needs it"),
                _(
                    "Nobody else on this table is hurt. For a patient on another phone, "
                    "use the tray."
                ),
                button(_("Roll First Aid"), elsewhere),
            )
        else:
            medic = medic if self.card else _best_medic(table, patient)
            chosen = replace(self, card=medic.id if medic else NO_CARD, patient=patient.id)
            body, actions = _treatment(scene, chosen, medic, patient, back)
        return Page(
            title=_("First aid"),
            tab="fight" if table.fight else "cards",
            back=back,
            body=body,
            actions=actions,
            awake=bool(table.fight),
        )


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
    done = button(_("Done"), back, "primary")
    if rolled := scene.shown(Aided) or scene.shown(Penalised):
        healed = rolled.healed if isinstance(rolled, Aided) else 0
        needed = rolled.difficulty if isinstance(rolled, Aided) else table.rulings.aid
        verdict = aid_verdict(rolled.throw, healed)
        dice_tray = rolling.rolled_tray(rolled.throw, screen.result, needed, verdict)
        return [who, dice_tray], [not healed and button(_("Try again"), screen.fresh()), done]
    if refusal := cannot_aid(medic, patient):
        allow = refusal.code == "treated" and button(
            _("Allow another try"), SetTreated(patient.id, False)
        )
        return [who, note(str(refusal), warning=True)], [allow, done]
    rule = _(
        "Passing difficulty {needed} heals one box, and each success above the patient's Physical "
        "Resistance ({resistance}) heals one more."
    )
    return [
        who,
        rolling.waiting_tray(recipe, screen, table.rulings.aid),
        rolling.my_dice(recipe, screen),
        chart(
            _("Chance of each number of boxes healed"),
            healing_chances(recipe.dice, patient.health, recipe.ruling, table.rulings.aid),
        ),
        h.div(".stack")[
            medic is not None and rolling.attribute_field(table, medic, screen, FIRST_AID),
            rolling.size_fields(table, medic, recipe, screen),
        ],
        note(rule.format(needed=table.rulings.aid, resistance=patient.health.resistance)),
    ], rolling.roll_buttons(recipe, screen)
