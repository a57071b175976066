"""The GM's call for a test, and the tray in which a phone answers it."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from ashneon.core.log import in_words
from ashneon.core.model import Name, name_of, within
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls import pool_widgets
from ashneon.games.cyberpunk.rolls.addresses import AskedTest
from ashneon.games.cyberpunk.rolls.choices import PoolChoice, recipe_for
from ashneon.games.cyberpunk.rolls.entries import Rolled, TestCalled, judged
from ashneon.games.cyberpunk.rolls.moves import AnswerTest, CallForTest
from ashneon.games.cyberpunk.rules.pool import DIFFICULTY
from ashneon.kit import tags as h
from ashneon.kit.fields import Choice, select, stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.play.fight.call_widgets import Call
from ashneon.play.seat.call_screen import CallScreen, no_call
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
    page = Page(in_words(test.tested()), None, name_of(card), tab="dice")
    given = found.answers.get(card.id)
    if isinstance(given, Rolled):
        throw, by_gm = given.throw, bool(given.answer and given.answer.by_gm)
        verdict = judged(throw, test.difficulty)
        status = _("The GM has entered this one.") if by_gm else _("Sent to the GM")
        body: Node = [
            note(status) if by_gm or scene.seat.live else pool_widgets.throw_to_call(throw),
            pool_widgets.rolled_tray(throw, asked.result, test.difficulty, verdict),
        ]
        return replace(page, body=body)
    screen = replace(asked, card=card.id, attribute=test.attribute, test=test)
    recipe = recipe_for(table, screen.pool(), test.skill)
    body = [
        pool_widgets.waiting_tray(recipe, screen, test.difficulty),
        old_card_note(scene.seat),
        pool_widgets.real_dice(recipe, screen),
        pool_widgets.size_fields(table, card, recipe, screen),
    ]
    return replace(page, body=body, actions=pool_widgets.roll_buttons(recipe, screen))
