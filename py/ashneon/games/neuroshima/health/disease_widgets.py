"""The fields of a disease."""

from collections.abc import Iterable

from msgspec.structs import replace

from ashneon.core.text import alphabetical
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.gear.descriptions import symptom_label
from ashneon.games.neuroshima.health.addresses import DiseaseDraft
from ashneon.games.neuroshima.model.card import OwnAbility
from ashneon.games.neuroshima.model.disease import (
    MAX_SYMPTOMS,
    SYMPTOM_PERCENTS,
    SYMPTOM_POINTS,
    Symptom,
)
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, PACK_OF
from ashneon.games.neuroshima.rules.disease import STAGES
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, icon_button, small_print
from ashneon.kit.fields import Choice, select, stepper, text_area, text_field
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


def disease_fields(screen: DiseaseDraft, own: Iterable[OwnAbility], *extra: Node) -> Node:
    disease, symptom = screen.disease or screen.whole(), screen.next or Symptom("first")
    screen = replace(screen, disease=disease, next=symptom)
    lines = []
    for place, each in enumerate(disease.symptoms):
        fewer = replace(disease, symptoms=disease.symptoms[:place] + disease.symptoms[place + 1 :])
        label, stage = symptom_label(each), _(STAGES[each.stage].name)
        remove = _("Remove {name}").format(name=f"{stage}: {label}")
        button_ = icon_button(icon("x"), remove, replace(screen, disease=fewer))
        lines.append(h.li[h.span[label, small_print(stage)], button_])
    full = _("This list is full: it holds at most {limit}.").format(limit=MAX_SYMPTOMS)
    return [
        h.div(".stack")[
            text_field(_("Its name"), screen, "disease.name"),
            text_field(_("Its medicine"), screen, "disease.medicine"),
            extra,
        ],
        section(
            _("Penalties by stage"),
            lines and h.ul(".ns-lines")[lines],
            _next_penalty(screen, symptom, own) if len(lines) < MAX_SYMPTOMS else note(full),
        ),
        text_area(_("Description"), screen, "disease.note"),
    ]


def _next_penalty(screen: DiseaseDraft, symptom: Symptom, own: Iterable[OwnAbility]) -> Node:
    stages = (Choice(key, _(phase.name)) for key, phase in STAGES.items())
    abilities = (
        Choice(name, stats.label(name)) for name in (*PACK_OF, *(each.name for each in own))
    )
    subjects = [
        Choice("", _("All tests")),
        *(Choice(key, _(name)) for key, name in ATTRIBUTES.items()),
        *sorted(abilities, key=lambda choice: alphabetical(choice.label)),
    ]
    whole = screen.whole()
    added = replace(screen, disease=whole, next=Symptom(symptom.stage))
    return h.div(".panel.stack")[
        select(_("Stage"), screen, "next.stage", stages),
        select(_("Applies to"), screen, "next.stat", subjects),
        symptom.stat in ATTRIBUTES
        and stepper(_("Points off it"), screen, "next.points", SYMPTOM_POINTS),
        stepper(_("Per cent"), screen, "next.percent", SYMPTOM_PERCENTS, step=10),
        button([icon("plus"), _("Add the penalty")], added),
    ]
