"""The GM's call for a test, and the tray in which a phone answers it."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from ashneon.core.model import Name, within
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls import pool_widgets
from ashneon.games.cyberpunk.rolls.addresses import AskedTest
from ashneon.games.cyberpunk.rolls.choices import PoolChoice, recipe_for
from ashneon.games.cyberpunk.rolls.dice_widgets import thrown_dice, unbroken
from ashneon.games.cyberpunk.rolls.entries import Rolled, TestCalled, judged
from ashneon.games.cyberpunk.rolls.moves import AnswerTest, CallForTest
from ashneon.games.cyberpunk.rules.pool import DIFFICULTY
from ashneon.kit import tags as h
from ashneon.kit.fields import Choice, select, stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, verdict, working
from ashneon.play.fight.call_widgets import Call
from ashneon.play.seat.call_screen import CallScreen, call_page, no_call
from ashneon.play.seat.calls import Answer, open_call
from ashneon.play.seat.widgets import old_card_note


class CallForm(CallScreen[Table], tag="call"):
    attribute: Name = ""
    skill: Name = ""
    difficulty: Annotated[int, within(DIFFICULTY)] = 1

    def party(self, table: Table) -> Sequence[Card]:
        return [card for card in table.party if card.state == "up"]

    def choices(self, scene: Scene[Table]) -> Node:
        table = scene.table
        attributes = (Choice(each.key, each.label) for each in table.attributes)
        skills = [Choice("", _("No skill")), *(Choice(e.key, e.label) for e in table.skills)]
        shown = replace(self, attribute=table.rules.attribute_for(self.skill, self.attribute))
        return [
            h.div(".pair.traits")[
                select(_("Attribute"), shown, "attribute", attributes),
                select(_("Skill"), self, "skill", skills),
            ],
            stepper(_("Difficulty"), self, "difficulty", DIFFICULTY, hint=_("successes needed")),
        ]

    def calling(self, cards: tuple[str, ...]) -> Action:
        return CallForTest(cards, self.attribute, self.skill, self.difficulty)

    def rolling(self, entry: TestCalled, answers: tuple[Answer, ...]) -> Action:
        return AnswerTest(entry, answers)

    def results(self, table: Table, entry: TestCalled, answer: Answer) -> Sequence[Call]:
        recipe = recipe_for(table, PoolChoice(answer.card, entry.attribute), entry.skill)
        return pool_widgets.calls(recipe, lambda n: AnswerTest(entry, (answer,), called=n))


@draws(AskedTest)
def draw(asked: AskedTest, scene: Scene[Table]) -> Page:
    table, found = scene.table, open_call(scene.log())
    if found is None or scene.mine not in found.entry.call.cards:
        return no_call()
    test, card = found.entry, table.card(scene.mine)
    given = found.answers.get(card.id)
    if isinstance(given, Rolled):
        return call_page(test, _answered(given, asked.result, is_live=scene.seat.live))
    screen = replace(asked, card=card.id, attribute=test.attribute, test=test)
    recipe = recipe_for(table, screen.pool(), test.skill)
    body = [
        pool_widgets.waiting_tray(recipe, screen, test.difficulty),
        old_card_note(scene.seat),
        pool_widgets.real_dice(recipe, screen),
        pool_widgets.size_fields(table, card, recipe, screen),
    ]
    return call_page(test, body, pool_widgets.roll_buttons(recipe, screen))


def _answered(given: Rolled, result: int, *, is_live: bool) -> Node:
    throw, by_gm = given.throw, bool(given.answer and given.answer.by_gm)
    status = _("The GM has entered this one.") if by_gm else is_live and _("Sent to the GM")
    return tray(
        _("Dice tray"),
        result,
        not status and pool_widgets.throw_to_call(throw),
        not throw.called and thrown_dice(throw),
        verdict(*judged(throw, given.difficulty), throw.tally()),
        working(unbroken(throw.recipe.working()), status),
    )
