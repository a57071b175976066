"""The fields of a disease."""

from collections.abc import Iterable

from msgspec.structs import replace

from ashneon.core.words import _
from ashneon.games.neuroshima.character.edits import full_words
from ashneon.games.neuroshima.effects.form_widgets import effect_line, next_effect
from ashneon.games.neuroshima.health.addresses import DiseaseDraft
from ashneon.games.neuroshima.model.card import OwnAbility
from ashneon.games.neuroshima.model.disease import (
    MAX_SYMPTOMS,
    Disease,
)
from ashneon.games.neuroshima.rules.disease import STAGES
from ashneon.kit import tags as h
from ashneon.kit.controls import small_print
from ashneon.kit.fields import Choice, select, text_area, text_field
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


def disease_fields(screen: DiseaseDraft, own: Iterable[OwnAbility], *extra: Node) -> Node:
    disease = screen.disease or Disease("new", "")
    screen = replace(screen, disease=disease)
    lines = []
    for place, each in enumerate(disease.symptoms):
        fewer = replace(disease, symptoms=disease.symptoms[:place] + disease.symptoms[place + 1 :])
        stage = small_print(_(STAGES[each.stage].name))
        lines.append(effect_line(each.effect, replace(screen, disease=fewer), stage))
    stages = (Choice(key, _(phase.name)) for key, phase in STAGES.items())
    added = replace(screen, disease=screen.whole())
    more = [
        select(_("Stage"), screen, "stage", stages),
        next_effect(screen, screen.next, added, own, harmful=True),
    ]
    return [
        h.div(".stack")[
            text_field(_("Its name"), screen, "disease.name"),
            text_field(_("Its medicine"), screen, "disease.medicine"),
            extra,
        ],
        section(
            _("Effects by stage"),
            lines and h.ul(".ns-lines")[lines],
            more if len(lines) < MAX_SYMPTOMS else note(full_words(MAX_SYMPTOMS)),
        ),
        text_area(_("Description"), screen, "disease.note"),
    ]
