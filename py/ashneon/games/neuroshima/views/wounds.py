"""A card's wounds and standing penalties, with the pain test and treatment."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima import setups, sheet
from ashneon.games.neuroshima.entries import Tested, WoundChanged
from ashneon.games.neuroshima.moves.wounds import (
    AddPenalty,
    AddWound,
    RemovePenalty,
    RemoveWound,
    Rest,
    RollPain,
    RollTreatment,
    treatment_obstacle,
)
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.wounds import (
    FAILED_TREATMENT,
    FULLY_TREATED,
    GRADES,
    PLACES,
    REST_PER_DAY,
    TREATED_BY,
    relief,
)
from ashneon.games.neuroshima.screens import DAYS, Cards, PainTest, PenaltyForm, Treatment, Wounds
from ashneon.games.neuroshima.table import PENALTIES, Card, Penalty, Table, Wound
from ashneon.games.neuroshima.views import choices
from ashneon.games.neuroshima.views.dice import ready_tray, rolled_tray
from ashneon.games.neuroshima.views.parts import danger_note, toggled, wounds_label
from ashneon.games.neuroshima.views.tray import context
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, icon, icon_button
from ashneon.kit.fields import form, stepper, text_field
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.kit.roster import card_strip


def wounds_page(scene: Scene[Table], screen: Wounds) -> Page:
    table, card = scene.table, find(scene.table.cards, screen.card)
    tested, change = scene.shown(Tested), scene.shown(WoundChanged)
    outcome = change is not None and h.p(".ns-outcome")[change.wording().headline]
    fresh = replace(screen, result=0)
    add = button([icon("plus"), _("Armour or another penalty")], PenaltyForm(card=card.id))
    penalties = [_penalty(card, penalty) for penalty in card.penalties]
    body = [
        card_strip(table.cards, card.id, lambda other: Wounds(card=other)),
        tested is not None and rolled_tray(tested.roll, screen.result, outcome),
        danger_note(card),
        bool(card.wounds)
        and section(
            wounds_label(card),
            h.ul(".ns-lines")[[_wound(table, card, wound) for wound in card.wounds]],
            _rest(fresh, alone=len(table.cards) == 1),
        ),
        section(_("New wound"), _new_wound(fresh)),
        section(_("Standing penalties"), penalties and h.ul(".ns-lines")[penalties], add),
    ]
    if GRADES[screen.grade].pain_test:
        test = PainTest(card=card.id, grade=screen.grade, place=screen.place)
        hurt = button(_("Add with a pain test"), test, "primary")
    else:
        hurt = button(_("Add the wound"), AddWound(card.id, screen.grade, screen.place), "primary")
    return Page(_("Wounds"), body, name_of(card), hurt, tab="cards", back=Cards(card=card.id))


def _wound(table: Table, card: Card, wound: Wound) -> Node:
    label = sheet.wound_label(wound.grade, wound.place)
    history = [
        wound.treated and _("treated by {percent}%").format(percent=wound.treated),
        wound.failures and _("failed tries: {count}").format(count=wound.failures),
    ]
    # First aid is the last resort: it takes off less, and only once.
    method = "treating_wounds"
    if not wound.treated and not any(method in each.abilities for each in table.cards):
        method = "first_aid"
    medic = max(table.cards, key=lambda each: (sheet.level(each, method), each is card))
    treat = Treatment(card=medic.id, stat=method, patient=card.id, wound=wound.id)
    return h.li[
        h.b(".ns-percent")[f"{wound.penalty}%"],
        h.span[label, h.small[" ", " · ".join(fact for fact in history if fact)]],
        wound.treated < FULLY_TREATED
        and button([_("Treat"), h.span(".sr-only")[" ", label]], treat),
        icon_button(
            icon("x"), _("Remove {name}").format(name=label), RemoveWound(card.id, wound.id)
        ),
    ]


def _rest(screen: Wounds, *, alone: bool) -> Node:
    hint = _("Each takes {percent}% off every wound").format(percent=REST_PER_DAY)
    return [
        stepper(_("Days of rest"), screen, "days", DAYS, hint=hint),
        h.div(".cluster")[
            button([icon("tent"), _("Rest")], Rest(screen.card, screen.days)),
            not alone and button(_("The whole party rests"), Rest(days=screen.days)),
        ],
    ]


def _new_wound(screen: Wounds) -> Node:
    grades = (
        Option(
            [
                _(severity.name),
                " ",
                h.small[
                    " / ".join(f"{each}%" for each in sorted({severity.passed, severity.failed}))
                ],
            ],
            replace(screen, grade=grade),
            grade == screen.grade,
        )
        for grade, severity in GRADES.items()
    )
    places = (
        Option(_(name), replace(screen, place=place), place == screen.place)
        for place, name in PLACES.items()
    )
    return [
        h.div(".ns-grid")[chips(_("How bad"), grades)],
        h.div(".ns-grid.ns-places")[chips(_("Where"), places)],
    ]


def _penalty(card: Card, penalty: Penalty) -> Node:
    scope = ", ".join(map(sheet.label, penalty.attributes)) or _("All tests")
    remove = _("Remove {name}").format(name=penalty.name)
    return h.li[
        h.b(".ns-percent")[f"{penalty.percent}%"],
        h.span[penalty.name, h.small[" ", scope]],
        icon_button(icon("x"), remove, RemovePenalty(card.id, penalty.id)),
    ]


def _fixed_test(side: PainTest | Treatment, setup: setups.Setup) -> Node:
    """A test whose ability and difficulty the rules have already set."""
    return [
        ready_tray(setup.check, side.faces),
        choices.burden_chips(side, setup),
        choices.circumstances(side),
    ]


def pain_page(scene: Scene[Table], screen: PainTest) -> Page:
    setup, severity = setups.pain_test(scene.table, screen), GRADES[screen.grade]
    known = AddWound(screen.card, screen.grade, screen.place)
    body = [
        h.p(".lead")[
            sheet.wound_label(screen.grade, screen.place), " · ", choices.subject_label(setup)
        ],
        _fixed_test(screen, setup),
        section(
            _("Already rolled?"),
            h.div(".cluster")[
                button([_("Passed"), f": {severity.passed}%"], replace(known, passed=True)),
                button([_("Failed"), f": {severity.failed}%"], known),
            ],
        ),
    ]
    back = Wounds(card=screen.card, grade=screen.grade, place=screen.place)
    actions = choices.roll_bar(screen, RollPain)
    return Page(_("Pain test"), body, context(setup), actions, tab="cards", back=back)


def treatment_page(scene: Scene[Table], screen: Treatment) -> Page:
    table = scene.table
    patient, setup = find(table.cards, screen.patient), setups.treatment(table, screen)
    wound, method = find(patient.wounds, screen.wound), setups.method(screen)
    methods = (
        Option(
            sheet.label(each) + (f" {sheet.level(setup.card, each)}" if setup.card else ""),
            replace(screen, stat=each),
            each == method,
        )
        for each in TREATED_BY
    )
    stakes = _("Success takes off {relief}%. Failure adds {harm}% and makes the next try harder.")
    obstacle = treatment_obstacle(wound, method)
    elsewhere = button(_("No card"), replace(screen, card=""))
    body = [
        card_strip(table.cards, screen.card, lambda medic: replace(screen, card=medic), elsewhere),
        not setup.card and choices.typed_levels(screen),
        h.div(".ns-segments")[chips(_("Method"), methods)],
        note(str(obstacle), warning=True)
        if obstacle
        else note(stakes.format(relief=relief(method, wound.treated), harm=FAILED_TREATMENT)),
        _fixed_test(screen, setup),
    ]
    whose = f"{name_of(patient)} · {sheet.wound_label(wound.grade, wound.place)} {wound.penalty}%"
    actions = choices.roll_bar(screen, RollTreatment)
    return Page(
        _("Who treats it?"), body, whose, actions, tab="cards", back=Wounds(card=patient.id)
    )


def penalty_page(scene: Scene[Table], screen: PenaltyForm) -> Page:
    card = find(scene.table.cards, screen.card)
    scopes = [Option(_("All tests"), replace(screen, attributes=()), not screen.attributes)]
    scopes += [
        Option(
            _(name),
            replace(screen, attributes=toggled(screen.attributes, attribute)),
            attribute in screen.attributes,
        )
        for attribute, name in ATTRIBUTES.items()
    ]
    body = [
        form(
            AddPenalty(screen),
            text_field(_("Cause"), screen, "name", example=_("Armour, hunger, a heavy load…")),
            stepper(_("Per cent"), screen, "percent", PENALTIES, step=5),
        ),
        section(_("Applies to"), chips(_("Applies to"), scopes)),
    ]
    add = button(_("Add the penalty"), AddPenalty(screen), "primary")
    return Page(_("Standing penalty"), body, name_of(card), add, "cards", Wounds(card=card.id))
