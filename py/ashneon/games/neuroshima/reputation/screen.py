"""A card's reputation, region by region, and its two tests."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.text import alphabetical
from ashneon.core.words import _
from ashneon.games.neuroshima.character.addresses import CardScreen
from ashneon.games.neuroshima.character.entries import xp_label
from ashneon.games.neuroshima.checks import form_widgets
from ashneon.games.neuroshima.checks.dice_widgets import ready_tray, result_working, rolled_dice
from ashneon.games.neuroshima.checks.entries import successes_label
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.reputation import standing
from ashneon.games.neuroshima.reputation.addresses import Reputation
from ashneon.games.neuroshima.reputation.entries import TESTS, ReputationTested
from ashneon.games.neuroshima.reputation.moves import RaiseReputation, RollReputation, SetReputation
from ashneon.games.neuroshima.rules import reputation as rules
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, tile
from ashneon.kit.fields import Choice, select, stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, verdict
from ashneon.play.cards.widgets import card_strip


@draws(Reputation)
def draw(asked: Reputation, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, asked.card)
    region = asked.region if asked.region in rules.REGIONS else _usual_region(card)
    screen = replace(asked, region=region)
    fresh = form_widgets.with_choice(screen)
    regions = sorted(
        (Choice(key, _(name)) for key, name in rules.REGIONS.items()),
        key=lambda choice: alphabetical(choice.label),
    )
    tests = (
        Option(_(name), replace(fresh, test=test), test == asked.test)
        for test, name in TESTS.items()
    )
    known = [
        tile(_(rules.REGIONS[key]), points, replace(fresh, region=key), chosen=key == region)
        for key, points in standing.known_in(card)
    ]
    body = [
        card_strip(scene.table.cards, card.id, lambda other: replace(fresh, card=other)),
        select(_("Region"), fresh, "region", regions),
        h.div(".stack")[
            h.div(".ns-segments")[chips(_("Kind of test"), tests)],
            _tray(scene, card, screen),
            h.small(".dim")[_sum(card, screen)],
        ],
        section(_(rules.REGIONS[region]), _raising(card, region)),
        known and section(_("Known in"), h.div(".tiles")[known]),
    ]
    actions = form_widgets.roll_bar(screen, _roll)
    back = CardScreen(card=card.id)
    return Page(_("Reputation"), body, name_of(card), actions, "cards", back)


def _usual_region(card: Card) -> str:
    best = (region for region, _points in standing.known_in(card))
    return next(best, rules.home_region(card.origin) or next(iter(rules.REGIONS)))


def _roll(screen: Reputation) -> Play:
    move = RollReputation(screen.card, screen.test, screen.region, screen.faces)
    return Play(move, replace(screen, result=0, faces=()))


def _tray(scene: Scene[Table], card: Card, screen: Reputation) -> Node:
    tested = scene.shown(ReputationTested)
    if tested is None:
        check = standing.check(card, screen.test, screen.region, scene.table.rulings)
        return ready_tray(check, screen.faces)
    result = tested.working()
    said = verdict(*tested.verdict(), successes_label(result.successes))
    return tray(_("Dice tray"), screen.result, rolled_dice(result), said, result_working(result))


def _sum(card: Card, screen: Reputation) -> str:
    if screen.test == "fame":
        words = _("Very hard Character, with fame {fame} as the ability. A region at 20 gives 1.")
    else:
        words = _("Region {region} + fame {fame} + gear {gear}")
    return words.format(
        region=card.reputation.get(screen.region, 0),
        fame=standing.fame(card),
        gear=queries.reputation(card.equipment),
    )


def _raising(card: Card, region: str) -> Node:
    awarded, bought = standing.gained(card)
    limits = _(
        "This session: {gained} of {most} points, {awarded} of {award} from the GM. You have {xp}."
    )
    buy = _("Buy a point: {price}").format(price=xp_label(rules.REPUTATION_PRICE))
    points = SetReputation(card.id, region, card.reputation.get(region, 0))
    free = _("Free to edit, as when copying from paper")
    return [
        h.div(".cluster")[
            button(
                _("The GM awards a point"), Play(RaiseReputation(card.id, region, True), toast=True)
            ),
            button(buy, Play(RaiseReputation(card.id, region), toast=True)),
        ],
        note(
            limits.format(
                gained=awarded + bought,
                most=rules.GAINED_PER_SESSION,
                awarded=awarded,
                award=rules.AWARDED_PER_SESSION,
                xp=xp_label(ledger.balance(card)),
            )
        ),
        stepper(_("Points"), points, "points", rules.REPUTATIONS, hint=free),
    ]
