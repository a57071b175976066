"""The two codes of a pairing, each short enough to be one still picture.

A code carries only what differs between one browser's session description and another's. The
reader writes the description anew, so nothing but checked values reaches its browser.
"""

import base64
import re
from typing import Annotated, Literal, NamedTuple
from urllib.parse import quote, unquote

import msgspec

from ashneon.core.model import Id, Model, Name
from ashneon.core.refusal import Refusal
from ashneon.core.words import _

PREFIX = "ashneon-pair;"
MAX_LENGTH = 1_000
MAX_ADDRESSES = 6
NAME_SHOWN = 24

Credential = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9+/_=-]{4,256}\Z")]

_ADDRESS = r"[0-9A-Za-z.:-]{2,64}/[0-9]{1,5}"
_CANDIDATE = re.compile(
    r"^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host", re.IGNORECASE | re.MULTILINE
)


class Envelope(NamedTuple):
    """The first three fields stay as they are in every release, so that any can tell another."""

    role: str
    peer: str
    release: str
    body: tuple[str, ...]

    def spell(self) -> str:
        fields = (self.role, self.peer, self.release, *self.body)
        return PREFIX + ";".join(quote(field, safe=":/+=,") for field in fields)


class Caller(Model, array_like=True):
    table: Id
    card: Id
    name: Name


class Endpoint(Model, array_like=True):
    user: Credential
    password: Credential
    fingerprint: Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9+/]{43}=\Z")]
    setup: Literal["actpass", "active", "passive"]
    addresses: Annotated[
        str, msgspec.Meta(pattern=rf"\A({_ADDRESS}(,{_ADDRESS}){{0,{MAX_ADDRESSES - 1}}})?\Z")
    ]

    @property
    def hosts(self) -> list[str]:
        return [each.partition("/")[0] for each in self.addresses.split(",") if each]

    def description(self) -> str:
        places = (each.split("/") for each in self.addresses.split(",") if each)
        lines = [
            "v=0",
            "o=- 1 1 IN IP4 0.0.0.0",
            "s=-",
            "t=0 0",
            "a=group:BUNDLE 0",
            "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
            "c=IN IP4 0.0.0.0",
            "a=mid:0",
            f"a=ice-ufrag:{self.user}",
            f"a=ice-pwd:{self.password}",
            f"a=fingerprint:sha-256 {base64.b64decode(self.fingerprint).hex(':').upper()}",
            f"a=setup:{self.setup}",
            "a=sctp-port:5000",
            *(
                f"a=candidate:{rank} 1 udp {2_122_000_000 - rank} {host} {port} typ host"
                for rank, (host, port) in enumerate(places, 1)
            ),
        ]
        return "".join(f"{line}\r\n" for line in lines)


def endpoint_of(description: str) -> Endpoint:
    """Of this browser's own session description."""

    def value(name: str) -> str:
        found = re.search(rf"^a={name}(\S+)", description, re.IGNORECASE | re.MULTILINE)
        if found is None:
            raise Refusal("no_line", _("This browser cannot make direct connections."))
        return found[1]

    # A laptop can have many addresses. Those of IPv4 are short, and the likeliest to be shared.
    places = sorted(_CANDIDATE.findall(description), key=lambda place: ":" in place[0])
    addresses = [each for each in map("/".join, places) if re.fullmatch(_ADDRESS, each)]
    digest = bytes.fromhex(value("fingerprint:sha-256 ").replace(":", ""))
    fields = [value("ice-ufrag:"), value("ice-pwd:"), base64.b64encode(digest).decode()]
    fields += [value("setup:"), ",".join(addresses[:MAX_ADDRESSES])]
    return msgspec.convert(fields, Endpoint)


def offer_code(peer: str, release: str, caller: Caller, endpoint: Endpoint) -> str:
    body = (caller.table, caller.card, caller.name[:NAME_SHOWN], *msgspec.structs.astuple(endpoint))
    return Envelope("offer", peer, release, body).spell()


def answer_code(peer: str, release: str, endpoint: Endpoint) -> str:
    return Envelope("answer", peer, release, msgspec.structs.astuple(endpoint)).spell()


def refusal_code(peer: str, release: str, reason: str) -> str:
    return Envelope("refusal", peer, release, (reason,)).spell()


def open_envelope(text: str) -> Envelope:
    fields = text.removeprefix(PREFIX).split(";") if len(text) <= MAX_LENGTH else []
    if len(fields) < 3 or not re.fullmatch(r"[a-z0-9]{1,32}", fields[1]):
        raise _damaged()
    role, peer, release, *body = map(unquote, fields)
    return Envelope(role, peer, release[:NAME_SHOWN], tuple(body))


def read_offer(envelope: Envelope) -> tuple[Caller, Endpoint]:
    try:
        return msgspec.convert((envelope.body[:3], envelope.body[3:]), tuple[Caller, Endpoint])
    except msgspec.ValidationError as fault:
        raise _damaged() from fault


def read_answer(envelope: Envelope) -> Endpoint:
    try:
        return msgspec.convert(envelope.body, Endpoint)
    except msgspec.ValidationError as fault:
        raise _damaged() from fault


def _damaged() -> Refusal:
    return Refusal("altered", _("That code is damaged, or comes from a newer version."))
