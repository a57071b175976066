"""Building a pool and throwing it, with the app's dice or one's own."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from ashneon.core.log import Tone
from ashneon.core.moves import Action
from ashneon.core.text import percent
from ashneon.core.words import _, ngettext
from ashneon.games.cyberpunk.card import LEVELS, Card
from ashneon.games.cyberpunk.moves.base import Move
from ashneon.games.cyberpunk.moves.rolls import Hand
from ashneon.games.cyberpunk.pools import attribute_for, read_faces
from ashneon.games.cyberpunk.rules.odds import botch_chance, success_chance
from ashneon.games.cyberpunk.rules.pool import POOL
from ashneon.games.cyberpunk.screens import Rolling
from ashneon.games.cyberpunk.table import Table, Trait
from ashneon.games.cyberpunk.throws import COUNT, EXTRA, Recipe, Throw, difficulty_words
from ashneon.games.cyberpunk.traits import Kind
from ashneon.games.cyberpunk.views.dice import (
    die,
    fallen,
    handful,
    penalty_field,
    pool_limit,
    unbroken,
)
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, icon, icon_button, switch
from ashneon.kit.fields import Choice, select, stepper
from ashneon.kit.markup import Markup, Node
from ashneon.kit.tray import keypad, tray, verdict, working


def fresh(hand: Hand) -> Hand:
    """For controls that change the pool: the last roll no longer belongs to it."""
    return replace(hand, result=0, faces="")


def level_choices(card: Card, kind: Kind, traits: Iterable[Trait]) -> list[Choice]:
    levels, lowest = card.levels(kind), LEVELS[kind].low
    return [Choice(trait.key, f"{trait.label} {levels.get(trait.key, lowest)}") for trait in traits]


def attribute_field(table: Table, card: Card, hand: Rolling, skill: str, side: str = "") -> Markup:
    """`side` is the prefix of the screen's fields for this pool."""
    field = f"{side}attribute"
    shown = replace(fresh(hand), **{field: attribute_for(table, getattr(hand, field), skill)})
    return select(_("Attribute"), shown, field, level_choices(card, "attributes", table.attributes))


def size_fields(
    table: Table, card: Card | None, recipe: Recipe, hand: Rolling, side: str = ""
) -> Node:
    hand = fresh(hand)
    keeping = getattr(hand, f"{side}keep_sixes")
    rerolling_can_hurt = table.rulings.ones_count and table.rulings.sixes != "never"
    return [
        stepper(_("Extra dice"), hand, f"{side}extra", EXTRA)
        if card
        else stepper(_("Dice in the pool"), hand, f"{side}dice", POOL),
        pool_limit(recipe),
        rerolling_can_hurt
        and switch(
            _("Reroll sixes"),
            not keeping,
            replace(hand, **{f"{side}keep_sixes": not keeping}),
            _("At this table a rerolled 1 counts toward a botch."),
        ),
    ]


def count_fields(hand: Rolling, side: str = "") -> Node:
    hand = fresh(hand)
    return [
        stepper(_("Successes"), hand, f"{side}successes", COUNT, hint=_("5s and 6s, with rerolls")),
        stepper(_("Ones"), hand, f"{side}ones", COUNT),
    ]


def face_keys(action: Callable[[int], Action]) -> Markup:
    keys = [((die(face), h.span(".sr-only")[face]), action(face)) for face in range(1, 7)]
    return keypad(_("The face you rolled"), keys)


def _working(recipe: Recipe, difficulty: int) -> Node:
    return working(unbroken(f"{recipe.working()} · {difficulty_words(difficulty)}"))


def waiting_felt(recipe: Recipe, hand: Rolling, difficulty: int) -> Markup:
    """Before the roll: the pool and its odds, and real dice as they are entered."""
    faces = [int(face) for face in hand.faces] if hand.mine == "faces" else []
    pool = read_faces(recipe, hand.faces) if faces else None
    rerolls = (*pool.rerolls, *[0] * pool.sixes_left) if pool else ()
    chance = percent(success_chance(recipe.dice, difficulty, recipe.ruling))
    botch = _("to succeed · {chance} to botch").format(
        chance=percent(botch_chance(recipe.dice, recipe.ruling))
    )
    return tray(
        _("Dice tray"),
        0,
        handful(recipe, faces[: recipe.dice], rerolls),
        verdict(chance, "plain", botch),
        _working(recipe, difficulty),
    )


def rolled_felt(throw: Throw, result: int, difficulty: int, judged: tuple[str, Tone]) -> Markup:
    """A roll whose penalty was just noted does not tumble again."""
    return tray(
        _("Dice tray"),
        0 if throw.penalty else result,
        fallen(throw),
        verdict(*judged, throw.tally()),
        _working(throw.recipe, difficulty),
        penalty_field(throw),
    )


def my_dice(recipe: Recipe, hand: Hand, roll: Callable[[Hand], Move]) -> Node:
    if not hand.mine:
        return None
    ways = [
        Option(_("Each face"), replace(fresh(hand), mine="faces"), hand.mine == "faces"),
        Option(_("Just the counts"), replace(fresh(hand), mine="counts"), hand.mine == "counts"),
    ]
    if hand.mine == "counts":
        return h.div(".stack")[chips(_("My dice"), ways), count_fields(hand)]

    def key(face: int) -> Action:
        more = replace(hand, result=0, faces=f"{hand.faces}{face}")
        pool = read_faces(recipe, more.faces)
        return roll(more) if pool and not pool.sixes_left else more

    if len(hand.faces) >= recipe.dice:
        prompt = _("Roll each six again, and tap what it shows.")
    else:
        prompt = _("Tap what die {number} of {count} shows.").format(
            number=len(hand.faces) + 1, count=recipe.dice
        )
    back = replace(hand, faces=hand.faces[:-1])
    return h.div(".stack")[
        face_keys(key),
        h.p(".dim", aria_live="polite")[prompt],
        chips(_("My dice"), ways, icon_button(icon("delete"), _("Take back the last die"), back)),
    ]


def roll_buttons(recipe: Recipe, hand: Hand, roll: Callable[[Hand], Move]) -> Node:
    if not hand.mine:
        label = ngettext("Roll {count} die", "Roll {count} dice", recipe.dice)
        return [
            button(_("My dice"), replace(fresh(hand), mine="faces")),
            button(label.format(count=recipe.dice), roll(hand), "primary", key="r"),
        ]
    return [
        button(_("The app's dice"), replace(fresh(hand), mine="")),
        hand.mine == "counts" and button(_("Count it"), roll(hand), "primary", key="r"),
    ]
