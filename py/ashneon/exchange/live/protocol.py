"""What is said on a line.

Each hook returns whether the screen must be drawn again. What it writes is saved when it
returns. If it raises, its writes and effects are dropped and the user is told.
"""

from ashneon.session.session import Session


def opened(session: Session, peer: str) -> bool:
    """At both ends, after pairing and each time that the line comes back."""
    return False


def received(session: Session, peer: str, text: str) -> bool:
    return False


def oversized(session: Session, peer: str) -> bool:
    """A message past the limit was thrown away unread."""
    return False


def closed(session: Session, peer: str) -> bool:
    """The line fell silent, or the other end dropped it. Not called for this end's own `drop`."""
    return False


def flush(session: Session) -> bool:
    """After every event has been saved and painted, another window's too, while a line is up."""
    return False
