"""A player's phone: it takes the GM's news, and sends its own changes, rolls and requests."""

from typing import Any

import msgspec
from msgspec.structs import replace

from ashneon.core.decoding import foreign
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _, language
from ashneon.exchange.codes.hand_in import MAX_ROLLS, STILL_UNDOABLE, Receipt, delivered_after
from ashneon.exchange.links.excerpt import read_snapshot
from ashneon.exchange.live.conversation import Conversation, Round, conversations
from ashneon.exchange.live.messages import Answered, Asked, Body, Changes, Hello, News, Saved
from ashneon.exchange.live.pieces import (
    flips_of,
    opened_piece,
    piece_for,
    reach_of,
    recent_lines,
    versions_of,
)
from ashneon.exchange.merge.marks import deleted_cards
from ashneon.exchange.merge.tables import Arrival
from ashneon.exchange.preview.news import is_worth_keeping, leaving, with_roster
from ashneon.exchange.preview.own_cards import keep_at_home
from ashneon.exchange.view import part_of, players_view
from ashneon.play.seat.moves import Request
from ashneon.session.session import Message, Session
from ashneon.storage.device_id import count_as_sent
from ashneon.storage.log import TableLog
from ashneon.storage.log_lines import LogLine
from ashneon.storage.merging import plan_merge
from ashneon.storage.patch import apply
from ashneon.storage.player import Order, change_player, read_player

ANSWER_SECONDS = 5
UNANSWERED = N_("The GM’s device has not answered yet.")


def begin_round(session: Session, talk: Conversation) -> None:
    """Cards that were deleted here count as lacking, since only the GM says who is at the table."""
    history = session.history(talk.peer.table)
    talk.round, talk.retry_at = Round(talk.round.number + 1), session.now() + ANSWER_SECONDS
    count_as_sent(session.store, history.save)
    view = players_view(history.save).save
    versions = versions_of(view, without=deleted_cards(view.copy))
    talk.say(session, Hello(versions, flips_of(recent_lines(history.log))))


def hear(session: Session, talk: Conversation, body: Body) -> bool:
    """Whether the screen must be drawn again."""
    table = talk.peer.table
    match body:
        case News():
            _take(session, talk, body)
            return True
        case Saved(versions, receipt):
            player, talk.refusals = read_player(session.store, table), 0
            log = session.history(table).log
            delivered = delivered_after(log, player.delivered, filter(None, [receipt]))
            change_player(session.store, table, delivered=delivered, at_gm=player.at_gm | versions)
            return False
        case Answered(number, refusal):
            if talk.asked and talk.asked.number == number:
                talk.asked = None
                if refusal:
                    session.message = Message(refusal, error=True)
                elif session.message == Message(_(UNANSWERED), error=True):
                    session.message = None
            return True
    raise foreign()


def _take(session: Session, talk: Conversation, news: News) -> None:
    round, table, party = talk.round, talk.peer.table, news.party
    here, player = session.tables.open(table), read_player(session.store, table)
    if news.versions is not None:
        round.versions, player = news.versions, replace(player, at_gm=player.at_gm | news.versions)
    if news.roster is not None:
        round.roster = news.roster
    if round.roster is None or party.device is None:
        raise foreign()
    if news.order is not None:
        round.order = _patched_order(here.game, round.order, news.order)
    theirs = opened_piece(news.piece, here, deletions=True) if news.piece else part_of(here, (), ())
    # A code that was scanned meanwhile may be later than this message.
    is_latest = party.number >= player.heard.get(party.device, 0)
    gone = leaving(player, here, party, theirs, round.roster) if is_latest else []
    back = {card.id for card in theirs.table.cards}.intersection(deleted_cards(here.copy))
    kept = [
        keep_at_home(session, here, card)
        for card in gone
        if is_worth_keeping(player, here, theirs, card)
    ]
    warnings: list[str] = []
    if news.piece or news.lines or gone:
        arrival = Arrival(
            theirs.copy, reach_of(bool(news.piece and news.piece.lists)), not news.piece
        )
        start = with_roster(here, gone, back, session.dice)
        lines = [replace(line, step=0) for line in news.lines]
        merge = plan_merge(session.tables, start, arrival, lines, {}, session.dice, leave_open=True)
        merge._replace(before=here).store_quietly(session.tables)
        warnings += merge.warnings.get(player.card, ())
    round.has(theirs.marks)
    now, log = session.now(), session.history(table).log
    order = None if round.order is None else Order(round.order, now)
    at_gm = player.at_gm | versions_of(theirs)
    change_player(
        session.store,
        table,
        order=order if is_latest else player.order,
        delivered=delivered_after(log, player.delivered, party.receipts, party.withdrawn),
        news=now,
        heard=player.heard | ({party.device: party.number} if is_latest else {}),
        at_gm=at_gm,
    )
    if kept or warnings:
        session.message = Message(" ".join(kept + warnings), error=not kept)
    if not round.open:
        round.open = True
        tell(session, talk)
        if talk.asked:
            talk.say(session, talk.asked)


def _patched_order(game: str, order: Any, patch: dict[str, Any]) -> Any:
    try:
        order = apply(order, patch)
    except (LookupError, TypeError, ValueError, AttributeError) as fault:
        raise foreign() from fault
    if order is not None:
        read_snapshot(game, order)
    return order


def tell(session: Session, talk: Conversation) -> None:
    round, history = talk.round, session.history(talk.peer.table)
    if round.is_told(session, talk.peer.table):
        return
    if set(round.roster or ()).intersection(deleted_cards(history.save.copy)):
        begin_round(session, talk)
        return
    count_as_sent(session.store, history.save)
    piece = piece_for(round, players_view(history.save).save, deletions=False)
    delivered = read_player(session.store, talk.peer.table).delivered
    own_steps = delivered, history.log.last_step(), len(history.steps.future)
    was, round.own_steps = round.own_steps, own_steps
    lines, receipt = ((), None) if was == own_steps else _own_lines(history.log, round, delivered)
    if len(lines) == MAX_ROLLS:
        round.told = round.own_steps = None  # the rest follow the GM's answer
    if piece or lines:
        talk.say(session, Changes(piece, lines, receipt))


def _own_lines(
    log: TableLog, round: Round, delivered: int
) -> tuple[tuple[LogLine, ...], Receipt | None]:
    """The oldest that the GM may lack, or may have in another state, with their public entries."""
    own: list[LogLine] = []
    for line in log.newest_lines():
        if 0 < line.step <= delivered - STILL_UNDOABLE:
            break
        if line.step and line.id and (line.step > delivered or line.flips):
            own.append(line)
    lines: list[LogLine] = []
    sent, last = round.flips, None
    round.flips = {line.id: sent[line.id] for line in own if line.id in sent}
    for line in reversed(own):
        if len(lines) == MAX_ROLLS:
            break
        if sent.get(line.id) != line.flips:
            round.flips[line.id] = line.flips
            entries = tuple(
                plain
                for plain, record in zip(line.entries, log.records_of(line), strict=True)
                if record.entry.is_handed_in()
                or (line.cast and record.entry.for_players(line.cast) is record.entry)
            )
            if entries:
                lines.append(replace(line, entries=entries, step=0))
                last = line if line.step > delivered else last
    fits = last is not None and last.id.endswith(str(last.step))
    return tuple(lines), Receipt(delivered, last.id) if last and fits else None


def live_conversation(session: Session) -> Conversation | None:
    """With the GM of the open table, if this phone is in step with it."""
    talks = conversations(session, session.route.table).values()
    return next(
        (each for each in talks if not each.peer.is_gm and each.peer.up and each.round.open), None
    )


def submit(session: Session, request: Request[Any]) -> None:
    talk = live_conversation(session)
    if talk is None:
        raise Refusal("not_live", _("This phone is not live now. Tell the GM instead."))
    if talk.asked:
        raise Refusal("waiting", _(UNANSWERED))
    # The request may rest on a change that was made in the same tap.
    tell(session, talk)
    talk.requests += 1
    talk.asked = Asked(talk.requests, msgspec.to_builtins(request), language())
    talk.say(session, talk.asked)
