"""What differs between two copies of a card, with a choice for each part."""

from ashneon.app.commands.receiving import Choose
from ashneon.core.model import name_of
from ashneon.core.words import N_, _
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, chips
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.storage.merge import BOTH, MINE, THEIRS, Comparison, Difference, Question

ORIGINS = {
    "mine": N_("changed here"),
    "theirs": N_("changed there"),
    "both": N_("changed on both"),
    "unknown": N_("differs"),
}


def comparison(compared: Comparison) -> Node:
    is_card = not hasattr(compared.merged, "cards")
    title = name_of(compared.merged) if is_card else _("The table")
    sides = {difference.changed_by for difference in compared.differences}
    both_changed = "both" in sides or {"mine", "theirs"} <= sides
    fate = [
        Option(_("Update my card"), Choose(compared.key, THEIRS), not compared.keeps_both),
        Option(_("Keep both cards"), Choose(compared.key, BOTH), compared.keeps_both),
    ]
    return h.section(class_="panel stack", aria_label=title)[
        h.h2[title],
        both_changed and note(_("Both copies have changed. Choose part by part."), warning=True),
        is_card and chips(_("What to do with the card"), fate),
        not compared.keeps_both and [_difference(each) for each in compared.differences],
        [note(warning, warning=True) for warning in compared.warnings],
    ]


def _difference(difference: Difference) -> Node:
    part, mine, theirs, changed_by, question, clashes = difference
    here, there = part.facts(mine), part.facts(theirs)
    rows = [
        h.tr[h.th(scope="row")[label], h.td[here.get(label) or "—"], h.td[there.get(label) or "—"]]
        for label in {**here, **there}
        if here.get(label) != there.get(label)
    ]
    heads = (_("Mine"), _("Theirs") if question else _("Merged"))
    return h.div(class_="difference", role="group", aria_label=_(part.label))[
        h.header[
            h.h3[_(part.label)],
            question
            and h.span(class_="badge bad" if changed_by == "both" else "badge dim")[
                _(ORIGINS[changed_by])
            ],
        ],
        rows
        and h.table(".figures")[
            h.thead[h.tr[h.td, [h.th(scope="col")[head] for head in heads]]], h.tbody[rows]
        ],
        question and _choice(_(part.label), question, _("Keep mine"), _("Take theirs")),
        [
            [
                note(clash.problem, warning=True),
                clash.mine != clash.theirs
                and _choice(
                    clash.problem,
                    asked,
                    _("Mine: {value}").format(value=clash.mine),
                    _("Theirs: {value}").format(value=clash.theirs),
                ),
            ]
            for clash, asked in clashes
        ],
    ]


def _choice(label: str, question: Question, mine: str, theirs: str) -> Node:
    key, takes_theirs = question
    return chips(
        label,
        [
            Option(mine, Choose(key, MINE), not takes_theirs),
            Option(theirs, Choose(key, THEIRS), takes_theirs),
        ],
    )
