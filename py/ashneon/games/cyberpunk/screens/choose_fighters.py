"""Who starts a fight, or joins one, and the scores that were rolled elsewhere."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.model import name_of, within
from ashneon.core.span import Span
from ashneon.core.turn_order import CardOrNone
from ashneon.core.words import _
from ashneon.games.cyberpunk import screens
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.entries import state_words
from ashneon.games.cyberpunk.model.fight import SCORE
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.moves.cards import AddReadyMade
from ashneon.games.cyberpunk.moves.encounters import StartEncounter
from ashneon.games.cyberpunk.moves.enemies import DeleteEnemies
from ashneon.games.cyberpunk.moves.fight import RollInitiative
from ashneon.games.cyberpunk.screens.widgets.weapons import pending_row
from ashneon.kit.actions import Play
from ashneon.kit.encounters import offered_encounters
from ashneon.kit.fields import stepper
from ashneon.kit.fighter_picker import CardList, FighterPicker, candidate_lists, no_candidates
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached, note
from ashneon.kit.markup import Node

TYPED_SCORE = Span(0, SCORE.high)


class ChooseFighters(FighterPicker[Table], tag="muster"):
    scores: CardList = ""
    """Typed initiative, as "id-score" joined by dots. `who` and `score` hold the latest edit."""
    who: CardOrNone = ""
    score: Annotated[int, within(TYPED_SCORE)] = 0

    def typed(self) -> dict[str, int]:
        pairs = (pair.partition("-") for pair in self.scores.split("."))
        known = {who: int(score[:2]) for who, _dash, score in pairs if score.isdecimal()}
        return {who: score for who, score in (known | {self.who: self.score}).items() if score}

    def draw(self, scene: Scene[Table]) -> Page:
        table = scene.table
        title = _("Add to the fight") if table.fight else _("Who fights?")
        back = screens.FightScreen() if table.fight else None
        cards = table.bystanders()
        if not cards:
            body = no_candidates(
                bool(table.cards), screens.NewEnemies(), Play(AddReadyMade(), screens.CardScreen())
            )
            return Page(
                title=title, tab="fight", back=back, body=[_encounters(table, (), ()), body]
            )
        typed = self.typed()
        scores = ".".join(f"{who}-{score}" for who, score in typed.items())
        screen = replace(self, scores=scores, who="", score=0, result=0)
        # A running fight is offered to nobody.
        chosen = [c.id for c in cards if self.is_chosen(c.id, not table.fight and _is_expected(c))]
        rows: dict[bool, list[Node]] = {False: [], True: []}
        for card in cards:
            rows[card.enemy].append(_row(screen, card, card.id in chosen, typed.get(card.id, 0)))
        given = tuple((card, typed[card]) for card in chosen if self.typing and card in typed)
        party = tuple(card.id for card in cards if card.id in chosen and not card.enemy)
        clear = None if table.fight else Play(DeleteEnemies(), toast=True)
        advice = _("Type the scores rolled elsewhere. The app rolls any left at 0.")
        add = screens.NewEnemies(picker=None if screen == ChooseFighters() else screen)
        lists = candidate_lists(rows[False], rows[True], add, clear)
        return Page(
            title=title,
            tab="fight",
            back=back,
            body=[
                pending_row(table),
                _encounters(table, party, given),
                self.typing and note(advice),
                lists,
            ],
            actions=screen.buttons(
                Play(RollInitiative(tuple(chosen), given), screens.FightScreen())
            ),
        )


def _is_expected(card: Card) -> bool:
    """The party's dying still need their turns. Fallen enemies belong to the last fight."""
    return card.state == "up" if card.enemy else card.state != "dead"


def _encounters(table: Table, party: tuple[str, ...], typed: tuple[tuple[str, int], ...]) -> Node:
    def start(encounter: str) -> Play:
        return Play(StartEncounter(encounter, party, typed), screens.FightScreen())

    return offered_encounters(table, screens.Encounters(), start)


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
