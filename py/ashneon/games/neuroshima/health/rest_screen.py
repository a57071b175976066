"""Days of rest, with what they will use up."""

from collections.abc import Sequence

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.character.addresses import Party
from ashneon.games.neuroshima.gear import descriptions
from ashneon.games.neuroshima.gear.addresses import GearList
from ashneon.games.neuroshima.health.addresses import RestScreen
from ashneon.games.neuroshima.health.rest import AfterRest, rested
from ashneon.games.neuroshima.health.rest_moves import Rest
from ashneon.games.neuroshima.health.rest_widgets import rest_report
from ashneon.games.neuroshima.health.wounds import DAYS, total_penalty
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import SIDES
from ashneon.games.neuroshima.rules.disease import STAGES
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.kit.tray import keypad

# No stage worsens on it, so a forecast counts every die that may be needed.
_HARMLESS_FACE = 1


@draws(RestScreen)
def draw(screen: RestScreen, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, screen.card) if screen.card else None
    back = GearList(card=card.id) if card else Party()
    fresh = replace(screen, result=0, faces=())
    if report := rest_report(scene):
        again = [button(_("Rest again"), fresh), button(_("Done"), back, "primary")]
        return Page(_("A rest"), report, actions=again, tab="cards", back=back)
    move = Rest("" if screen.party else screen.card, screen.days)
    resting = move.resting(scene.table)
    results, asked = _forecast(resting, screen.days, screen.faces)
    who = (
        card is not None
        and not card.gm
        and (
            Option(name_of(card), replace(fresh, party=False), not screen.party),
            Option(_("The whole party"), replace(fresh, party=True), screen.party),
        )
    )
    nothing = _("A rest would change nothing: no wounds, daily supplies or disease.")
    body = [
        who and len(scene.table.party) > 1 and h.div(".ns-segments")[chips(_("Who rests"), who)],
        stepper(_("Days of rest"), fresh, "days", DAYS),
        section(
            _("What it will do"),
            h.ul(".ns-report")[list(map(_outlook, resting, results))] if resting else note(nothing),
        ),
    ]
    actions = _actions(screen, move, asked)
    return Page(_("A rest"), body, actions=actions, tab="cards", back=back)


def _forecast(
    cards: Sequence[Card], days: int, faces: Sequence[int]
) -> tuple[list[AfterRest], list[str]]:
    """The cards after the rest, and what each of its dice is for."""
    asked: list[str] = []

    def roll(card: Card, disease: Disease, day: int) -> int:
        words = _("{name}, {disease}, day {day}: worse on {face} or more")
        worse = STAGES[disease.stage].worsens_from
        asked.append(words.format(name=name_of(card), disease=disease.name, day=day, face=worse))
        return faces[len(asked) - 1] if len(asked) <= len(faces) else _HARMLESS_FACE

    return [rested(card, days, roll) for card in cards], asked


def _outlook(card: Card, after: AfterRest) -> Node:
    wounds = _("Wounds {before}% → {after}%")
    lines: list[Node] = [
        bool(card.wounds)
        and h.small[wounds.format(before=total_penalty(card), after=total_penalty(after.card))],
        [h.small(class_=None if use.left else "bad")[use.forecast, " "] for use in after.uses],
    ]
    for course in after.courses:
        rolled = _("days with no dose, and a die for each: {days}").format(days=len(course.faces))
        lines.append(
            h.small[f"{course.name}: {rolled if course.faces else course.wording().verdict}"]
        )
    return h.li[h.strong[name_of(card)], " ", lines]


def _actions(screen: RestScreen, move: Rest, asked: Sequence[str]) -> Node:
    faces = screen.faces[: len(asked)] if screen.real_dice else ()
    then = replace(screen, faces=(), real_dice=False)
    label = [icon("tent"), _("Rest for {days}").format(days=descriptions.days_label(move.days))]
    rest = button(label, Play(replace(move, faces=faces), then), "primary")
    if not (asked and screen.real_dice):
        return [bool(asked) and button(_("My dice"), replace(screen, real_dice=True)), rest]
    entered = ", ".join(map(str, faces))
    step_back = (
        button([icon("delete"), _("Erase a die")], replace(screen, faces=faces[:-1]))
        if faces
        else button(_("Hide the keys"), then)
    )
    if len(faces) == len(asked):
        return [h.p(".ns-prompt")[_("Your dice: {faces}").format(faces=entered)], step_back, rest]
    keys = ((face, replace(screen, faces=(*faces, face))) for face in range(1, SIDES + 1))
    prompt = h.p(".ns-prompt", aria_live="polite")[dotted(entered, asked[len(faces)])]
    return [prompt, keypad(_("The faces of your dice"), keys), step_back]
