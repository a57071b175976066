"""The order, from which the GM runs the whole fight."""

from ashneon.core.model import name_of
from ashneon.core.moves import Action
from ashneon.core.turn_order import CardOrNone, Cue, round_words
from ashneon.core.words import _
from ashneon.games.cyberpunk import screens
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.fight import SCORE, Fight, Fighter
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import MENTAL, PHYSICAL
from ashneon.games.cyberpunk.moves.fight import (
    EndFight,
    GiveTurn,
    NextTurn,
    SetScore,
    Shift,
    Withdraw,
)
from ashneon.games.cyberpunk.screens.widgets import health
from ashneon.games.cyberpunk.screens.widgets.party import name_and_health, side_and_state
from ashneon.games.cyberpunk.screens.widgets.weapons import pending_row
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon
from ashneon.kit.encounters import encounter_note
from ashneon.kit.fields import stepper
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import cached
from ashneon.kit.markup import Markup, Node, fragment
from ashneon.kit.turn_order import cue_badge, fight_body, fighter_controls, fighter_row


class FightScreen(GameScreen[Table], tag="fight"):
    open: CardOrNone = ""
    my_die: bool = False

    def draw(self, scene: Scene[Table]) -> Page:
        table, fight = scene.table, scene.table.fight
        if scene.mine:
            return screens.MySide().draw(scene)
        if fight is None:
            return screens.ChooseFighters().draw(scene)
        cards = {card.id: card for card in table.cards}
        marks = table.cues()
        rows = []
        for fighter in fight.order:
            card = cards[fighter.card]
            cue, opened = marks.get(card.id, ""), card.id == self.open
            below = Markup()
            if opened or cue == "acting":
                dying = cue == "acting" and health.stabilising_tray(scene, self, card)
                below = fragment(dying, opened and _controls(table, fight, fighter, card))
            rows.append(_row(fighter, card, cue, opened, below))
        end = Play(EndFight(), FightScreen(), toast=True)
        order = fight_body(
            scene,
            rows,
            acting=bool(fight.acting),
            add_enemies=screens.NewEnemies(),
            add_fighters=screens.ChooseFighters(),
            display=screens.TableDisplay(),
            end=end,
        )
        return Page(
            title=round_words(fight.round),
            tab="fight",
            awake=True,
            shares_snapshot=True,
            body=[pending_row(table), order, encounter_note(table, fight.encounter)],
            actions=_turn_actions(fight, cards.get(fight.acting), end),
        )


def _turn_actions(fight: Fight, actor: Card | None, end: Action) -> Node:
    if actor is None:
        return button(_("End the fight"), end, "primary")
    # Passing over the stabilising roll spends a turn of dying, so that offers an undo.
    next_turn = Play(NextTurn(), FightScreen(), toast=fight.roll_due)
    if fight.roll_due:
        return [button(_("Next turn"), next_turn, key="n"), health.stabilise_button(actor)]
    return [
        actor.state == "up"
        and [
            button(_("First aid"), screens.FirstAid(card=actor.id)),
            button(_("Attack"), screens.Attack(card=actor.id), key="a"),
        ],
        button(_("Next turn"), next_turn, "primary", key="n"),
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
    toggle = FightScreen(open="" if opened else card.id)
    look, who = side_and_state(card), name_and_health(card, cue_badge(cue))
    return fighter_row(
        card.id,
        cue,
        toggle,
        opened,
        look=look,
        score=fighter.score,
        who=who,
        working=working,
        below=below,
    )


def _controls(table: Table, fight: Fight, fighter: Fighter, card: Card) -> Node:
    may_act = card.id in fight.ready(table.able())
    dice = button([icon("dices"), _("Dice")], screens.Tray(card=card.id))
    return fighter_controls(
        name_of(card),
        stepper(_("Initiative"), SetScore(card.id, fighter.score), "score", SCORE),
        h.div(".thirds")[health.hurt_and_heal(card), dice],
        health.state_controls(card),
        shift=lambda by: Shift(card.id, by),
        card=screens.CardScreen(card=card.id),
        act_now=Play(GiveTurn(card.id), FightScreen()) if may_act else None,
        leave=Play(Withdraw(card.id), FightScreen(), toast=True),
    )
