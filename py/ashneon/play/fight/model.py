"""Whose turn it is. A round has one or more segments, and everyone has a turn in each.

A fight remembers who is done in this segment, not a position in the order. So moving, adding and
removing fighters cannot give anyone a second turn or cost anyone their first. Fighters are named
by their cards' ids, and `able` holds those whom the game's rules allow to act at all.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import accumulate
from typing import Annotated, ClassVar, Generic, Literal, Protocol, Self, TypeVar

from msgspec.structs import replace

from ashneon.core.model import (
    MAX_CARDS,
    Id,
    Model,
    Named,
    at_most,
    check_known,
    check_unique,
    name_of,
    within,
)
from ashneon.core.refusal import Gone, Refusal
from ashneon.core.span import Span
from ashneon.core.text import plain
from ashneon.core.words import _

ROUND = Span(1, 9999)
BUSY = Span(1, 99)
TICKS = 12
"""A round, in units that every game's segments divide evenly."""

Round = Annotated[int, within(ROUND)]
CardOrNone = Annotated[str, at_most(32)]
"""A card's id, or "" for nobody."""
Cue = Literal["", "acting", "next", "done"]
Rank = tuple[object, ...]
"""Initiative, then whatever breaks its ties. The highest goes first."""


class HasCard(Protocol):
    @property
    def card(self) -> str: ...


class HasScore(HasCard, Protocol):
    @property
    def score(self) -> int: ...


F = TypeVar("F", bound=HasCard)
Scored = TypeVar("Scored", bound=HasScore)
Running = TypeVar("Running")


class TurnOrder(Model, Generic[F]):
    """The base of a game's `Fight`. Call `advance` after a change that can leave nobody acting."""

    SEGMENTS: ClassVar[int] = 1
    SCORES: ClassVar[Span]

    round: Round = 1
    order: Annotated[tuple[F, ...], at_most(MAX_CARDS)] = ()
    acting: CardOrNone = ""
    done: Annotated[tuple[Id, ...], at_most(MAX_CARDS)] = ()
    """Those whose turn or place has passed in this segment."""
    segment: int = 1
    busy: Annotated[tuple[tuple[Id, Annotated[int, within(BUSY)]], ...], at_most(MAX_CARDS)] = ()
    """For how many segments, this one included, each is given no further turn."""
    spent: bool = False
    """Whether the one acting has used the turn, which can then no longer be put off."""
    away: Annotated[tuple[F, ...], at_most(MAX_CARDS)] = ()
    """Those who have left, as they were."""
    owed: Annotated[tuple[Id, ...], at_most(MAX_CARDS)] = ()
    """Those who left in this segment before they had used their turn."""
    stepped_out: CardOrNone = ""
    """Who left the fight with the turn unused. Rejoining before any turn ends gives it back."""
    encounter: Annotated[str, at_most(32)] = ""
    """The id of the prepared encounter that came in first, and of those that followed it."""
    reinforcements: Annotated[tuple[Id, ...], at_most(MAX_CARDS)] = ()

    @property
    def segments(self) -> int:
        """In a round of this fight."""
        return self.SEGMENTS

    @property
    def turn(self) -> str:
        """The name of the present turn, for a `TurnMove`."""
        return f"{self.round}.{self.segment}.{self.acting}"

    def ids(self) -> list[str]:
        return [fighter.card for fighter in self.order]

    def fighter(self, card: str) -> F | None:
        for fighter in self.order:  # twice as quick as a generator
            if fighter.card == card:
                return fighter
        return None

    def former(self, card: str) -> F | None:
        return next((fighter for fighter in self.away if fighter.card == card), None)

    def named(self) -> set[str]:
        """Every card that the fight refers to."""
        return {*self.ids(), *self.done, *dict(self.busy), *(each.card for each in self.away)}

    def position(self, card: Named) -> int:
        if self.fighter(card.id) is None:
            reason = _("{name} is not in the fight.").format(name=name_of(card))
            raise Gone("not_fighting", reason)
        return self.ids().index(card.id)

    def waiting(self) -> list[str]:
        """Those whose place is still to come in this segment, in order."""
        served = {*self.done, self.acting}
        return [card for card in self.ids() if card not in served]

    def ready(self, able: Collection[str]) -> list[str]:
        """Those of the waiting who can take their turn."""
        busy = dict(self.busy)
        return [card for card in self.waiting() if card in able and card not in busy]

    def ticks(self, card: str, *, after_turn: bool = False) -> int:
        """How far the fight has gone for this card, in `TICKS`. Conditions run out by it."""
        passed = card in self.done or (after_turn and card == self.acting)
        return (self.round - 1) * TICKS + (self.segment - 1 + passed) * TICKS // self.segments

    def spend(self, card: str) -> Self:
        """The card has done something that takes a turn. Out of turn, that costs nothing."""
        return replace(self, spent=True) if card and card == self.acting else self

    def end_turn(self) -> Self:
        if not self.acting:
            return self
        done = (*self.done, self.acting)
        return replace(self, done=done, acting="", spent=False, stepped_out="")

    def put_off_turn(self) -> Self:
        """The actor goes back to waiting. A turn that is spent, or began a long action, ends."""
        return self.end_turn() if self._is_used() else replace(self, acting="")

    def _is_used(self) -> bool:
        return self.spent or self.acting in dict(self.busy)

    def advance(
        self, able: Collection[str], new_order: Callable[[Self], tuple[F, ...]] | None = None
    ) -> Self:
        """Unless someone acts, give the turn to the first who is ready, in a later segment if need
        be. `new_order` is asked at the start of each round. With nobody able, time stands still.
        """
        fight = self
        while not fight.acting and any(fighter.card in able for fighter in fight.order):
            if ready := fight.ready(able):
                waiting = fight.waiting()
                passed = waiting[: waiting.index(ready[0])]
                return replace(fight, acting=ready[0], done=(*fight.done, *passed))
            busy = tuple((card, left - 1) for card, left in fight.busy if left > 1)
            segment = fight.segment % self.segments + 1
            fight = replace(fight, segment=segment, done=(), busy=busy, owed=())
            if fight.segment == 1:
                order = new_order(fight) if new_order else fight.order
                fight = replace(fight, round=ROUND.clamp(fight.round + 1), order=order)
        return fight

    def give_turn(self, card: Named, able: Collection[str]) -> Self:
        """Act out of turn."""
        if card.id not in self.ready(able):
            reason = _("{name} has no turn left in this round.").format(name=name_of(card))
            raise Refusal("no_turn_left", reason)
        return replace(self.put_off_turn(), acting=card.id)

    def skip(self, card: str, turns: int) -> Self:
        """Pass over the fighter's next turns too, for a long action or for lost segments."""
        busy = dict(self.busy)
        left = busy.get(card, int(card == self.acting or card in self.done)) + turns
        return (
            replace(self, busy=tuple((busy | {card: BUSY.clamp(left)}).items())) if turns else self
        )

    def free(self, card: str) -> Self:
        """Cancel `skip`. Turns that were already skipped stay lost."""
        return replace(self, busy=tuple(pair for pair in self.busy if pair[0] != card))

    def reorder(self, order: tuple[F, ...], able: Collection[str]) -> Self:
        """The same fighters in another order. If nobody has acted yet, the new first begins."""
        fight = replace(self, order=order)
        if not self._is_untouched(able) or not self._leads(able) or fight._leads(able):
            return fight
        return fight.put_off_turn()

    def _is_untouched(self, able: Collection[str]) -> bool:
        served = set(self.done).intersection(able).difference(dict(self.busy))
        return not (served or self._is_used())

    def _leads(self, able: Collection[str]) -> bool:
        return replace(self, acting="").ready(able)[:1] == [self.acting]

    def shift(self, card: Named, by: int, able: Collection[str]) -> Self:
        order, old = list(self.order), self.position(card)
        if not 0 <= old + by < len(order):
            reason = _("{name} is already first.") if by < 0 else _("{name} is already last.")
            raise Refusal("end_of_order", reason.format(name=name_of(card)))
        order.insert(old + by, order.pop(old))
        return self.reorder(tuple(order), able)

    def join(self, order: tuple[F, ...], able: Collection[str]) -> Self:
        """Take an order that has latecomers. One whose place has passed sits this segment out,
        and none has while nobody has acted in it.
        """
        ids = [fighter.card for fighter in order]
        fight = replace(
            self,
            order=order,
            away=tuple(each for each in self.away if each.card not in ids),
            owed=tuple(card for card in self.owed if card not in ids),
            stepped_out="" if self.stepped_out in ids else self.stepped_out,
        )
        if self.stepped_out in ids and self.stepped_out not in self.owed and not self._is_used():
            return fight._reopen(self.stepped_out)
        if self._is_untouched(able) and self._leads(able):
            return fight if fight._leads(able) else fight.put_off_turn()
        known = {*self.ids(), *self.done, *self.owed}
        # Someone may be acting out of turn, ahead of others whose places have not come.
        reached = min(map(ids.index, (self.acting, *self.waiting()))) if self.acting else 0
        late = (card for card in ids[:reached] if card not in known)
        return replace(fight, done=(*self.done, *late))

    def _reopen(self, card: str) -> Self:
        """Go back to the segment that ended because `card` left with its last turn unused."""
        return replace(
            self.put_off_turn(),
            round=ROUND.clamp(self.round - (self.segment == 1)),
            segment=(self.segment - 2) % self.segments + 1,
            done=tuple(sorted(self.named() - {card})),
            busy=tuple((other, BUSY.clamp(left + 1)) for other, left in self.busy),
            owed=(),
        )

    def leave(self, cards: Collection[str]) -> Self:
        """Those who are done, busy or owed a turn stay so, in case they rejoin."""
        fight = self.put_off_turn() if self.acting in cards else self
        owed = [card for card in fight.waiting() if card in cards]
        return replace(
            fight,
            order=tuple(each for each in self.order if each.card not in cards),
            away=(*self.away, *(each for each in self.order if each.card in cards)),
            owed=(*self.owed, *owed),
            stepped_out=self.acting if self.acting in owed else fight.stepped_out,
        )

    def forget(self, cards: Collection[str]) -> Self:
        """Leave for good, as when the cards are deleted."""
        fight = self.leave(cards)
        return replace(
            fight,
            done=tuple(card for card in fight.done if card not in cards),
            busy=tuple(pair for pair in fight.busy if pair[0] not in cards),
            away=tuple(each for each in fight.away if each.card not in cards),
            owed=tuple(card for card in fight.owed if card not in cards),
            stepped_out="" if fight.stepped_out in cards else fight.stepped_out,
        )

    def cues(self, able: Collection[str], *, rerolled: bool = False) -> dict[str, Cue]:
        """Who acts, is next and is done. Nobody is next in a round whose order is to be rolled."""
        following = self.end_turn().advance(able, lambda fight: () if rerolled else fight.order)
        marks: dict[str, Cue] = dict.fromkeys(self.done, "done")
        return marks | {following.acting: "next", self.acting: "acting"}

    def check(self, cards: Iterable[str]) -> None:
        Span(1, self.segments).check(_("Segment"), self.segment)
        check_unique(each.card for each in (*self.order, *self.away))
        check_unique([*self.done, self.acting])
        check_known(self.named(), cards)
        check_known([self.acting], ["", *self.ids()])


def running(fight: Running | None) -> Running:
    if fight is None:
        raise Gone("no_fight", _("No fight is going on."))
    return fight


def place(order: Sequence[Rank], newcomer: Rank) -> int:
    """The newcomer's index. If the GM has unsorted the order, the one that breaks fewest ranks."""
    fit = list(accumulate((1 if entry >= newcomer else -1 for entry in order), initial=0))
    return fit.index(max(fit))


def placed(order: Sequence[F], newcomers: Iterable[F], rank: Callable[[F], Rank]) -> tuple[F, ...]:
    fighters, ranks = list(order), list(map(rank, order))
    for fighter in newcomers:
        index = place(ranks, rank(fighter))
        fighters.insert(index, fighter)
        ranks.insert(index, rank(fighter))
    return tuple(fighters)


def round_words(number: int) -> str:
    return _("Round {number}").format(number=number)


def fight_facts(fight: TurnOrder[Scored], cards: Iterable[Named], moment: str) -> dict[str, str]:
    """For a preview. The other copy's fight can name someone who is gone from this one."""
    names = {card.id: name_of(card) for card in cards}
    order = ", ".join(f"{names.get(each.card, '…')} {plain(each.score)}" for each in fight.order)
    acting = names.get(fight.acting, "")
    return {_("Fight"): moment, _("Initiative order"): order, _("Acting"): acting}
