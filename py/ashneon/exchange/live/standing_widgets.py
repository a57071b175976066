"""How a device stands with the others: live, or how old its news is."""

from ashneon.core import dates
from ashneon.core.model import lookup, name_of
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.exchange.codes.commands import OpenScanner
from ashneon.exchange.live import presence
from ashneon.exchange.live.conversation import live_cards
from ashneon.exchange.live.line import Line
from ashneon.exchange.live.pairing import PATIENCE_SECONDS
from ashneon.exchange.live.pairing_commands import RemovePhone
from ashneon.exchange.live.phone_end import live_conversation
from ashneon.kit import tags as h
from ashneon.kit.controls import icon, labelled_button, tap
from ashneon.kit.layout import cached, section
from ashneon.kit.markup import Node
from ashneon.session.addresses import HandIn, Pair, PartyCode
from ashneon.session.session import Session
from ashneon.storage.player import read_player

# With no line, an order older than this says nothing of whether a fight is on.
FIGHT_SECONDS = 3600


def standing(session: Session) -> Node:
    """Nothing on a GM's device that has had no phone on a line this evening."""
    return _on_phone(session) if session.is_player else _at_gm(session)


def _on_phone(session: Session) -> Node:
    table, line = session.route.table, session.state(Line)
    if live_conversation(session):
        return _bar(True, _("Live with the GM"), "", Pair(), 0)
    player, now = read_player(session.store, table), session.now()
    if not (news := player.news):
        return _bar(False, _("Not at the GM’s table yet"), _("Receive"), OpenScanner(), 0)
    if session.mine and session.mine not in player.at_gm:
        way = Pair() if session.device.can_connect else HandIn()
        return _bar(False, _("The GM does not have your card yet"), _("Send"), way, 0)
    words = _("GM’s news: {age}").format(age=dates.ago(news, now))
    if any(peer.up or now < peer.lost + PATIENCE_SECONDS for peer in line.at(table).values()):
        # On a line that is up, each redraw is also the moment to try another round.
        return _bar(False, words, _("Reconnecting…"), Pair(), 1)
    if presence.tonight(session):
        return _bar(False, words, _("Pair again"), Pair(), dates.ago_holds(news, now))
    return _bar(False, words, _("Receive"), OpenScanner(), dates.ago_holds(news, now))


def _at_gm(session: Session) -> Node:
    peers, now = session.state(Line).at(session.route.table).values(), session.now()
    live = live_cards(session)
    away = {card: at for card, at in presence.tonight(session).items() if card not in live}
    if not away:
        words = _("Phones live: {count}").format(count=len(live))
        return bool(live) and _bar(True, words, "", PartyCode(), 0)
    oldest = min(away.values())
    if live:
        words = _("Phones live: {count} of {total}").format(
            count=len(live), total=len(live) + len(away)
        )
        return _bar(False, words, dates.ago(oldest, now), PartyCode(), dates.ago_holds(oldest, now))
    words = _("Phones’ news: {age}").format(age=dates.ago(oldest, now))
    step = _("Reconnecting…") if any(peer.heard for peer in peers) else _("Pair again")
    return _bar(False, words, step, PartyCode(), dates.ago_holds(oldest, now))


@cached
def _bar(is_live: bool, words: str, step: str, action: Action, holds: int) -> Node:
    look = "standing no-print live" if is_live else "standing no-print"
    return tap(look, action, id="standing", data_redraw_in=holds or None)[
        icon("wifi") if is_live else icon("wifi-off"),
        h.span[words],
        step and [" ", h.b[step]],
        icon("chevron-right"),
    ]


def who_is_there(session: Session) -> Node:
    peers = session.state(Line).at(session.route.table).values()
    paired = {peer.card: peer for peer in sorted(peers, key=lambda each: each.up) if peer.heard}
    rows = []
    for key, at in (presence.tonight(session) | {k: p.heard for k, p in paired.items()}).items():
        card, peer = lookup(session.save.table.cards, key), paired.get(key)
        name = name_of(card) if card else peer.name if peer else _("A phone")
        is_live = key in live_cards(session)
        lost = _("Out of reach since {time}") if peer else _("Last heard at {time}. Pair it again")
        state = _("Live") if is_live else lost.format(time=dates.clock(at))
        label = _("Remove {name}’s phone").format(name=name)
        row = h.li(id=f"phone-{key}", class_=is_live and "live")[
            icon("wifi") if is_live else icon("wifi-off"),
            h.span[h.strong[name], " ", h.small[state]],
            labelled_button(_("Remove"), label, RemovePhone(key)),
        ]
        rows.append((name, key, row))
    ordered = [row for _name, _key, row in sorted(rows)]
    return ordered and section(_("At the table"), h.ul(".present")[ordered])


def stays_awake(session: Session) -> bool:
    """A player's phone in a fight, and a GM's device whose sleep would cut every line."""
    table = session.route.table
    is_live, player = bool(session.state(Line).live(table)), read_player(session.store, table)
    if not player.card:
        return is_live
    return player.order is not None and (is_live or session.now() - player.news < FIGHT_SECONDS)
