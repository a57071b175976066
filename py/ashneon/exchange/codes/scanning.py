"""From the text of a scanned code to a changed table. Only a doubt leads to the preview."""

from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.exchange.codes import parts
from ashneon.exchange.codes.parts import Collector
from ashneon.exchange.links.excerpt import Excerpt
from ashneon.exchange.links.link import find_payload
from ashneon.exchange.live import handshake, pairing
from ashneon.exchange.preview.commands import take
from ashneon.exchange.preview.plans import arrived, is_plain, plans
from ashneon.session.addresses import Incoming, Pair, PartyCode, Scan, Scanner
from ashneon.session.session import Session
from ashneon.session.wire import Scanned

# A code that has been dealt with is ignored until it has been out of view for this long.
OUT_OF_VIEW_SECONDS = 4


def read(session: Session, scanned: Scanned) -> None:
    screen = session.route.screen
    scanning = isinstance(screen, Scan | Scanner | PartyCode | Pair)
    if not scanning and not scanned.picture:
        return  # from a camera that was just stopping
    if not scanned.text:
        advice = _(
            "There is no code in that picture. Try a sharper one, with the whole code in it."
        )
        raise Refusal("no_code", advice)
    if scanned.text.startswith(handshake.PREFIX):
        pairing.scanned(session, scanned.text)
        return
    if isinstance(screen, Pair):
        return  # the GM's screen shows the table's code until it has an answer to show
    _site, is_part, rest = scanned.text.partition("#/scan/")
    code = rest.partition("-")[0] if is_part else parts.code_of(scanned.text)
    if not scanned.picture and _still_in_view(session, code):
        return
    session.message = None
    # Marked first, so that a code which fails is reported once.
    session.state(Collector).sighted[code] = session.now()
    payload = (
        session.state(Collector).add(parts.read_part(rest)) if is_part else _payload(scanned.text)
    )
    if payload:
        _open(session, payload, code)
    else:
        del session.state(Collector).sighted[code]
        if not scanning:
            session.go(Scanner() if session.route.table else Scan())


def follow_link(session: Session, part: str) -> None:
    """The phone's own camera app has read one part. A link never changes a table by itself."""
    payload = session.state(Collector).add(parts.read_part(part))
    session.go(Incoming(payload=payload) if payload else Scan())


def _still_in_view(session: Session, code: str) -> bool:
    now, collector = session.now(), session.state(Collector)
    recent = collector.sighted.items()
    collector.sighted = {
        each: at for each, at in recent if not at or now - at < OUT_OF_VIEW_SECONDS
    }
    if code in collector.sighted:
        collector.sighted[code] = now
    return code in collector.sighted


def _payload(text: str) -> str:
    try:
        return find_payload(text)
    except Refusal as fault:
        if fault.code != "no_link":
            raise
        raise Refusal("no_link", _("That code is not one of Ash & Neon’s.")) from fault


def _open(session: Session, payload: str, code: str) -> None:
    session.state(Collector).clear()
    session.deed = "change"
    preview = Incoming(payload=payload, scanned=True)
    content = arrived(session, preview)
    excerpt = content.source
    if isinstance(excerpt, Excerpt) and excerpt.kind in ("card", "table"):
        [plan] = plans(session, content, {}, session.dice)
        if is_plain(excerpt, plan):
            take(session, excerpt, plan, scanned=True)
            return
    session.deed = "choice"
    # However long the user thinks, this code may still be in view when the scanner is back.
    session.state(Collector).sighted[code] = 0
    session.go(preview)
