"""Fear, fatigue, and going without food, water or sleep."""

from msgspec.structs import replace

from ashneon.core.log import worded
from ashneon.core.model import find, name_of
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.checks import form_widgets
from ashneon.games.neuroshima.checks.dice_widgets import ready_tray, rolled_tray
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.checks.penalties import attribute_now
from ashneon.games.neuroshima.effects.widgets import status_list
from ashneon.games.neuroshima.health import nerves
from ashneon.games.neuroshima.health.addresses import Nerves, Wounds
from ashneon.games.neuroshima.health.nerves_moves import Undergo
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import nerves as rules
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.rules.ladder import ladder
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.fields import Choice, select, stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.play.cards.widgets import card_strip

_FRIGHTS: dict[rules.Fright, str] = {
    "unease": N_("Unease"),
    "fear": N_("Fear"),
    "terror": N_("Terror"),
}
_ENDS: dict[nerves.Cause, str] = {
    "fear": N_("An hour’s rest takes 10% off."),
    "fatigue": N_("An hour’s rest takes 10% off."),
    "hunger": N_("A day with food and water ends it."),
    "sleepless": N_("Sleep ends it."),
    "cowed": N_("It ends on dealing damage, or with the fight."),
}


@draws(Nerves)
def draw(screen: Nerves, scene: Scene[Table]) -> Page:
    table, trial = scene.table, screen.trial
    card, fresh = find(table.cards, screen.card), replace(screen, result=0, faces=())
    setup = nerves.test_of(table.rulings, card, trial, screen.choice())
    causes = (
        Choice(cause, _(name))
        for cause, name in nerves.CAUSES.items()
        if cause != "cowed" or table.rulings.facing
    )
    tested = scene.shown(Tested)
    failed, passed = (nerves.status_after(card, trial, each).change for each in (False, True))
    stakes = _("On all tests: {failed}% after a failure, {passed}% after a pass.")
    first = _("The first time takes no test: {failed}% on all tests.")
    body = [
        card_strip(table.cards, card.id, lambda other: replace(fresh, card=other, left_out=())),
        select(_("Cause"), fresh, "trial.cause", causes),
        _particulars(table, fresh),
        rolled_tray(
            tested.roll, screen.result, h.p(".ns-outcome")[worded(scene.result[0]).headline]
        )
        if tested
        else setup and ready_tray(setup.check, screen.faces),
        not tested
        and note(
            [
                (stakes if setup else first).format(failed=failed, passed=passed),
                " ",
                _(_ENDS[trial.cause]),
            ]
        ),
        setup and [form_widgets.penalty_chips(fresh, setup), form_widgets.circumstances(fresh)],
        status_list(table, card),
    ]

    def undergo(side: Nerves) -> Play:
        return Play(Undergo(side.choice(), trial), replace(side, faces=(), left_out=()), not setup)

    if setup:
        actions = form_widgets.roll_bar(screen, undergo, check=setup.check)
    else:
        actions = button(_("Give the status"), undergo(fresh), "primary")
    context = setup and f"{name_of(card)} · {form_widgets.subject_label(setup)}"
    back = Wounds(card=card.id)
    return Page(_("Nerves and fatigue"), body, context or name_of(card), actions, "cards", back)


def _particulars(table: Table, screen: Nerves) -> Node:
    trial = screen.trial

    def facing(foe: Card) -> Option:
        build, character = attribute_now(foe, "build"), attribute_now(foe, "character")
        against = replace(trial, build=build, character=character)
        return Option(name_of(foe), replace(screen, trial=against), against == trial)

    match trial.cause:
        case "fear":
            frights = (
                Option(
                    f"{_(name)} {rules.FRIGHTS[key]}%",
                    replace(screen, trial=replace(trial, fright=key)),
                    key == trial.fright,
                )
                for key, name in _FRIGHTS.items()
            )
            steps = (Choice(each.value, each.label) for each in ladder(table.rulings.master_steps))
            return [
                h.div(".ns-segments")[chips(_("How bad"), frights)],
                select(_("Difficulty"), screen, "difficulty", steps),
            ]
        case "fatigue":
            return stepper(_("A day’s hard work"), screen, "trial.work", rules.WORKS, step=10)
        case "cowed":
            return [
                bool(table.enemies) and chips(_("Enemies"), map(facing, table.enemies), strip=True),
                stepper(_("The foe’s Build"), screen, "trial.build", ATTRIBUTE_LEVELS),
                stepper(_("The foe’s Character"), screen, "trial.character", ATTRIBUTE_LEVELS),
            ]
    return None
