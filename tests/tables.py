"""Windows with a table already started, and ways to pass things between them."""

from msgspec.structs import replace

from ashneon.app import saving
from ashneon.app.tables.commands import StartTable
from ashneon.core import kinds
from ashneon.core.kinds import kind_of
from ashneon.core.log import Changed
from ashneon.core.model import swap
from ashneon.kit.actions import encode_action
from ashneon.kit.game import GameScreen
from ashneon.session.addresses import Send
from ashneon.session.wire import Tapped
from ashneon.storage.loading import game_of
from tests.window import Window

SITE = "https://example.org/app/"


def do(phone, action):
    """For setting a scene. What a test is about goes through buttons and fields."""
    return phone.send(Tapped(encode_action(action)))


def started(game="cyberpunk", **options):
    """On the first of four ready-made characters."""
    phone = Window(address=SITE, **options)
    do(phone, StartTable(game, 0))
    return phone.tap("Take all four" if phone.frame.language == "en" else "Weź całą czwórkę")


def card(phone, name):
    (found,) = (each for each in phone.table.cards if each.name == name)
    return found


def link_from(phone, *taps):
    do(phone, Send())
    for name in taps:
        phone.tap("Chosen cards" if name == "The table" else name)
    link = phone.field("Link").value
    phone.tap("Back")
    return link


def confirm(phone):
    """Tap the main button of a preview, or take the GM's table without a character."""
    if phone.title == "Pick your character":
        return phone.tap("I am the GM")
    return phone.press(
        next(e for e in phone.all("button") if "primary" in e.attrs.get("class", ""))
    )


def accepted(phone, link):
    return confirm(phone.visit(link))


def backup_from(phone):
    place = phone.frame.hash
    text = phone.visit("#/backup").tap("Back up now", nth=-1).effect.text
    phone.visit(place)
    return text


def stored(phone):
    """The tables and logs in the storage."""
    kinds = ("ashneon:table:", "ashneon:log:")
    return {key: text for key, text in phone.storage.values.items() if key.startswith(kinds)}


def edit(phone, card_name, **fields):
    """Change a card as any move would, without going through a game's screens."""
    cards = swap(phone.refresh().table.cards, replace(card(phone, card_name), **fields))
    return put_table(phone, replace(phone.table, cards=cards), card_name)


def put_table(phone, table, subject=""):
    session = phone.app.session
    session.record(replace(session.save, table=table), [Changed(subject, "Gear")])
    saving.commit(session)
    return phone.refresh()


def screen_tags(game):
    game_of(game)
    found = (kind_of(GameScreen, game, tag) for _family, tag in kinds._KINDS)
    return sorted({kind.__struct_config__.tag for kind in found if kind})
