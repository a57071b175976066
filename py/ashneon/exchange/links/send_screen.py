"""Send: choose what goes, and get it as a link, a QR code or a file."""

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.refusal import Refusal
from ashneon.core.words import _, ngettext
from ashneon.exchange.codes.code_screen import code, public_address
from ashneon.exchange.codes.commands import OpenScanner
from ashneon.exchange.links.choice_widgets import length_warning, what_to_send
from ashneon.exchange.links.commands import SendFile
from ashneon.exchange.links.outgoing import (
    Selection,
    link_to,
    outgoing_excerpt,
    payload_of,
    selection,
)
from ashneon.exchange.merge.marks import is_secret
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, icon, switch
from ashneon.kit.game import Page
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.play.cards.widgets import card_strip
from ashneon.session.addresses import Send
from ashneon.session.command import Ask, Return
from ashneon.session.session import Session
from ashneon.session.wire import Effect


def send(session: Session, screen: Send) -> Page:
    chosen = selection(session, screen)
    as_file = button([icon("download"), _("Save as a file")], SendFile(screen))
    offer: Node
    actions: Node
    try:
        payload = payload_of(outgoing_excerpt(session, screen))
    except Refusal as fault:
        early = _("There is no order to share until initiative is rolled.")
        offer = note(early if fault.code == "no_fight" else str(fault), warning=True)
        actions = fault.code == "too_large" and as_file
    else:
        address = link_to(session, payload)
        offer = [_code(session, screen, payload), _link(address), as_file]
        actions = _actions(session, screen, address)
    body = [
        chosen.kind != "ruleset" and what_to_send(session, chosen.kind, screen),
        None if screen.code else _contents(session, screen, chosen),
        public_address(session),
        offer,
        button([icon("scan-line"), _("Receive")], OpenScanner(), "quiet"),
    ]
    return Page(_("Send"), body, actions=actions, back=Return())


def _contents(session: Session, screen: Send, chosen: Selection) -> Node:
    cards = session.save.table.cards
    if chosen.kind == "snapshot":
        return note(_("The link shows this moment and no secrets. It does not follow the game."))
    if chosen.kind == "ruleset":
        label, hint = _("Include the enemy templates"), _("Players are not meant to see them")
        return switch(label, screen.gm, replace(screen, gm=not screen.gm), hint)
    notes = switch(
        _("Include private notes"), screen.notes, replace(screen, notes=not screen.notes)
    )
    hidden = ", ".join(name_of(card) for card in chosen.cards if is_secret(card))
    warning = _("Players are not meant to see this: {names}.").format(names=hidden)
    secret = hidden and note(warning, warning=True)
    if chosen.kind == "card":
        return [
            card_strip(
                cards,
                next((card.id for card in chosen.cards), ""),
                lambda card: replace(screen, what="card", card=card),
            ),
            secret,
            notes,
        ]
    ticked = {card.id for card in chosen.cards}
    ticks = [
        Option(
            [icon("check") if card.id in ticked else None, name_of(card)],
            replace(screen, what="table", flipped=tuple(sorted({*screen.flipped} ^ {card.id}))),
            card.id in ticked,
        )
        for card in cards
    ]
    return h.div(".stack.ticks")[
        h.p(".lead")[_("The table’s rulings and lists, with the ticked cards.")],
        chips(_("Cards to send"), ticks),
        secret,
        notes,
        switch(
            _("Include the GM’s notes"),
            screen.gm,
            replace(screen, what="table", gm=not screen.gm),
            _("And prepared encounters: for the GM’s own devices"),
        ),
    ]


def _code(session: Session, screen: Send, payload: str) -> Node:
    toggle = replace(screen, still=not screen.still)
    return (
        screen.code
        and h.div(aria_current="true")[
            code(session, _("QR code of the link"), payload, screen.still, toggle)
        ]
    )


def _link(address: str) -> Node:
    size = ngettext("{count} character", "{count} characters", len(address)).format(
        count=len(address)
    )
    return section(
        _("Link"),
        h.textarea(class_="link", readonly=True, rows=3, aria_label=_("Link"))[address],
        length_warning(address),
        aside=h.small[size],
    )


def _actions(session: Session, screen: Send, address: str) -> Node:
    device = session.device
    label = _("Hide the code") if screen.code else _("QR code")
    share = Ask(Effect("share", address, session.save.name))
    return [
        button([icon("qr-code"), label], replace(screen, code=not screen.code)),
        device.can_copy
        and button(
            _("Copy link"), Ask(Effect("copy", address)), "plain" if device.can_share else "primary"
        ),
        device.can_share and button(_("Share the link"), share, "primary"),
    ]
