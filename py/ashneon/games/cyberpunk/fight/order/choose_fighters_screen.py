"""Who starts a fight, or joins one, and the scores of real dice."""

from functools import partial

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.character.moves import AddReadyMade
from ashneon.games.cyberpunk.character.weapon_widgets import pending_row
from ashneon.games.cyberpunk.fight.addresses import REAL_SCORE, SCREENS, ChooseFighters, FightScreen
from ashneon.games.cyberpunk.fight.order.moves import RollInitiative, StartEncounter
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.entries import state_words
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import cached, note
from ashneon.kit.markup import Node
from ashneon.play.fight.picker_screen import candidate, chosen_ids, picker_page


@draws(ChooseFighters)
def draw(asked: ChooseFighters, scene: Scene[Table]) -> Page:
    table, real = scene.table, asked.real_scores()
    scores = ".".join(f"{who}-{score}" for who, score in real.items())
    screen = replace(asked, scores=scores, who="", score=0, result=0)
    chosen = chosen_ids(screen, table)
    used = tuple((card, real[card]) for card in chosen if screen.real_dice and card in real)
    other = _("The app’s dice") if screen.real_dice else _("My dice")
    roll = Play(RollInitiative(chosen, real_scores=used), FightScreen())
    advice = _("Type the scores rolled elsewhere. The app rolls any left at 0.")
    page = picker_page(
        screen,
        scene,
        SCREENS,
        row=lambda card, on: _row(
            screen, card, on, real.get(card.id, 0), table.rulings.initiative_bonus(card)
        ),
        start=partial(StartEncounter, real_scores=used),
        ready_made=Play(AddReadyMade(), CardScreen()),
        above=screen.real_dice and note(advice),
        actions=[
            button(other, replace(screen, real_dice=not screen.real_dice)),
            button(_("Roll initiative"), roll, "primary", key="r"),
        ],
    )
    return replace(page, body=[pending_row(table), page.body])


@cached
def _row(screen: ChooseFighters, card: Card, chosen: bool, score: int, bonus: int) -> Node:
    hint = _("Initiative d6+{bonus}").format(bonus=bonus)
    if card.state != "up":
        hint += f" · {state_words(card.state, card.turns_left)}"
    choice = candidate(screen, card, chosen, hint)
    if not (screen.real_dice and chosen):
        return choice
    label = _("Initiative: {name}").format(name=name_of(card))
    edit = replace(screen, who=card.id, score=score)
    return h.div(".stack")[choice, stepper(label, edit, "score", REAL_SCORE)]
