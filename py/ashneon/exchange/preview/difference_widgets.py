"""What a merge will change, drawn from its result, and the conflicts in it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ashneon.core.model import lookup, name_of
from ashneon.core.text import dotted, plain, signed
from ashneon.core.words import N_, _, ngettext
from ashneon.exchange.merge.marks import NAME
from ashneon.exchange.merge.shapes import amounts_in, whole_shape
from ashneon.exchange.merge.tables import (
    ANSWERS,
    ASKED_ONE_BY_ONE,
    EVERY_CONFLICT,
    TABLE,
    Question,
    holder_in,
)
from ashneon.exchange.preview.commands import Choose
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, chips, switch
from ashneon.kit.layout import facts, folded, note
from ashneon.kit.markup import Node
from ashneon.kit.sharing import Part, numbered, text_part
from ashneon.storage.backup import Sent
from ashneon.storage.loading import sharing_of
from ashneon.storage.merging import Merge
from ashneon.storage.repair import amount_name

# Wording a conflict merges its card twice more. The rest follow the answer for all.
MAX_CONFLICTS = 40

# A value longer than this would be a tower of single words in a third of a phone's width.
NARROW_LENGTH = 40
ABSENT = "—"
# A lone card's changes are folded once they are more than this.
OPEN_ROWS = 4

Row = tuple[str, str, str]


class Heads(NamedTuple):
    """For the two sides, and for what only one of them has."""

    one: str
    other: str
    only_one: str
    only_other: str


CHANGE = Heads(N_("Now"), N_("Will be"), N_("Will be removed"), N_("Will be added"))
CONFLICT = Heads(N_("Mine"), N_("Theirs"), N_("Only in mine"), N_("Only in theirs"))


def differences(merge: Merge, sent: Sent, choices: dict[str, str], news: str = "") -> Node:
    """`news` says what it brings beside the merge."""
    before, after = merge.before.table.cards, merge.after.table.cards
    added = ", ".join(name_of(card) for card in after if not lookup(before, card.id))
    removed = ", ".join(name_of(card) for card in before if not lookup(after, card.id))
    shown = merge.conflicts[:MAX_CONFLICTS]
    cards = {card.id: name_of(card) for card in (*sent.save.table.cards, *before, *after)}
    holders = {NAME: _("The table’s name"), TABLE: _("The table")} | cards
    revivals = [each for each in merge.questions if each.topic == "revival"]
    if not (
        merge.changes_something
        or shown
        or any(merge.warnings.values())
        or "both" in choices.values()
    ):
        return [note(news or _("There is nothing new here.")), _revivals(revivals, cards)]
    return [
        bool(merge.obstacle) and h.p(".note.warning", role="alert")[str(merge.obstacle)],
        _all_conflicts(merge.conflicts, choices),
        added and note(_("New here: {names}").format(names=added)),
        removed and note(_("Will be deleted: {names}").format(names=removed), warning=True),
        _log(merge),
        news and note(news),
        [
            _holder(merge, key, title, [each for each in shown if each.holder == key], choices)
            for key, title in holders.items()
        ],
        _revivals(revivals, cards),
    ]


def _all_conflicts(conflicts: Sequence[Question], choices: dict[str, str]) -> Node:
    if not conflicts:
        return None
    warning = ngettext(
        "{count} conflict needs your choice. Unless you change it, the marked answer applies.",
        "{count} conflicts need your choice. Unless you change them, the marked answers apply.",
        len(conflicts),
    )
    usual = [each for each in conflicts if each.topic not in ASKED_ONE_BY_ONE]
    answered = tuple(each.key for each in usual if each.key in choices)
    options = [
        Option(
            label,
            Choose(EVERY_CONFLICT, side, answered),
            all(each.answer == side for each in usual),
        )
        for side, label in (("mine", _("All mine")), ("theirs", _("All theirs")))
    ]
    unshown = _("The first {count} are shown. The rest follow this choice.")
    return [
        note(warning.format(count=len(conflicts)), warning=True),
        len(usual) > 1 and chips(_("Every conflict"), options),
        len(conflicts) > MAX_CONFLICTS and note(unshown.format(count=MAX_CONFLICTS)),
    ]


def _log(merge: Merge) -> Node:
    gained, lost = merge.log.balance()
    more = ngettext("The log gains {count} line.", "The log gains {count} lines.", gained)
    fewer = ngettext("The log loses {count} line.", "The log loses {count} lines.", lost)
    return [
        bool(gained) and note(more.format(count=gained)),
        bool(lost) and note(fewer.format(count=lost), warning=True),
    ]


def _revivals(questions: Iterable[Question], names: dict[str, str]) -> Node:
    return [
        switch(
            _("Bring back {name}").format(name=names[each.holder]),
            each.answer == "theirs",
            Choose(each.key, "mine" if each.answer == "theirs" else "theirs"),
            _("This card was deleted here, and stays deleted unless you bring it back."),
        )
        for each in questions
    ]


def _holder(
    merge: Merge, key: str, title: str, conflicts: list[Question], choices: dict[str, str]
) -> Node:
    before, after = (holder_in(save.copy, key) for save in (merge.before, merge.after))
    parts = _parts(merge.before.game, key)
    changes = _differing(parts, before, after) if before and after else []
    both = choices.get(key) == "both"
    if not (changes or conflicts or both or merge.warnings.get(key)):
        return None
    fate = [
        Option(_("Update my card"), Choose(key, "theirs"), not both),
        Option(_("Keep both cards"), Choose(key, "both"), both),
    ]
    is_alone = sum(card not in merge.before.table.cards for card in merge.after.table.cards) <= 1
    can_split = before and after and key not in (NAME, TABLE) and merge.alternative
    return h.section(class_="panel stack", aria_label=title)[
        h.h2[title],
        [note(warning, warning=True) for warning in merge.warnings.get(key, ())],
        [_conflict(merge, each, parts) for each in conflicts],
        bool(changes or can_split)
        and folded(
            ", ".join(_(part.label) for part, _rows in changes) or _("The card"),
            [
                _group(_(part.label), None, _table(_(part.label), CHANGE, rows))
                for part, rows in changes
            ],
            bool(can_split) and chips(_("What to do with the card"), fate),
            opened=key in choices or (is_alone and sum(len(r) for _p, r in changes) <= OPEN_ROWS),
        ),
    ]


def _conflict(merge: Merge, question: Question, parts: Sequence[Part[Any]]) -> Node:
    answers = {"mine": _("Keep mine"), "theirs": _("Take theirs")}
    body: Node
    if question.topic == "deleted_here":
        label, body = _("The card"), h.p[_("You deleted this card, and they have changed it.")]
        answers = {"mine": _("Leave it deleted"), "theirs": _("Bring it back")}
    elif question.topic == "deleted_there":
        label, body = _("The card"), h.p[_("They deleted this card, and you have changed it.")]
        answers = {"mine": _("Keep it"), "theirs": _("Delete it")}
    elif question.topic == "twice":
        label = _("Was it one event?")
        body = [h.p[_("Both copies made the same change.")], facts(_alike(merge, question))]
        answers = {"both": _("No, count both"), "mine": _("Yes, count it once")}
    elif question.topic == "totals":
        label, body = _totals(merge, question)
        answers["both"] = _("Count both")
    elif sides := question.rewording:
        labels = (_(part.label) for part in parts if sides.field in part.fields)
        label = next(labels, _("A detail"))
        body = _table(label, CONFLICT, [(label, sides.mine, sides.theirs)])
        answers["both"] = _("Keep both")
    else:
        assert merge.alternative is not None
        mine, theirs = (merge.alternative(question, side) for side in ("mine", "theirs"))
        worded = _differing(parts, mine, theirs)
        label = _(worded[0][0].label) if worded else _("A detail")
        body = _table(label, CONFLICT, [row for _part, rows in worded for row in rows])
        if question.topic == "notes":
            answers["both"] = _("Keep both")
    options = [
        Option(text, Choose(question.key, side), side == question.answer)
        for side, text in answers.items()
    ]
    return _group(label, h.span(".badge.bad")[_("conflict")], [body, chips(label, options)])


def _alike(merge: Merge, question: Question) -> list[tuple[str, str]]:
    """Each amount that both copies changed alike, with its card's name if that is another."""
    lines = []
    for holder, overlap in question.overlaps:
        assert overlap.found is not None
        card = holder != question.holder and lookup(merge.before.table.cards, holder)
        lines.append((dotted(card and name_of(card), amount_name(overlap.found)), overlap.mine.by))
    return list(numbered((name, signed(by)) for name, by in lines).items())


def _totals(merge: Merge, question: Question) -> tuple[str, Node]:
    """What the amount would be with each answer."""
    assert merge.alternative is not None
    overlap = question.overlaps[0][1]
    assert overlap.found is not None
    cells = []
    for answer in ANSWERS:
        holder = merge.alternative(question, answer)
        found = amounts_in(whole_shape(holder), holder).get(overlap.path)
        cells.append(h.td[plain(found.value if found else 0)])
    head = h.tr[[h.th(scope="col")[text] for text in (_("Mine"), _("Theirs"), _("Both"))]]
    return amount_name(overlap.found), h.table(".figures")[h.thead[head], h.tbody[h.tr[cells]]]


def changes_in(merge: Merge) -> Node:
    """Only what it changes, with nothing to choose."""
    before, after = merge.before, merge.after
    added = ", ".join(
        name_of(card) for card in after.table.cards if not lookup(before.table.cards, card.id)
    )
    holders = {NAME: _("The table’s name"), TABLE: _("The table")}
    holders |= {card.id: name_of(card) for card in before.table.cards}
    pairs = (
        (key, title, holder_in(before.copy, key), holder_in(after.copy, key))
        for key, title in holders.items()
    )
    return [
        bool(merge.obstacle) and note(str(merge.obstacle), warning=True),
        added and note(_("New here: {names}").format(names=added)),
        [
            _group(dotted(title, _(part.label)), None, _table(_(part.label), CHANGE, rows))
            for key, title, old, new in pairs
            if new
            for part, rows in _differing(_parts(before.game, key), old, new)
        ],
    ]


def rows_between(game: str, key: str, one: object, other: object) -> list[Row]:
    return [row for _part, rows in _differing(_parts(game, key), one, other) for row in rows]


def _parts(game: str, key: str) -> Sequence[Part[Any]]:
    sharing = sharing_of(game)
    if key == NAME:
        return [text_part(N_("Table name"), "name")]
    return sharing.table_parts if key == TABLE else sharing.card_parts


def _differing(
    parts: Sequence[Part[Any]], one: object, other: object
) -> list[tuple[Part[Any], list[Row]]]:
    return [
        (part, _rows(part, one, other))
        for part in parts
        if any(getattr(one, field) != getattr(other, field) for field in part.fields)
    ]


def _rows(part: Part[Any], one: object, other: object) -> list[Row]:
    first, second = part.facts(one), part.facts(other)
    rows = ((key, first.get(key) or ABSENT, second.get(key) or ABSENT) for key in first | second)
    return [(key, *_what_differs(one, other)) for key, one, other in rows if one != other]


def _what_differs(one: str, other: str) -> tuple[str, str]:
    """Two long values without the lines, and then the pieces of a line, that they share."""
    for gap in ("\n", " · ", ", "):
        if ABSENT in (one, other) or max(len(one), len(other)) <= NARROW_LENGTH:
            break
        first, second = Counter(one.split(gap)), Counter(other.split(gap))
        if first != second:
            one, other = (
                gap.join(own.elements()) or ABSENT for own in (first - second, second - first)
            )
    return one, other


def _group(label: str, badge: Node, body: Node) -> Node:
    return h.div(class_="difference conflict" if badge else "difference")[
        h.header[h.h3[label], badge], body
    ]


def _table(title: str, heads: Heads, rows: list[Row]) -> Node:
    """A lone row that the title already names gets the whole width."""
    if not rows:
        return h.p(".dim")[_("The difference is in the order, or in a detail not shown here.")]
    named = [row[0] for row in rows] != [title]
    lists = []
    for head, has, lacks in ((heads.only_one, 1, 2), (heads.only_other, 2, 1)):
        alone = {row[0]: row[has] for row in rows if row[lacks] == ABSENT}
        if named and any(len(value) > NARROW_LENGTH for value in alone.values()):
            lists.append(h.div(".one-sided")[h.p[h.strong[_(head)]], facts(alone.items())])
            rows = [row for row in rows if row[0] not in alone]
    return [bool(rows) and _side_by_side(heads, rows, named), lists]


def _side_by_side(heads: Heads, rows: list[Row], named: bool) -> Node:
    head = h.tr[named and h.td, [h.th(scope="col")[_(head)] for head in heads[:2]]]
    body = [
        h.tr[named and h.th(scope="row")[label], h.td[one], h.td[other]]
        for label, one, other in rows
    ]
    return h.table(".figures")[h.thead[head], h.tbody[body]]
