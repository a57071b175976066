"""A card's diseases: the stage of each, and its medicine."""

from ashneon.core.model import NAME_LENGTH, find, name_of
from ashneon.core.text import percent
from ashneon.core.words import _
from ashneon.games.neuroshima.character.addresses import CardScreen
from ashneon.games.neuroshima.gear import descriptions
from ashneon.games.neuroshima.gear.catalogue import diseases_on_offer
from ashneon.games.neuroshima.gear.queries import same_name
from ashneon.games.neuroshima.health.addresses import DiseaseForm, Diseases, RestScreen
from ashneon.games.neuroshima.health.disease_moves import (
    RemoveDisease,
    SetDaysAtStage,
    SetDoses,
    SetStage,
)
from ashneon.games.neuroshima.health.diseases import course, doses
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.disease import DAYS, DOSES, STAGES, worsening_chance
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, icon_button, row, tile
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.play.cards.widgets import card_strip


@draws(Diseases)
def draw(screen: Diseases, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, screen.card)
    advice = _("A disease that you add here takes its doses in a rest, and weighs on your rolls.")
    body = [
        card_strip(scene.table.cards, card.id, lambda other: Diseases(card=other)),
        [_disease(card, each) for each in card.diseases] or h.p(".lead")[advice],
        section(_("Add a disease"), h.div(".rows")[_offers(scene.table, card)]),
    ]
    rest = button([icon("tent"), _("Rest")], RestScreen(card=card.id), "primary")
    back = CardScreen(card=card.id)
    return Page(_("Disease"), body, name_of(card), bool(card.diseases) and rest, "cards", back)


def _disease(card: Card, disease: Disease) -> Node:
    stages = [
        tile(
            _(phase.name),
            descriptions.symptoms_at(disease, stage),
            SetStage(card.id, disease.id, stage),
            chosen=stage == disease.stage,
        )
        for stage, phase in STAGES.items()
    ]
    held = SetDoses(card.id, disease.id, doses(card.equipment, disease))
    days = SetDaysAtStage(card.id, disease.id, course(disease).days_here)
    edit = DiseaseForm(card=card.id, was=disease.id)
    remove = Play(RemoveDisease(card.id, disease.id), toast=True)
    return section(
        disease.name,
        disease.note and h.p(".prose")[disease.note],
        h.div(".ns-stages", role="group", aria_label=_("Stage"))[stages],
        note(_prognosis(disease), warning=not held.doses),
        stepper(_("Doses"), held, "doses", DOSES, hint=disease.medicine, amount=True),
        STAGES[disease.stage].doses > 1 and stepper(_("Days at this stage"), days, "days", DAYS),
        aside=h.span(".cluster.ns-tools")[
            icon_button(icon("pencil"), _("Edit {name}").format(name=disease.name), edit),
            icon_button(icon("trash-2"), _("Remove {name}").format(name=disease.name), remove),
        ],
    )


def _prognosis(disease: Disease) -> str:
    if disease.stage == "terminal":
        return _("Dying. Only a doctor can help, as the GM decides.")
    if STAGES[disease.stage].doses > 1:
        cure = _("Two doses a day take a day off this stage; one only holds it.")
    else:
        first = disease.stage == "first"
        cure = _("One dose ends these symptoms.") if first else _("A dose a day keeps it away.")
    risk = _("A day without has a {chance} chance of making it worse.")
    return f"{cure} {risk.format(chance=percent(worsening_chance(disease.stage)))}"


def _offers(table: Table, card: Card) -> Node:
    def form(disease: Disease) -> "DiseaseForm":
        return DiseaseForm(card=card.id, disease=disease)

    # A disease that the card names in its own words starts the form.
    words = "" if card.diseases else card.disease
    fits = len(words) <= NAME_LENGTH and "\n" not in words
    own = Disease("new", words) if fits else Disease("new", "", note=words)
    return [
        row(icon("pencil"), _("Type one in"), own.name, form(own)),
        [
            row(icon("pill"), each.name, each.medicine, form(each))
            for each in diseases_on_offer(table)
            if not any(same_name(each.name, had.name) for had in card.diseases)
        ],
    ]
