"""Pasting one of the table's lists, with a preview of how each row is read."""

from collections.abc import Sized

from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.core.text import dotted, shortened
from ashneon.core.words import N_, _, ngettext
from ashneon.games.neuroshima.gear.queries import plain_name
from ashneon.games.neuroshima.lists import kinds
from ashneon.games.neuroshima.lists.addresses import ListPaste, Lists
from ashneon.games.neuroshima.lists.entries import entries_label
from ashneon.games.neuroshima.lists.kinds import LISTS, Kind, Listed
from ashneon.games.neuroshima.lists.moves import MAX_PASTE, PasteList
from ashneon.games.neuroshima.lists.pasting.calibres import decoded
from ashneon.games.neuroshima.lists.pasting.columns import COLUMNS
from ashneon.games.neuroshima.lists.pasting.paste import Paste, read_paste
from ashneon.games.neuroshima.lists.pasting.questions import Question
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, fold, small_print
from ashneon.kit.fields import Choice, file_button, select, text_area, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node

_SHOWN = 50
_LINES_SHOWN = 1_000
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
    example, text = _(EXAMPLES[screen.kind]).replace(" | ", "\n"), screen.text or ""
    label, back = _("Rows with their headings"), Lists(kind=screen.kind)
    box = text_area(
        label, replace(screen, text=text), "text", limit=MAX_PASTE, example=example, live=True
    )
    preview = _advice(screen.kind)
    save: Node = None
    if text.strip():
        try:
            paste = read_paste(screen.kind, text, screen.answers)
            outcome, save = _preview(scene.table, screen, paste)
            preview = [_questions(replace(screen, text=None), paste), outcome]
        except Refusal as fault:
            preview = _warning(fault)
    body = [h.div(".ns-paste")[box], file_button(_("Choose a CSV file")), preview]
    return Page(
        _(LISTS[screen.kind].title), body, _("Paste from a spreadsheet"), save, "table", back
    )


def _warning(fault: Refusal) -> Node:
    return h.p(".note.warning", role="alert")[str(fault)]


def _questions(screen: ListPaste, paste: Paste) -> Node:
    """`screen` is without its text."""
    lists = (Choice(kind, _(listing.title)) for kind, listing in LISTS.items())
    known = [each for each in paste.headings if each.known]
    strange = [each.question for each in paste.headings if not each.known]
    names, unfolded = (
        dotted(*(each.text for each in known)),
        replace(screen, known=not screen.known),
    )
    # Those that keep rows out come before the limit.
    values = (
        paste.values
        if len(paste.values) <= _SHOWN
        else sorted(paste.values, key=lambda each: bool(each.answer))
    )
    return [
        h.div(".ns-meanings")[
            select(_("List"), screen, "kind", lists),
            paste.sheet_type and _asked(screen, paste.sheet_type),
        ],
        strange and section(_("What is in these columns?"), _grid(screen, strange)),
        known and fold(_("Known headings"), shortened(names, 80), screen.known, unfolded),
        screen.known and _grid(screen, [each.question for each in known]),
        values
        and section(_("What do these mean?"), _grid(screen, values[:_SHOWN]), _first_of(values)),
    ]


def _grid(screen: ListPaste, questions: list[Question]) -> Node:
    return h.div(".ns-meanings")[[_asked(screen, each) for each in questions]]


def _asked(screen: ListPaste, question: Question) -> Node:
    key, label, answer, options, hint = question
    earlier = {other: each for other, each in screen.answers.items() if other != key}
    answered, field = replace(screen, answers=earlier | {key: answer}), f"answers.{key}"
    if options:
        control = select(label, answered, field, map(Choice._make, options.items()))
    else:
        control = text_field(label, answered, field, example=_("Read it as…"))
    return h.div(id=f"asked-{key}")[control, small_print(hint)]


def _preview(table: Table, screen: ListPaste, paste: Paste) -> tuple[Node, Node]:
    entries, known = decoded(paste.entries, table), kinds.by_name(table, screen.kind)
    try:
        changes = kinds.with_entries(table, screen.kind, entries) != table
        obstacle: Node = bool(entries) and not changes and note(_("There is nothing new here."))
    except Refusal as fault:
        changes, obstacle = False, _warning(fault)
    rows = [_entry(each, known.get(plain_name(each.name))) for each in entries[:_SHOWN]]
    count = sum(map(len, paste.left_out.values()))
    unclear = ngettext("{count} row is left out", "{count} rows are left out", count).format(
        count=count
    )
    reasons = [
        h.li[f"{shortened(', '.join(lines), _LINES_SHOWN)}: {why}"]
        for why, lines in list(paste.left_out.items())[:_SHOWN]
    ]
    preview = [
        obstacle,
        reasons and section(unclear, h.ul(".remarks")[reasons], _first_of(paste.left_out)),
        [note(remark) for remark in paste.remarks],
        rows and section(entries_label(len(entries)), h.ul(".ns-lines")[rows]),
        _first_of(entries),
    ]
    words = _("Save {entries}").format(entries=entries_label(len(entries)))
    label = h.span(".ns-two-lines")[words, small_print(reasons and unclear)]
    move = PasteList(screen.kind, screen.text or "", screen.answers)
    return preview, changes and button(
        label, Play(move, Lists(kind=screen.kind), toast=True), "primary"
    )


def _first_of(items: Sized) -> Node:
    return len(items) > _SHOWN and note(_("The first {count} are shown.").format(count=_SHOWN))


def _entry(entry: Listed, old: Listed | None) -> Node:
    badge: Node = None
    if old:
        same = kinds.in_place_of(entry, old) == old
        badge = [" ", h.span(".badge")[_("no change") if same else _("replaces yours")]]
    return h.li[h.span[h.strong[entry.name], badge, small_print(kinds.in_words(entry))]]


def _advice(kind: Kind) -> Node:
    labels = " · ".join(_(column.label) for column in COLUMNS[kind].values())
    advice = _("Keep your own headings and codes: the app asks what they mean. It can use these:")
    return h.div(".stack.dim")[h.p[advice], h.small[labels]]
