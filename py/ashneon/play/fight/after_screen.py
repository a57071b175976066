"""After a fight: who is hurt, what was fired, and what the fallen carried."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from ashneon.core.log import Record, in_words, worded
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import aria, button, icon, row, small_print, tap
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.play.fight.addresses import AfterScreen, FightScreens
from ashneon.play.fight.contract import Fighting
from ashneon.play.fight.entries import Aftermath, FightEnded

RECORDS_SEARCHED = 200


class Loot(NamedTuple):
    """`takers` are names, each with the move that gives it to them."""

    key: str
    name: str
    hint: str
    takers: Callable[[], Iterable[tuple[str, Action]]]


def last_fight(log: Iterable[Record]) -> tuple[FightEnded, Aftermath] | None:
    left = Aftermath()
    for record in islice(log, RECORDS_SEARCHED):
        entry = None if record.undone else record.entry
        if isinstance(entry, Aftermath):
            left = entry
        elif isinstance(entry, FightEnded):
            return entry, left
    return None


def loot_rows(things: Iterable[Loot], opened: str, opening: Callable[[str], Screen]) -> Node:
    """One tap shows who can take a thing, and a second gives it."""

    def line(thing: Loot) -> Node:
        is_open = thing.key == opened
        toggle = opening("" if is_open else thing.key)
        head = tap("row", toggle, aria_expanded=aria(is_open))[
            h.span[h.strong[thing.name], small_print(thing.hint)], icon("hand")
        ]
        takers = thing.takers() if is_open else ()
        buttons = [button(name, Play(move, opening(""), toast=True)) for name, move in takers]
        given = h.div(".cluster", role="group", aria_label=_("Give it to"))[buttons]
        return h.li(id=f"loot-{thing.key}")[head, is_open and given]

    return h.ul(".loot")[map(line, things)]


def after_page(
    screen: AfterScreen[Fighting],
    scene: Scene[Fighting],
    screens: FightScreens,
    hurt: Sequence[Node],
    carried: Callable[[Any], Iterable[Loot]],
    more: Node = None,
) -> Page:
    """`hurt` are rows that lead to treatment, the worst first."""
    found = last_fight(scene.log())
    if found is None or scene.table.fight or scene.mine:
        return screens.order().draw(scene)
    ended, left = found
    things = [
        each for card in scene.table.everyone if card.id in left.fallen for each in carried(card)
    ]
    loot = loot_rows(things, screen.taking, lambda key: replace(screen, taking=key, result=0))
    no_loot = _("Nothing is left to take.") if left.fallen else _("No enemy fell.")
    body = [
        h.p(".dim")[in_words(dotted(worded(ended).verdict, left.fired_words()))],
        section(
            _("Who is hurt"), h.div(".rows")[hurt] if hurt else note(_("Nobody in the party."))
        ),
        section(_("What the fallen carried"), loot if things else note(no_loot)),
        more,
    ]
    done = button(_("Done"), screens.order(), "primary")
    return Page(_("After the fight"), body, actions=done, tab="fight")


def after_row(scene: Scene[Any], screens: FightScreens) -> Node:
    """For where the next fight is chosen."""
    is_recent = not scene.table.fight and "FightEnded" in islice(scene.log_tags(), RECORDS_SEARCHED)
    return is_recent and row(
        icon("flag"), _("After the fight"), _("Treatment and loot"), screens.after()
    )
