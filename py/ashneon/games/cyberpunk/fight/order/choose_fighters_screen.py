"""Who starts a fight, or joins one, and the scores that were rolled elsewhere."""

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.character.moves import AddReadyMade
from ashneon.games.cyberpunk.character.weapon_widgets import pending_row
from ashneon.games.cyberpunk.fight.addresses import (
    TYPED_SCORE,
    ChooseFighters,
    FightScreen,
    NewEnemies,
)
from ashneon.games.cyberpunk.fight.enemies.encounter_moves import StartEncounter
from ashneon.games.cyberpunk.fight.enemies.encounters_screen import Encounters
from ashneon.games.cyberpunk.fight.enemies.moves import DeleteEnemies
from ashneon.games.cyberpunk.fight.order.moves import RollInitiative
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.entries import state_words
from ashneon.kit.actions import Play
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import cached, note
from ashneon.kit.markup import Node
from ashneon.play.encounters.widgets import offered_encounters
from ashneon.play.fight.picker_widgets import candidate_lists, no_candidates


@draws(ChooseFighters)
def draw(asked: ChooseFighters, scene: Scene[Table]) -> Page:
    table = scene.table
    title = _("Add to the fight") if table.fight else _("Who fights?")
    back = FightScreen() if table.fight else None
    cards = table.bystanders()
    if not cards:
        body = no_candidates(bool(table.cards), NewEnemies(), Play(AddReadyMade(), CardScreen()))
        return Page(title=title, tab="fight", back=back, body=[_encounters(table, (), ()), body])
    typed = asked.typed()
    scores = ".".join(f"{who}-{score}" for who, score in typed.items())
    screen = replace(asked, scores=scores, who="", score=0, result=0)
    # A running fight is offered to nobody.
    chosen = [c.id for c in cards if asked.is_chosen(c.id, not table.fight and _is_expected(c))]
    rows: dict[bool, list[Node]] = {False: [], True: []}
    for card in cards:
        rows[card.enemy].append(_row(screen, card, card.id in chosen, typed.get(card.id, 0)))
    given = tuple((card, typed[card]) for card in chosen if asked.typing and card in typed)
    party = tuple(card.id for card in cards if card.id in chosen and not card.enemy)
    clear = None if table.fight else Play(DeleteEnemies(), toast=True)
    advice = _("Type the scores rolled elsewhere. The app rolls any left at 0.")
    add = NewEnemies(picker=None if screen == ChooseFighters() else screen)
    lists = candidate_lists(rows[False], rows[True], add, clear)
    return Page(
        title=title,
        tab="fight",
        back=back,
        body=[
            pending_row(table),
            _encounters(table, party, given),
            asked.typing and note(advice),
            lists,
        ],
        actions=screen.buttons(Play(RollInitiative(tuple(chosen), given), FightScreen())),
    )


def _is_expected(card: Card) -> bool:
    """The party's dying still need their turns. Fallen enemies belong to the last fight."""
    return card.state == "up" if card.enemy else card.state != "dead"


def _encounters(table: Table, party: tuple[str, ...], typed: tuple[tuple[str, int], ...]) -> Node:
    def start(encounter: str) -> Play:
        return Play(StartEncounter(encounter, party, typed), FightScreen())

    return offered_encounters(table, Encounters(), start)


@cached
def _row(screen: ChooseFighters, card: Card, chosen: bool, score: int) -> Node:
    hint = _("Initiative d6+{bonus}").format(bonus=card.prowess)
    if card.state != "up":
        hint += f" · {state_words(card.state, card.turns_left)}"
    label = _("Initiative: {name}").format(name=name_of(card))
    entry = screen.typing and stepper(
        label, replace(screen, who=card.id, score=score), "score", TYPED_SCORE
    )
    return screen.candidate(card, chosen, hint, entry)
