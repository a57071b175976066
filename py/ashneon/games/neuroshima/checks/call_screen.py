"""The GM's call for a test, and the tray in which a phone answers it."""

from collections.abc import Sequence

from msgspec.structs import replace

from ashneon.core.log import worded
from ashneon.core.model import Name
from ashneon.core.moves import Action
from ashneon.core.text import alphabetical
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks import form_widgets
from ashneon.games.neuroshima.checks.addresses import AskedTest
from ashneon.games.neuroshima.checks.choices import GroupChoice, SideChoice
from ashneon.games.neuroshima.checks.dice_widgets import ready_tray, rolled_tray
from ashneon.games.neuroshima.checks.entries import CalledOut, TestCalled, Tested
from ashneon.games.neuroshima.checks.moves import AnswerTest, CallForTest, called_test
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table, cards_in_play, party_abilities
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.check import DICE
from ashneon.games.neuroshima.rules.ladder import Difficulty, ladder
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, chips
from ashneon.kit.fields import Choice, select
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, verdict, working
from ashneon.play.fight.call_widgets import Call, result_to_call
from ashneon.play.seat.call_screen import CallScreen, call_page, no_call
from ashneon.play.seat.calls import Answer, open_call
from ashneon.play.seat.widgets import old_card_note


class CallForm(CallScreen[Table], tag="call"):
    stat: Name = "vigilance"
    difficulty: Difficulty = Difficulty.NORMAL

    def party(self, table: Table) -> Sequence[Card]:
        return cards_in_play(table)

    def choices(self, scene: Scene[Table]) -> Node:
        table = scene.table
        names = [*stats.NAMES, *(own.name for own in party_abilities(table))]
        tested = sorted((Choice(each, stats.label(each)) for each in names), key=_attributes_first)
        steps = (
            Option(step.label, replace(self, difficulty=step), step == self.difficulty)
            for step in ladder(table.rulings.master_steps)
        )
        return [select(_("What to test"), self, "stat", tested), chips(_("Difficulty"), steps)]

    def calling(self, cards: tuple[str, ...]) -> Action:
        side = SideChoice(stat=self.stat, difficulty=self.difficulty)
        return CallForTest(GroupChoice(side), cards)

    def rolling(self, entry: TestCalled, answers: tuple[Answer, ...]) -> Action:
        return AnswerTest(entry, answers)

    def results(self, table: Table, entry: TestCalled, answer: Answer) -> Sequence[Call]:
        return [
            Call(str(count), AnswerTest(entry, (answer,), successes=count))
            for count in range(DICE + 1)
        ]


def _attributes_first(choice: Choice) -> list[tuple[str, int]]:
    return [] if choice.value in ATTRIBUTES else alphabetical(choice.label)


@draws(AskedTest)
def draw(screen: AskedTest, scene: Scene[Table]) -> Page:
    found = open_call(scene.log())
    if found is None or scene.mine not in found.entry.call.cards:
        return no_call()
    test, given = found.entry, found.answers.get(scene.mine)
    if isinstance(given, Tested):
        return call_page(test, rolled_tray(given.roll, screen.result, _status(scene, given)))
    if isinstance(given, CalledOut):
        _title, words, _detail, tone = worded(given)
        entered = working(_("The GM has entered this one."))
        return call_page(test, tray(_("Dice tray"), 0, verdict(words, tone), entered))
    setup = called_test(scene.table, test, scene.mine, screen.left_out)
    answers = (Answer(test.call.id, scene.mine),)
    body = [
        ready_tray(setup.check, screen.faces),
        old_card_note(scene.seat),
        form_widgets.penalty_chips(screen, setup),
    ]
    actions = form_widgets.roll_bar(
        screen,
        lambda side: Play(AnswerTest(test, answers, side.left_out, side.faces), AskedTest()),
        check=setup.check,
    )
    return call_page(test, body, actions)


def _status(scene: Scene[Table], given: Tested) -> Node:
    if given.answer and given.answer.by_gm:
        return working(_("The GM has entered this one."))
    if scene.seat.live:
        return working(_("Sent to the GM"))
    return result_to_call(given.roll.successes, given.roll.score)
