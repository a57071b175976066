"""The table's own weapons, armour, items, tricks, professions and diseases."""

from ashneon.core.model import Name
from ashneon.core.text import alphabetical, matches, shortened
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import lists
from ashneon.games.neuroshima.model.card import Trick
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.lists import LISTS, Kind, Listed
from ashneon.games.neuroshima.model.table import Profession, Table
from ashneon.games.neuroshima.moves.lists import Unlist
from ashneon.games.neuroshima.screens.widgets import gear
from ashneon.games.neuroshima.screens.widgets.tricks import trick_form
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import Option, button, chips, icon, icon_button, small_print
from ashneon.kit.fields import search_field
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import empty, note
from ashneon.kit.markup import Node

# A long list is slow to draw, and the search finds the rest.
_SHOWN = 30
_WORDS_SHOWN = 160


class Lists(GameScreen[Table], tag="lists"):
    kind: Kind = "weapons"
    search: Name = ""

    def draw(self, scene: Scene[Table]) -> Page:
        kinds = []
        for kind, listing in LISTS.items():
            count = len(lists.entries(scene.table, kind))
            label: Node = [_(listing.title), bool(count) and f" {count}"]
            kinds.append(Option(label, Lists(kind=kind), kind == self.kind))
        held = lists.entries(scene.table, self.kind)
        advice = _("What is here is offered to every card, and goes with the table’s link.")
        body = [
            h.div(".ns-grid.ns-places")[chips(_("The table’s lists"), kinds)],
            h.div(".cluster")[_new_buttons(self.kind)],
            _entries(self, held) if held else empty(icon("library"), _("Nothing yet"), advice),
        ]
        paste = button(_("Paste from a spreadsheet"), screens.ListPaste(kind=self.kind), "primary")
        return Page(_("The table’s lists"), body, actions=paste, tab="table")


def _new_buttons(kind: Kind) -> Node:
    forms: dict[Kind, tuple[str, Screen]] = {
        "tricks": (_("Trick"), screens.TrickForm()),
        "professions": (_("Profession"), screens.ProfessionForm()),
        "diseases": (_("Disease"), screens.ListedDisease()),
    }
    things: list[tuple[str, Screen]] = [
        (_(label), screens.ListedGear(thing=each("new", "")))
        for each, label in gear.KINDS.items()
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
            return screens.ProfessionForm(was=entry.id, name=entry.name, trait=entry.trait)
        case Disease():
            return screens.ListedDisease(was=entry.id)
    return screens.ListedGear(was=entry.id)
