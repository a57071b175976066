"""What a card can buy, what that does to its odds, and its ledger."""

from ashneon.core.model import LINE_LENGTH
from ashneon.core.moves import Action
from ashneon.core.text import percent
from ashneon.core.words import N_, _, pgettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.addresses import AbilityForm
from ashneon.games.neuroshima.character.entries import xp_label
from ashneon.games.neuroshima.character.widgets import current, no_cards
from ashneon.games.neuroshima.creation.addresses import Guide
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.addresses import Awards, Experience, ExperiencePart
from ashneon.games.neuroshima.experience.ledger_widgets import debt_note, ledger_table
from ashneon.games.neuroshima.experience.moves import BuyLevel, BuyTrick
from ashneon.games.neuroshima.model.card import Card, Trick
from ashneon.games.neuroshima.model.table import Rulings, Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.check import Check
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.odds import chance
from ashneon.games.neuroshima.rules.prices import TRICK_PRICE, ability_price
from ashneon.games.neuroshima.tricks.widgets import confirmation, stat_choices, table_tricks
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.fields import select, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import cached, empty, note, section
from ashneon.kit.markup import Node
from ashneon.play.cards.widgets import card_strip

PARTS: dict[ExperiencePart, str] = {
    "levels": N_("Raise"),
    "new": N_("Learn"),
    "tricks": N_("Tricks"),
    "ledger": N_("Ledger"),
}


@draws(Experience)
def draw(screen: Experience, scene: Scene[Table]) -> Page:
    table, card = scene.table, current(scene, screen.card)
    if card is None:
        advice = _("Experience is awarded to cards, and spent on them.")
        return Page(_("Experience"), no_cards(icon("trending-up"), advice), tab="experience")
    strip = card_strip(table.cards, card.id, lambda other: Experience(card=other, part=screen.part))
    if card.creation:
        resume = button(_("Continue creating"), Guide(card=card.id), "primary")
        advice = _("Finish creating this character first.")
        body = [strip, empty(icon("signpost"), _("Not finished yet"), advice, resume)]
        return Page(_("Experience"), body, tab="experience")
    parts = (
        Option(_(label), Experience(card=card.id, part=part), part == screen.part)
        for part, label in PARTS.items()
    )
    match screen.part:
        case "levels":
            content = _levels(card, table.rulings)
        case "new":
            content = _new_ability(card, table.rulings, screen)
        case "tricks":
            content = _tricks(table, card, screen)
        case "ledger":
            content = ledger_table(card)
    actions = [button(_("Record an award"), Awards(only=card.id), "primary")]
    if screen.part == "new":
        learn = _buying(BuyLevel(card.id, screen.stat, screen.story))
        actions = [button(_("Learn the ability"), learn, "primary")]
    elif len(table.party) > 1 and not (scene.mine or card.gm):
        actions = [
            button(_("Record an award"), Awards(only=card.id)),
            button(_("End the session"), Awards(), "primary"),
        ]
    blocks = [
        strip,
        _balance(card),
        debt_note(card),
        h.div(".ns-segments")[chips(_("What to buy"), parts)],
        content,
    ]
    return Page(_("Experience"), blocks, actions=actions, tab="experience")


def _balance(card: Card) -> Node:
    session = ledger.session(card)
    when = _("After game session {number}") if session else _("Before the first game session")
    return h.div(".ns-summary.ns-balance")[
        h.h2[xp_label(ledger.balance(card))],
        h.p[when.format(number=session), " · ", _("{xp} XP in all").format(xp=ledger.earned(card))],
    ]


def _levels(card: Card, rulings: Rulings) -> Node:
    trained = [each for attribute in ATTRIBUTES for each in stats.trained(card, attribute)]

    def rows(names: list[str]) -> Node:
        offers = ledger.offers(card, names, rulings)
        return h.ul(".ns-lines")[[_offer(card, rulings, offer) for offer in offers]]

    return [
        note(_("The percentages are the chance of a Normal test, now and after.")),
        trained and section(_("Abilities"), rows(trained)),
        section(pgettext("Neuroshima", "Attributes"), rows(list(ATTRIBUTES))),
    ]


def _offer(card: Card, rulings: Rulings, offer: ledger.Offer, story: str = "") -> Node:
    attribute = stats.level(card, stats.attribute_of(card, offer.stat))
    now = Check(attribute, None, Difficulty.NORMAL, untrained_penalty=rulings.untrained_penalty)
    if offer.stat in ATTRIBUTES:
        after = now._replace(attribute=offer.level)
    else:
        now, after = now._replace(ability=offer.level - 1), now._replace(ability=offer.level)
    move = BuyLevel(card.id, offer.stat, story)
    return _offer_row(move, offer.level, offer.price, (now, after), str(offer.obstacle or ""))


@cached
def _offer_row(
    move: BuyLevel, level: int, price: int, checks: tuple[Check, Check], why: str
) -> Node:
    name = stats.label(move.stat)
    if not price:
        return h.li[h.span[h.strong[f"{name} {level - 1}"], h.small[why]]]
    odds = " → ".join(percent(chance(check)) for check in checks)
    return h.li[
        h.span[h.strong[name], f" {level - 1} → {level} ", h.small[odds, why and f" · {why}"]],
        _buy(f"{name} {level}", price, _buying(move), possible=not why),
    ]


def _buying(move: BuyLevel) -> Play:
    return Play(move, Experience(card=move.card), toast=True)


def _buy(what: str, price: int, move: Action, *, possible: bool) -> Node:
    """It stays tappable when it is not possible, and the tap says why."""
    label: Node = [h.span(".sr-only")[_("Buy {what}:").format(what=what), " "], xp_label(price)]
    return button(label, move, "primary" if possible else "plain")


def _new_ability(card: Card, rulings: Rulings, screen: Experience) -> Node:
    untrained = stat_choices(card, lambda stat: not stats.level(card, stat))
    chosen = [screen.stat] if screen.stat and screen.stat in dict(untrained) else []
    example = _("Who taught it, where and when")
    return [
        select(_("New ability"), screen, "stat", untrained),
        text_field(_("How it was learned"), screen, "story", limit=LINE_LENGTH, example=example),
        [
            h.ul(".ns-lines")[_offer(card, rulings, offer, screen.story)]
            for offer in ledger.offers(card, chosen, rulings)
        ]
        or note(
            _("A new ability costs {price} XP. Choose one to see its odds.").format(
                price=ability_price(1)
            )
        ),
        button(
            [icon("plus"), _("Own ability or subject")],
            AbilityForm(card=card.id, purpose="buy"),
        ),
    ]


def _tricks(table: Table, card: Card, screen: Experience) -> Node:
    def offer(trick: Trick) -> Node:
        obstacle = ledger.trick_obstacle(card, trick)
        move = Play(BuyTrick(card.id, trick.id, screen.confirmed == trick.id), toast=True)
        # A missing requirement is already marked in the trick's own list.
        why = (
            obstacle is not None
            and obstacle.code != "requirement_missing"
            and h.small[str(obstacle)]
        )
        return [
            confirmation(screen, trick),
            why,
            _buy(trick.name, TRICK_PRICE, move, possible=obstacle is None),
        ]

    return table_tricks(table, card, screen, "buy", offer)
