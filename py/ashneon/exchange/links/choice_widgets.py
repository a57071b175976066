"""What to send. Each choice is a screen of its own, and all of them are called Send."""

from msgspec.structs import replace

from ashneon.core.words import _
from ashneon.kit.actions import Screen
from ashneon.kit.controls import Option, chips
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.session.addresses import HandIn, PartyCode, Send
from ashneon.session.session import Session
from ashneon.storage.loading import sharing_of

DISCORD_LIMIT = 2_000


def what_to_send(session: Session, chosen: str, screen: Send | None = None) -> Node:
    """`screen` is the open one, whose other choices are kept."""
    snapshot, form = sharing_of(session.save.game).snapshot, screen or Send()
    choices: dict[str, tuple[str, Screen]] = {
        "news": (_("To the GM"), HandIn()) if session.mine else (_("The table"), PartyCode())
    }
    if session.save.table.cards:
        choices["card"] = _("One card"), replace(form, what="card")
    choices["table"] = _("Chosen cards"), replace(form, what="table")
    if snapshot and not session.is_player:
        choices["snapshot"] = _(snapshot.label), replace(form, what="snapshot")
    options = (Option(label, to, key == chosen) for key, (label, to) in choices.items())
    return chips(_("What to send"), options, strip=True)


def length_warning(address: str) -> Node:
    words = _(
        "This link is too long for Discord, which takes {limit} characters. Send a file instead."
    )
    return len(address) > DISCORD_LIMIT and note(words.format(limit=DISCORD_LIMIT), warning=True)
