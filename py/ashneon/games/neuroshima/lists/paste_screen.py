"""Pasting one of the table's lists, with a preview of how each row is read."""

from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _, ngettext
from ashneon.games.neuroshima.gear.queries import plain_name
from ashneon.games.neuroshima.lists import kinds
from ashneon.games.neuroshima.lists.addresses import ListPaste, Lists
from ashneon.games.neuroshima.lists.entries import entries_label
from ashneon.games.neuroshima.lists.kinds import LISTS, Kind, Listed
from ashneon.games.neuroshima.lists.moves import MAX_PASTE, PasteList
from ashneon.games.neuroshima.lists.pasting.columns import COLUMNS
from ashneon.games.neuroshima.lists.pasting.paste import read_paste
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, small_print
from ashneon.kit.fields import text_area
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node

_SHOWN = 50
# Each is a heading and rows, split at " | ".
EXAMPLES: dict[Kind, str] = {
    "weapons": N_(
        "Name; Type; Damage; Calibre; Capacity; Price | Pipe gun; pistol; light; 9 mm; 1; 15"
        " | Crowbar; melee; 2/2/3; ; ; 6"
    ),
    "armour": N_("Name; Torso; Arms; Durability; Penalty | Tyre coat; 2; 1; 3; 20%"),
    "items": N_("Name; Type; Price; Weight | Tent; ; 12; 2.5 kg | .22; ammunition; 1; 4 g"),
    "tricks": N_(
        "Name; Requirements; Effect | Snap shot; Agility 12, Pistols 3 or Bow 3; Draws for free"
    ),
    "professions": N_("Name; Trait | Courier; Knows the back roads"),
    "diseases": N_(
        "Name; Medicine; First symptoms; Acute stage"
        " | Rust cough; Pine syrup; Build −1; Build −3, All tests 20%"
    ),
}


@draws(ListPaste)
def draw(screen: ListPaste, scene: Scene[Table]) -> Page:
    example = _(EXAMPLES[screen.kind]).replace(" | ", "\n")
    label, back = _("Rows with their headings"), Lists(kind=screen.kind)
    box = text_area(label, screen, "text", limit=MAX_PASTE, example=example, live=True)
    preview: Node = None
    save: Node = None
    if screen.text.strip():
        try:
            preview, save = _preview(scene.table, screen)
        except Refusal as fault:
            preview = h.p(".note.warning", role="alert")[str(fault)]
    body = [h.div(".ns-paste")[box], preview, _headings(screen.kind)]
    return Page(
        _(LISTS[screen.kind].title), body, _("Paste from a spreadsheet"), save, "table", back
    )


def _preview(table: Table, screen: ListPaste) -> tuple[Node, Node]:
    entries, problems, remarks = read_paste(screen.kind, screen.text)
    known = kinds.by_name(table, screen.kind)
    changes = kinds.with_entries(table, screen.kind, entries) != table
    rows = [_entry(each, known.get(plain_name(each.name))) for each in entries[:_SHOWN]]
    unclear = ngettext("{count} row is left out", "{count} rows are left out", len(problems))
    unclear = unclear.format(count=len(problems))
    preview = [
        problems and section(unclear, h.ul(".remarks")[[h.li[each] for each in problems[:_SHOWN]]]),
        _first_of(problems),
        [note(remark) for remark in remarks],
        not changes and note(_("There is nothing new here.")),
        rows and section(entries_label(len(entries)), h.ul(".ns-lines")[rows]),
        _first_of(entries),
    ]
    words = _("Save {entries}").format(entries=entries_label(len(entries)))
    label = h.span(".ns-two-lines")[words, small_print(problems and unclear)]
    move = Play(PasteList(screen.kind, screen.text), Lists(kind=screen.kind), toast=True)
    return preview, changes and button(label, move, "primary")


def _first_of(items: list[str] | list[Listed]) -> Node:
    return len(items) > _SHOWN and note(_("The first {count} are shown.").format(count=_SHOWN))


def _entry(entry: Listed, old: Listed | None) -> Node:
    badge: Node = None
    if old:
        same = kinds.with_key(entry, old.id) == old
        badge = [" ", h.span(".badge")[_("no change") if same else _("replaces yours")]]
    return h.li[h.span[h.strong[entry.name], badge, small_print(kinds.in_words(entry))]]


def _headings(kind: Kind) -> Node:
    labels = " · ".join(_(column.label) for key, column in COLUMNS[kind].items() if key != "name")
    advice = _(
        "Copy the cells with their headings, in Polish or English. Beside “Name”, these are known:"
    )
    return h.div(".stack.dim")[h.p[advice], h.small[labels]]
