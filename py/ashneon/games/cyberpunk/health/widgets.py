"""A character's health, to read and to change."""

from msgspec.structs import replace

from ashneon.core.log import logged_name
from ashneon.core.text import percent
from ashneon.core.words import _, pgettext
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.fight.addresses import FightScreen
from ashneon.games.cyberpunk.health.moves import (
    MarkBoxes,
    SetCountdown,
    SetState,
    SetTreated,
    Stabilise,
    cannot_stabilise,
    not_their_turn,
)
from ashneon.games.cyberpunk.model.card import ATTRIBUTE, Card
from ashneon.games.cyberpunk.model.rulings import RULINGS
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.dice_widgets import die
from ashneon.games.cyberpunk.rolls.entries import STATES, DyingTurn, state_words
from ashneon.games.cyberpunk.rolls.pool_widgets import face_keys
from ashneon.games.cyberpunk.rules.health import survival_chance
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, aria, button, chips, icon, switch, tap
from ashneon.kit.fields import stepper
from ashneon.kit.game import Scene
from ashneon.kit.markup import Markup, Node
from ashneon.kit.tray import tray, verdict, working


def boxes(card: Card) -> Markup:
    """A tap fills the boxes up to that one; on the last filled box, it clears it."""
    buttons = [
        tap(
            "",
            MarkBoxes(card.id, box - card.damage or -1),
            aria_pressed=aria(box <= card.damage),
            aria_label=_("Health box {number}").format(number=box),
        )
        for box in range(1, card.boxes + 1)
    ]
    return h.div(".boxes", role="group", aria_label=_("Health boxes"))[buttons]


def hurt_and_heal(card: Card) -> Node:
    hurt: Node = [icon("heart-crack"), pgettext("verb", "Damage")]
    return [
        button(hurt, MarkBoxes(card.id, 1), "danger", repeats=True),
        button([icon("heart-plus"), _("Heal")], MarkBoxes(card.id, -1), repeats=True),
    ]


def state_controls(card: Card) -> Node:
    """The GM's say over the rules."""
    states = [
        Option(_(word), SetState(card.id, state), state == card.state)
        for state, word in STATES.items()
    ]
    return [
        h.div(".even")[chips(_("State"), states)],
        card.state == "dying"
        and stepper(_("Turns left"), SetCountdown(card.id, card.turns_left), "turns", ATTRIBUTE),
        bool(card.damage or card.treated)
        and switch(
            _("Treated"),
            card.treated,
            SetTreated(card.id, not card.treated),
            _("No more first aid until the next damage"),
        ),
    ]


def stabilise_button(card: Card, table: Table) -> Node:
    return button(_("Roll to stabilise"), Stabilise(card.id).now(table), "primary", key="r")


def survival_words(table: Table, card: Card) -> str:
    needed = table.rulings.stabilises
    return _("It takes {faces}. Chance of pulling through unaided: {chance}.").format(
        faces=RULINGS["stabilises"].answer(needed),
        chance=percent(survival_chance(card.turns_left, needed)),
    )


def stabilising_tray(scene: Scene[Table], screen: "CardScreen | FightScreen", card: Card) -> Node:
    """The stabilising roll: the one just made, or the one to come."""
    last = scene.shown(DyingTurn)
    rolled = last if last and last.face and last.who == logged_name(card) else None
    if not rolled and card.state != "dying":
        return None
    parts: list[Node] = []
    if rolled:
        word = state_words(rolled.state)
        tone = rolled.wording().tone
        parts += [
            h.span(role="img", aria_label=rolled.face)[die(rolled.face, rolled.needed)],
            verdict(word, tone),
        ]
    lines: list[Node] = []
    entry: Node = None
    if card.state == "dying":
        needed = scene.table.rulings.stabilises
        # A phone's own table has no fight.
        in_fight = scene.seat.live and scene.seat.order
        refusal = not_their_turn() if in_fight else cannot_stabilise(scene.table, card)
        lines = [survival_words(scene.table, card), str(refusal or "")]
        entry = not refusal and [
            switch(_("My dice"), screen.real_dice, replace(screen, real_dice=not screen.real_dice)),
            screen.real_dice
            and face_keys(lambda face: Stabilise(card.id, face).now(scene.table), needed),
        ]
    return tray(
        _("Stabilising roll"),
        screen.result if rolled else 0,
        bool(parts) and h.div(".stabilising")[parts],
        working(*lines),
        entry,
    )
