"""The table's own weapons, armour, items, tricks, professions and diseases."""

from ashneon.core.text import alphabetical, matches, shortened
from ashneon.core.words import _
from ashneon.games.neuroshima.gear import widgets
from ashneon.games.neuroshima.lists import kinds as lists
from ashneon.games.neuroshima.lists.addresses import (
    ListedDisease,
    ListedGear,
    ListPaste,
    Lists,
    ProfessionForm,
)
from ashneon.games.neuroshima.lists.kinds import LISTS, Kind, Listed
from ashneon.games.neuroshima.lists.moves import Unlist
from ashneon.games.neuroshima.model.card import Trick
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.table import Profession, Table
from ashneon.games.neuroshima.tricks.addresses import TrickForm
from ashneon.games.neuroshima.tricks.widgets import trick_form
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import Option, button, chips, icon, icon_button, small_print
from ashneon.kit.fields import search_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import empty, note
from ashneon.kit.markup import Node

# A long list is slow to draw, and the search finds the rest.
_SHOWN = 30
_WORDS_SHOWN = 160


@draws(Lists)
def draw(screen: Lists, scene: Scene[Table]) -> Page:
    kinds, by_kind = [], {kind: lists.entries(scene.table, kind) for kind in LISTS}
    for kind, listing in LISTS.items():
        count = len(by_kind[kind])
        label: Node = [_(listing.title), bool(count) and f" {count}"]
        kinds.append(Option(label, Lists(kind=kind), kind == screen.kind))
    held = by_kind[screen.kind]
    advice = _("What is here is offered to every card, and goes with the table’s link.")
    body = [
        h.div(".ns-grid.ns-places")[chips(_("The table’s lists"), kinds)],
        h.div(".cluster")[_new_buttons(screen.kind)],
        _entries(screen, held) if held else empty(icon("library"), _("Nothing yet"), advice),
    ]
    paste = button(_("Paste from a spreadsheet"), ListPaste(kind=screen.kind), "primary")
    return Page(_("The table’s lists"), body, actions=paste, tab="table")


def _new_buttons(kind: Kind) -> Node:
    forms: dict[Kind, tuple[str, Screen]] = {
        "tricks": (_("Trick"), TrickForm()),
        "professions": (_("Profession"), ProfessionForm()),
        "diseases": (_("Disease"), ListedDisease()),
    }
    things: list[tuple[str, Screen]] = [
        (_(label), ListedGear(gear=each("new", "")))
        for each, label in widgets.KINDS.items()
        if each in LISTS[kind].types
    ]
    return [
        button([icon("plus"), h.span(".sr-only")[_("Type in:"), " "], label], form)
        for label, form in things or [forms[kind]]
    ]


def _entries(screen: Lists, held: list[Listed]) -> Node:
    found = [each for each in held if matches(screen.search, each.name)]
    found.sort(key=lambda each: alphabetical(each.name))
    more = len(found) - _SHOWN
    clear = Play(Unlist(screen.kind), toast=True)
    return [
        (len(held) > 8 or screen.search) and search_field(_("Find by name"), screen, "search"),
        h.ul(".ns-lines")[[_entry(screen.kind, each) for each in found[:_SHOWN]]],
        not found and note(_("Nothing matches that search.")),
        more > 0 and note(_("The search finds the other {count}.").format(count=more)),
        len(held) > 1
        and not screen.search
        and button([icon("trash-2"), _("Empty this list")], clear, "danger"),
    ]


def _entry(kind: Kind, entry: Listed) -> Node:
    words = shortened(lists.in_words(entry), _WORDS_SHOWN)
    remove = Play(Unlist(kind, entry.id), toast=True)
    return h.li[
        h.span[h.strong[entry.name], small_print(words)],
        icon_button(icon("pencil"), _("Edit {name}").format(name=entry.name), _form(entry)),
        icon_button(icon("x"), _("Remove {name}").format(name=entry.name), remove),
    ]


def _form(entry: Listed) -> Screen:
    match entry:
        case Trick():
            return trick_form("", entry, "edit")
        case Profession():
            return ProfessionForm(
                was=entry.id, name=entry.name, trait=entry.trait, effects=entry.effects
            )
        case Disease():
            return ListedDisease(was=entry.id)
    return ListedGear(was=entry.id)
