"""The order, from which the GM runs the whole fight."""

from ashneon.core.words import _
from ashneon.games.cyberpunk.board import Cue, cues
from ashneon.games.cyberpunk.card import Card
from ashneon.games.cyberpunk.entries import round_words
from ashneon.games.cyberpunk.moves.fight import (
    EndFight,
    GiveTurn,
    NextTurn,
    SetScore,
    Shift,
    Withdraw,
)
from ashneon.games.cyberpunk.screens import (
    Aid,
    Attack,
    Display,
    Muster,
    Order,
    Recruit,
    Sheet,
    Tray,
)
from ashneon.games.cyberpunk.table import SCORE, Fight, Fighter, Table
from ashneon.games.cyberpunk.traits import MENTAL, PHYSICAL
from ashneon.games.cyberpunk.views import health
from ashneon.games.cyberpunk.views.attack import pending_row
from ashneon.games.cyberpunk.views.display import cue_badge
from ashneon.games.cyberpunk.views.muster import muster_page
from ashneon.games.cyberpunk.views.parts import name_and_health, side_and_state
from ashneon.kit import tags as h
from ashneon.kit.actions import encode_action
from ashneon.kit.controls import aria, button, icon
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached, note
from ashneon.kit.markup import Markup, Node, fill, fragment


def order_page(scene: Scene[Table], screen: Order) -> Page:
    table, fight = scene.table, scene.table.fight
    if fight is None:
        return muster_page(scene, Muster())
    cards = {card.id: card for card in table.cards}
    marks = cues(table, fight)
    rows = []
    for fighter in fight.order:
        card = cards[fighter.card]
        cue, opened = marks.get(card.id, ""), card.id == screen.open
        below = Markup()
        if opened or cue == "acting":
            struggle = cue == "acting" and health.struggle(scene, screen, card)
            below = fragment(struggle, opened and _controls(fight, fighter, card))
        rows.append(_row(fighter, card, cue, opened, below))
    display = [icon("monitor"), _("Table display")]
    return Page(
        title=round_words(fight.round),
        tab="fight",
        awake=True,
        shares_snapshot=True,
        body=[
            pending_row(table),
            not fight.acting
            and note(_("Nobody can act. Add or heal someone, or end the fight."), warning=True),
            bool(rows) and h.ol(".order", aria_label=_("Initiative order"))[rows],
            h.div(".halves")[
                button([icon("skull"), _("Add enemies")], Recruit()),
                button([icon("user-plus"), _("Add to the fight")], Muster()),
                h.a(".button", href=scene.link(Display()), target="_blank")[display]
                if scene.wide
                else button(display, Display()),
                bool(fight.acting)
                and button([icon("flag"), _("End the fight")], EndFight(), "danger"),
            ],
        ],
        actions=_turn_actions(fight, cards.get(fight.acting)),
    )


def _turn_actions(fight: Fight, actor: Card | None) -> Node:
    if actor is None:
        return button(_("End the fight"), EndFight(), "primary")
    if fight.roll_due:
        return [button(_("Next turn"), NextTurn(), key="n"), health.stabilise_button(actor)]
    return [
        actor.state == "up"
        and [
            button(_("First aid"), Aid(card=actor.id)),
            button(_("Attack"), Attack(card=actor.id), key="a"),
        ],
        button(_("Next turn"), NextTurn(), "primary", key="n"),
    ]


def _sum(fighter: Fighter, card: Card) -> str:
    if not fighter.die:
        return _("typed")
    # The card may have changed since the roll, and then only the sum is known.
    prowess = [card.level("attributes", key) for key in (PHYSICAL, MENTAL)]
    terms = prowess if sum(prowess) == fighter.prowess else [fighter.prowess]
    return "+".join(map(str, [fighter.die, *terms]))


@cached
def _row(fighter: Fighter, card: Card, cue: Cue, opened: bool, below: Markup) -> Node:
    working: list[Node] = [_sum(fighter, card)]
    if fighter.roll_off:
        faces = " ".join(map(str, fighter.roll_off))
        working += [Markup("<br>"), _("roll-off {faces}").format(faces=faces)]
    return fill(
        '<li id="fighter-{id}" aria-current="{acting}"><button class="person {look}" type="button" '
        'aria-expanded="{opened}" data-do="{toggle}"><b class="score">{score}</b> {who} '
        "<small>{working}</small></button>{below}</li>",
        id=card.id,
        acting=aria(cue == "acting"),
        look=f"{side_and_state(card)} {cue}",
        opened=aria(opened),
        toggle=encode_action(Order(open="" if opened else card.id)),
        score=fighter.score,
        who=name_and_health(card, cue_badge(cue)),
        working=working,
        below=below,
    )


def _controls(fight: Fight, fighter: Fighter, card: Card) -> Node:
    may_act = card.id in fight.waiting() and card.health.takes_turns
    return h.div(".stack.controls", role="group", aria_label=card.label)[
        # These move the row, so a hasty second tap must find nothing that hurts in their place.
        h.div(".thirds")[
            button([icon("arrow-up"), _("Earlier")], Shift(card.id, -1)),
            button([icon("arrow-down"), _("Later")], Shift(card.id, 1)),
            button([icon("id-card"), _("Card")], Sheet(card=card.id)),
        ],
        stepper(_("Initiative"), SetScore(card.id, fighter.score), "score", SCORE),
        h.div(".thirds")[
            health.hurt_and_heal(card), button([icon("dices"), _("Dice")], Tray(card=card.id))
        ],
        health.state_controls(card),
        h.div(".cluster")[
            may_act and button(_("Act now"), GiveTurn(card.id)),
            button(_("Take out of the fight"), Withdraw(card.id), "danger"),
        ],
    ]
