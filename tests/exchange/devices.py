"""Two or more devices that hold one table, and short ways to pass it between them."""

from tests.tables import SITE, confirm, link_from, started
from tests.window import Window

MAGS = "Mags Corvin"
NOTHING_NEW = "There is nothing new here."


def joined(game="neuroshima", name=MAGS):
    gm = started(game)
    return gm, join(gm, name)


def join(gm, name):
    return Window(address=SITE).visit(link_from(gm, "The table")).tap(name)


def card_link(sender, name=MAGS, *taps):
    return link_from(sender, "One card", name, *taps)


def send_card(sender, receiver, name=MAGS, *taps):
    return receiver.visit(card_link(sender, name, *taps))


def accept(phone):
    assert not confirm(phone).alert
    return phone
