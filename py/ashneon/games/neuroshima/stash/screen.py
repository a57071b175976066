"""The party's stash."""

from functools import partial

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of
from ashneon.core.moves import Action
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.gear import widgets
from ashneon.games.neuroshima.gear.descriptions import counted, gambles_label
from ashneon.games.neuroshima.model.card import GAMBLES, Card
from ashneon.games.neuroshima.model.gear import Gear
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.games.neuroshima.stash.addresses import Stash
from ashneon.games.neuroshima.stash.moves import STASH, PassGambles, SplitGambles, TakeFromStash
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.play.fight.after_screen import Loot, loot_rows


@draws(Stash)
def draw(asked: Stash, scene: Scene[Table]) -> Page:
    table, screen = scene.table, replace(asked, result=0)
    party = [card for card in cards_in_play(table) if scene.mine in ("", card.id)]
    card = lookup(party, screen.card or scene.card) or next(iter(party), None)

    def takers(gear: Gear) -> list[tuple[str, Action]]:
        count = min(screen.count, gear.count) or gear.count
        return [(name_of(each), TakeFromStash(gear.id, each.id, count)) for each in party]

    goods = [gear for gear in table.stash if gear.count]
    things = (
        Loot(gear.id, counted(gear.name, gear.count), widgets.in_brief(gear), partial(takers, gear))
        for gear in goods
    )
    opened = lookup(goods, screen.taking)
    advice = _("To put a thing here, open it on a character’s Equipment screen and tap Give.")
    body = [
        section(
            _("Goods"),
            loot_rows(things, screen.taking, lambda key: replace(screen, taking=key, count=0))
            if goods
            else note(advice),
            opened is not None
            and opened.count > 1
            and stepper(
                _("Quantity"),
                replace(screen, count=min(screen.count, opened.count) or opened.count),
                "count",
                Span(1, opened.count),
            ),
        ),
        section(
            gambles_label(table.gambles), card is not None and _gambles(screen, table, party, card)
        ),
    ]
    return Page(_("The party’s stash"), body, tab="table")


def _gambles(screen: Stash, table: Table, party: list[Card], card: Card) -> Node:
    people = (Option(name_of(each), replace(screen, card=each.id), each is card) for each in party)
    put, take = (
        PassGambles(screen.amount, STASH, card.id),
        PassGambles(screen.amount, card.id, STASH),
    )
    return [
        len(party) > 1 and chips(_("Characters"), people, strip=True),
        stepper(_("Gambles"), screen, "amount", GAMBLES, step=10, hint=widgets.with_purse(card)),
        h.div(".halves")[
            button(_("Put in"), Play(put, toast=True)),
            button(_("Take out"), Play(take, toast=True)),
        ],
        bool(table.gambles)
        and button(_("Split it all evenly"), Play(SplitGambles(table.gambles), toast=True)),
    ]
