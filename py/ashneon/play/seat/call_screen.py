"""Calling for a test: the GM's form, the answers as they gather, and the way in for a phone."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from ashneon.core.log import Entry, in_words, worded
from ashneon.core.model import lookup, name_of
from ashneon.core.moves import Action, T
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon, labelled_button
from ashneon.kit.game import GameScreen, Page, Prompt, Scene, Tab
from ashneon.kit.layout import empty
from ashneon.kit.markup import Node
from ashneon.play.fight.addresses import CardList
from ashneon.play.fight.call_widgets import Call, called_keys
from ashneon.play.fight.model import CardOrNone
from ashneon.play.seat.calls import Answer, CallEntry, OpenCall, may_be_open, open_call
from ashneon.play.seat.moves import CloseCall


class CallScreen(GameScreen[T], tag=False):
    """A game's subclass adds the fields of what is tested, and lists `prompt` in its `GAME`."""

    absent: CardList = ""
    """The ids, joined by dots, of those who are not asked."""
    typing: CardOrNone = ""

    def party(self, table: T) -> Sequence[Any]:
        """Those who can be asked."""
        raise NotImplementedError

    def choices(self, scene: Scene[T]) -> Node:
        """The controls for what is tested."""
        raise NotImplementedError

    def calling(self, cards: tuple[str, ...]) -> Action:
        """The move that logs the game's `CallEntry`."""
        raise NotImplementedError

    def rolling(self, entry: Any, answers: tuple[Answer, ...]) -> Action:
        """The GM's move that rolls for each of them."""
        raise NotImplementedError

    def results(self, table: T, entry: Any, answer: Answer) -> Sequence[Call]:
        """What the player may call out, each with the move that takes it."""
        raise NotImplementedError

    def tab(self) -> Tab:
        return Tab("call", _("Call for a test"), icon("megaphone"), self, for_gm=True)

    def offer(self, scene: Scene[T]) -> Node:
        """For the dice tray, while there are phones to ask."""
        return bool(scene.live_cards) and button([icon("megaphone"), _("Call for a test")], self)

    def prompt(self, scene: Scene[T], answering: GameScreen[T]) -> Prompt | None:
        """`answering` is the game's screen on which a phone rolls the open call."""
        found = open_call(scene.log()) if may_be_open(scene.log_tags()) else None
        if found is None:
            return None
        tested, call = in_words(found.entry.tested()), found.entry.call
        if not scene.mine:
            words = _("{test}: {count} of {total} answered")
            count, total = len(found.answers), len(call.cards)
            return Prompt(words.format(test=tested, count=count, total=total), self)
        words = _("The GM asks: {test}").format(test=tested)
        return Prompt(words, answering, call.id) if found.waits_for(scene.mine) else None

    def draw(self, scene: Scene[T]) -> Page:
        found = open_call(scene.log())
        if scene.mine:
            return no_call()
        return self._answers(scene, found) if found else self._form(scene)

    def _form(self, scene: Scene[T]) -> Page:
        party, absent = self.party(scene.table), set(self.absent.split(".")) - {""}
        options = [
            Option(
                name_of(card),
                replace(self, absent=".".join(sorted(absent ^ {card.id}))),
                card.id not in absent,
            )
            for card in party
        ]
        cards = tuple(card.id for card in party if card.id not in absent)
        body = [
            self.choices(scene),
            h.small(".dim")[_("Who rolls")],
            chips(_("Who rolls"), options),
        ]
        ask = button(_("Ask them"), Play(self.calling(cards), self), "primary", key="r")
        return Page(_("Call for a test"), body, actions=ask, tab="dice")

    def _answers(self, scene: Scene[T], found: OpenCall) -> Page:
        entry, call = found.entry, found.entry.call
        cards = [card for key in call.cards if (card := lookup(scene.table.cards, key))]
        missing = tuple(Answer(call.id, c.id, by_gm=True) for c in cards if found.waits_for(c.id))
        rows = [self._row(scene, entry, card, found.answers.get(card.id)) for card in cards]
        done = Play(CloseCall(call.id), replace(self, typing=""))
        body = [
            h.ul(".answers", aria_label=_("Answers"))[rows],
            bool(missing) and button(_("Roll for the rest"), self.rolling(entry, missing), key="r"),
        ]
        actions = button(_("Done"), done, "primary")
        return call_page(entry, body, actions)

    def _row(self, scene: Scene[T], entry: Any, card: Any, given: Entry | None) -> Node:
        name, answer = name_of(card), Answer(entry.call.id, card.id, by_gm=True)
        if given:
            _title, verdict, detail, tone = worded(given)
            words = h.span[h.strong[name], " ", h.b(class_=tone)[verdict], " ", h.small[detail]]
            return h.li(id=f"answer-{card.id}")[words]
        state = _("Asked on the phone") if card.id in scene.live_cards else _("No phone is live")
        is_open, closed = self.typing == card.id, replace(self, typing="")
        keys = (
            each._replace(action=Play(each.action, closed))
            for each in (self.results(scene.table, entry, answer) if is_open else ())
        )
        return h.li(id=f"answer-{card.id}")[
            h.span[h.strong[name], " ", h.small[state]],
            labelled_button(
                _("Type result"),
                _("Type result for {name}").format(name=name),
                closed if is_open else replace(self, typing=card.id),
            ),
            labelled_button(
                _("Roll"), _("Roll for {name}").format(name=name), self.rolling(entry, (answer,))
            ),
            is_open and called_keys(name, keys),
        ]


def call_page(entry: CallEntry, body: Node, actions: Node = None) -> Page:
    tested = h.h2[in_words(entry.tested())]
    return Page(_("Test"), [tested, body], actions=actions, tab="dice")


def no_call() -> Page:
    """On a phone, once the call is closed, undone or meant for others."""
    advice = _("When the GM calls for a test, this phone tells you.")
    body = empty(icon("megaphone"), _("Nothing is asked of you"), advice)
    return Page(_("Test"), body, tab="dice")
