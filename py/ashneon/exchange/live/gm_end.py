"""The GM's device: it tells each phone the news, takes its changes and plays its requests."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from ashneon.core.decoding import convert, foreign
from ashneon.core.kinds import kind_of
from ashneon.core.log import logged_name, worded
from ashneon.core.merging import Reach
from ashneon.core.model import Plain, changed, lookup
from ashneon.core.refusal import Refusal
from ashneon.core.words import _, speaking
from ashneon.exchange.codes.hand_in import receipts
from ashneon.exchange.links.excerpt import Party
from ashneon.exchange.live.conversation import Conversation, Round
from ashneon.exchange.live.entries import ChangedByPhone
from ashneon.exchange.live.guards import overreach
from ashneon.exchange.live.messages import Answered, Asked, Body, Changes, Hello, News, Saved
from ashneon.exchange.live.pieces import (
    flips_of,
    opened_piece,
    piece_for,
    public_line,
    reach_of,
    recent_lines,
    versions_of,
)
from ashneon.exchange.merge.marks import Marks, is_secret
from ashneon.exchange.merge.shapes import fields_within
from ashneon.exchange.merge.tables import Arrival
from ashneon.exchange.view import PUBLIC, part_of, players_view
from ashneon.play.seat.moves import Request
from ashneon.session.session import Message, Session
from ashneon.storage.device_id import count_as_sent, device_id
from ashneon.storage.log_lines import LogLine
from ashneon.storage.merging import Merge, plan_merge
from ashneon.storage.patch import diff
from ashneon.storage.save import Save


def hear(session: Session, talk: Conversation, body: Body) -> bool:
    """Whether the screen must be drawn again."""
    match body:
        case Hello(versions, flips):
            talk.round.open, talk.round.versions, talk.round.flips = True, versions, flips
            tell(session, [talk])
            return True
        case Changes():
            return _take(session, talk, body)
        case Asked():
            return _answer(session, talk, body)
    raise foreign()


def tell(session: Session, talks: Iterable[Conversation]) -> None:
    """The phones of one table. What they all get is worked out once."""
    waiting = [each for each in talks if not each.round.is_told(session, each.peer.table)]
    if not waiting:
        return
    history = session.history(waiting[0].peer.table)
    count_as_sent(session.store, history.save)
    view, device = players_view(history.save), device_id(session.store, history.save)
    roster = tuple(card.id for card in view.save.table.cards)
    order = msgspec.to_builtins(view.order)
    recent = {line.id: line for line in recent_lines(history.log)}
    public = functools.cache(lambda key: public_line(history.log, recent[key]))
    for talk in waiting:
        round, party = talk.round, Party(device=device.id, number=device.count)
        first = round.roster is None
        for card in set(round.roster or ()).difference(roster):
            round.versions.pop(card, None)
        news = News(
            Party(None, *receipts(history.log), device.id, device.count) if first else party,
            piece_for(round, view.save, deletions=True),
            None if roster == round.roster else roster,
            None if order == round.order else diff(round.order, order),
            _lines_for(round, recent, public),
            versions_of(view.save) if first else None,
        )
        round.roster, round.order = roster, order
        if news != News(party):
            talk.say(session, news)


def _lines_for(
    round: Round, recent: dict[str, LogLine], public: Callable[[str], LogLine | None]
) -> tuple[LogLine, ...]:
    """An undone line goes only to a phone that has it."""
    has, round.flips = round.flips, flips_of(recent.values())
    fresh = (
        key
        for key, line in recent.items()
        if has.get(key, -1) < line.flips and (key in has or not line.undone)
    )
    return tuple(filter(None, map(public, fresh)))


def _take(session: Session, talk: Conversation, changes: Changes) -> bool:
    here = session.tables.open(talk.peer.table)
    theirs = (
        opened_piece(changes.piece, here, deletions=False)
        if changes.piece
        else part_of(here, (), ())
    )
    lists = bool(changes.piece and changes.piece.lists)
    own = device_id(session.store, here).id
    lines = [replace(line, step=0) for line in changes.lines if not line.id.startswith(own)]
    lines.sort(key=lambda line: line.at)

    def planned(save: Save, *, cards_only: bool) -> Merge:
        arrival = Arrival(save.copy, reach_of(lists), cards_only)
        return plan_merge(session.tables, here, arrival, lines, {}, session.dice, leave_open=True)

    talk.round.has(theirs.marks)
    talk.round.flips |= flips_of(lines)
    merge = planned(theirs, cards_only=changes.piece is None)
    if beyond := overreach(talk.peer.card, here, theirs, merge.after):
        _hold(talk, theirs, beyond.cards, table=beyond.table, lists=lists)
        allowed = [card.id for card in theirs.table.cards if card.id not in beyond.cards]
        theirs = part_of(theirs, allowed, ("always",) if beyond.table else reach_of(lists))
        # The log must not tell of a change that may yet be declined.
        records_of = session.history(here.id).log.records_of
        lines = [
            line for line in lines if any(each.entry.is_handed_in() for each in records_of(line))
        ]
        merge = planned(theirs, cards_only=beyond.table)
    store(session, talk, merge)
    saved = {
        key: marks.version
        for key, marks in theirs.marks.items()
        if key in merge.after.marks and merge.after.marks[key].covers(marks)
    }
    talk.say(session, Saved(saved, changes.receipt))
    return True


def _hold(
    talk: Conversation, theirs: Save, cards: frozenset[str], *, table: bool, lists: bool
) -> None:
    """Beside what is held already, unless the GM has declined just this before."""
    keys = [key for key in theirs.marks if key in cards or (table and key.startswith(":"))]
    marks = {
        key: theirs.marks[key]
        for key in keys
        if key not in talk.declined or not Marks(talk.declined[key]).covers(theirs.marks[key])
    }
    if not marks:
        return
    earlier = talk.held or replace(part_of(theirs, (), PUBLIC), marks={})
    held = {card.id: card for card in earlier.table.cards}
    held |= {card.id: card for card in theirs.table.cards if card.id in marks}
    taken = _own_fields(theirs.table, reach_of(lists))
    talk.held = replace(
        earlier,
        name=theirs.name if lists else earlier.name,
        table=changed(earlier.table, **taken | {"cards": tuple(held.values())}),
        marks=earlier.marks | marks,
    )


def _own_fields(table: Any, reach: Iterable[Reach]) -> dict[str, object]:
    names = (name for each in reach for name in fields_within(table.__class__, each))
    return {name: getattr(table, name) for name in names}


def store(session: Session, talk: Conversation, merge: Merge) -> None:
    """A change to the phone's own card is quiet. Any other is a step, which the GM can undo."""
    before, after, own = merge.before, merge.after, talk.peer.card
    others = tuple(
        logged_name(card)
        for card in after.table.cards
        if card != (old := lookup(before.table.cards, card.id)) and (card.id != own or old is None)
    )
    was, now = ((each.name, _own_fields(each.table, PUBLIC)) for each in (before, after))
    table = was != now
    if others or table:
        who = lookup(after.table.cards, own)
        entry = ChangedByPhone(logged_name(who) if who else "", others, table)
        if merge.conflicts:  # what it comes to is not known yet, and the GM's answer settles it
            merge.store_quietly(session.tables)
            session.history(before.id).note([entry], session.now())
        else:
            familiar = session.familiar_steps(before.id)
            familiar.add(merge.store_as_change(session.tables, entry, session.now()))
        session.announcement = worded(entry).headline
    else:
        merge.store_quietly(session.tables)
    if warnings := [each for found in merge.warnings.values() for each in found]:
        session.message = Message(" ".join(warnings), error=True)


def _answer(session: Session, talk: Conversation, asked: Asked) -> bool:
    if talk.answered and asked.number <= talk.answered.number:
        talk.say(session, talk.answered)
        return False
    refusal = ""
    with speaking(asked.language):
        try:
            step = _play(session, talk, asked.request)
        except Refusal as fault:
            session.store.begin()
            step, refusal = 0, str(fault)
    if records := session.history(talk.peer.table).log.step(step):
        session.announcement = worded(records[0].entry).headline
    # The result first, so that the phone never shows the request as done and its turn as open.
    tell(session, [talk])
    talk.answered = Answered(asked.number, refusal)
    talk.say(session, talk.answered)
    return not refusal


def _play(session: Session, talk: Conversation, plain: Plain) -> int:
    save = session.tables.open(talk.peer.table)
    kind = kind_of(Request, save.game, plain.get("type"))
    if kind is None:
        raise Refusal("not_a_request", _("Only the GM can do that."))
    request: Request[Any] = convert(plain, kind)
    card = lookup(save.table.cards, request.card)
    if request.card != talk.peer.card or card is None or is_secret(card):
        raise Refusal("not_yours", _("A phone can act only as its own character."))
    if kind.OF_A_TURN and request != request.now(save.table):
        raise Refusal("turn_passed", _("That turn has already passed."))
    table, entries, _new_card = request.play(save.table, session.dice)
    if not entries and table == save.table:
        return 0
    return session.record(replace(save, table=table), entries)
