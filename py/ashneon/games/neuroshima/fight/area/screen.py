"""Who is caught in a blast, and how near; and who is under suppressive fire."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.addresses import BlastScreen, FightScreen, Suppression
from ashneon.games.neuroshima.fight.area.moves import Explode, Suppress, reach
from ashneon.games.neuroshima.fight.real_dice_screen import roll_buttons
from ashneon.games.neuroshima.fight.widgets import last_result, turn_page
from ashneon.games.neuroshima.lists.paging_widgets import toggled
from ashneon.games.neuroshima.model.fight import Fighter
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.blast import Blast, GrenadeKind
from ashneon.games.neuroshima.rules.combat import METRES
from ashneon.games.neuroshima.rules.wounds import GRADES
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node

_USUAL_METRES = 3


def _victims(
    table: Table, offered: list[Fighter], chosen: Collection[str], flip: Callable[[str], Action]
) -> Node:
    options = (
        Option(name_of(table.card(each.card)), flip(each.card), each.card in chosen)
        for each in offered
    )
    return section(_("Who"), chips(_("Who"), options))


def _forecast(blast: Blast) -> str:
    grades = list(GRADES.values())
    fragments = ngettext("{count} fragment", "{count} fragments", blast.fragments)
    return dotted(
        *(_(grades[damage - 1].name) for damage in blast.damages),
        blast.fragments and fragments.format(count=blast.fragments),
        blast.knocked_down and _("Knocked down"),
    ) or _("No wound")


@draws(BlastScreen)
def draw_blast(asked: BlastScreen, scene: Scene[Table]) -> Page:
    table = scene.table
    if table.fight is None or table.fight.pending or table.fight.held:
        return FightScreen().draw(scene)
    alive = fighters.opponents_first(table, "")
    metres = {each.card: asked.metres[each.card] for each in alive if each.card in asked.metres}
    screen = replace(asked, metres=metres)

    def flip(card: str) -> BlastScreen:
        kept = {key: each for key, each in metres.items() if key != card}
        return replace(screen, metres=kept if card in metres else kept | {card: _USUAL_METRES})

    names: dict[GrenadeKind, str] = {"offensive": _("Offensive"), "defensive": _("Defensive")}
    kinds = (Option(name, replace(screen, kind=k), k == screen.kind) for k, name in names.items())
    distances = [
        stepper(
            name_of(table.card(each.card)),
            screen,
            f"metres.{each.card}",
            METRES,
            hint=_forecast(reach(each, screen.kind, metres[each.card])),
        )
        for each in alive
        if each.card in metres
    ]
    body = [
        bool(scene.result) and last_result(scene, screen.result),
        h.div(".ns-segments")[chips(_("Grenade"), kinds)],
        _victims(table, alive, metres, flip),
        distances and section(_("Metres from the blast"), distances),
    ]
    actions = roll_buttons(Explode(screen.kind, metres).now(table), _("Roll the blast"))
    return Page(_("Blast"), body, actions=actions, tab="fight", back=FightScreen(), awake=True)


@draws(Suppression)
def draw_suppression(screen: Suppression, scene: Scene[Table]) -> Page:
    table = scene.table
    if table.fight is None or table.fight.acting != screen.card:
        return FightScreen().draw(scene)
    body = [
        note(_("Under a full burst they drop prone, and only crawl unless they pass Morale.")),
        _victims(
            table,
            fighters.standing_opponents(table, screen.card),
            screen.victims,
            lambda card: replace(screen, victims=toggled(screen.victims, card)),
        ),
    ]
    fire = Play(Suppress(screen.card, screen.victims).now(table), FightScreen())
    return turn_page(
        table, _("Suppressive fire"), body, button(_("Open fire"), fire, "primary", key="r")
    )
