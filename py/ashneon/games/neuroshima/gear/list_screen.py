"""All that a character owns, each thing with its most usual action."""

from ashneon.core.model import find, name_of
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.addresses import CardScreen
from ashneon.games.neuroshima.checks.penalties import attribute_now
from ashneon.games.neuroshima.fight.addresses import Handling
from ashneon.games.neuroshima.gear import descriptions, queries, widgets
from ashneon.games.neuroshima.gear.addresses import GearDetail, GearList, Shop
from ashneon.games.neuroshima.gear.trade_moves import SetCount, UseOne
from ashneon.games.neuroshima.gear.use_moves import Ready, Reload, takes_time
from ashneon.games.neuroshima.health.addresses import RestScreen
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.gear import Ammo, ArmourPiece, Gear, Item, Melee, Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.stash.addresses import Stash
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, row, small_print, tap
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import ByContent, cached, empty, note, section
from ashneon.kit.markup import Node
from ashneon.play.cards.widgets import card_strip


@draws(GearList)
def draw(screen: GearList, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, screen.card)
    advice = _("Weapons, armour and supplies that you add here count in your rolls and rests.")
    groups = [
        section(
            title, h.ul(".ns-lines.ns-things")[[_line(scene.table, card, each) for each in things]]
        )
        for title, things in widgets.grouped(card.equipment)
    ]
    body = [
        card_strip(scene.table.cards, card.id, lambda other: GearList(card=other)),
        widgets.purse(card),
        [_burden(card), h.div(".columns")[groups]]
        if groups
        else empty(icon("backpack"), _("Nothing counted yet"), advice),
        bool(scene.table.stash or scene.table.gambles)
        and row(icon("package"), _("The party’s stash"), "", Stash(card=card.id)),
        card.gear and section(_("Other gear"), h.p(".prose")[card.gear]),
    ]
    actions = [
        bool(groups) and button([icon("tent"), _("Rest")], RestScreen(card=card.id)),
        button([icon("plus"), _("Add or buy")], Shop(card=card.id), "primary"),
    ]
    back = CardScreen(card=card.id)
    return Page(_("Equipment"), body, name_of(card), actions, "cards", back)


def _burden(card: Card) -> Node:
    build = attribute_now(card, "build")
    load = queries.load(card.equipment, build)
    heavy = (
        (_("Load"), load.penalty),
        (_("Weapon too heavy"), queries.shortfall(card.equipment, build)),
    )
    both = _("{cause}: {percent}% on Agility and Build")
    warnings = [both.format(cause=cause, percent=percent) for cause, percent in heavy if percent]
    warnings += [
        _("Armour: {percent}% on {attribute}").format(percent=percent, attribute=stats.label(each))
        for each, percent in queries.armour_penalties(card.equipment, build).items()
    ]
    bar = h.progress(value=min(load.grams, load.free), max=load.free, aria_label=_("Load"))
    return h.div(class_="ns-load over" if load.penalty else "ns-load")[
        bar, h.small[widgets.load_label(load)], [note(each, warning=True) for each in warnings]
    ]


def _line(table: Table, card: Card, gear: Gear) -> Node:
    reloads = isinstance(gear, Ranged) and queries.can_reload(card.equipment, gear)
    timed = takes_time(table, card.id, drawing=not reloads)
    return _drawn_line(card.id, ByContent(gear), reloads, timed)


@cached
def _drawn_line(card: str, seen: ByContent[Gear], reloads: bool, timed: bool) -> Node:
    gear = seen.value
    amount = descriptions.magazine(gear) if isinstance(gear, Ranged) else ""
    if isinstance(gear, Ammo | Item) or gear.count != 1:
        amount = dotted(f"×{gear.count}", amount)
    spent = not gear.count or (isinstance(gear, Ranged) and gear.capacity and not gear.loaded)
    state = descriptions.state(gear)
    weight = isinstance(gear, Ammo | Item) and gear.grams * gear.count
    hint = dotted(widgets.in_brief(gear), weight and descriptions.kilograms(weight))
    words = h.span[h.strong[gear.name], state and [" ", h.i(".badge")[state]], small_print(hint)]
    quick = _usual_action(card, gear, reloads, timed)
    return h.li[
        tap("ns-thing", GearDetail(card=card, gear=gear.id))[
            words, " ", h.b(class_="bad" if spent else None)[amount]
        ],
        quick and button([quick[0], h.span(".sr-only")[" ", gear.name]], quick[1]),
    ]


def _usual_action(card: str, gear: Gear, reloads: bool, timed: bool) -> tuple[str, Action] | None:
    if not (gear.count or timed) and _is_thrown_blade(gear):
        return _("Pick up"), SetCount(card, gear.id, 1)
    if not gear.count or isinstance(gear, Ammo):
        return None
    if isinstance(gear, Item):
        return _("Use one"), Play(UseOne(card, gear.id), toast=True)
    if isinstance(gear, ArmourPiece):
        return _("Take off") if gear.worn else _("Put on"), Ready(card, gear.id, not gear.worn)
    if timed and (reloads or not gear.held):
        handling = Handling(card=card, weapon=gear.id, deed="reload" if reloads else "draw")
        return _("Reload") if reloads else _("Draw it"), handling
    if reloads:
        return _("Reload"), Play(Reload(card, gear.id), toast=True)
    return _("Put away") if gear.held else _("Draw it"), Ready(card, gear.id, not gear.held)


def _is_thrown_blade(gear: Gear) -> bool:
    if isinstance(gear, Ranged):
        return gear.range_class == "blade" and not gear.grenade
    return isinstance(gear, Melee) and gear.cutting
