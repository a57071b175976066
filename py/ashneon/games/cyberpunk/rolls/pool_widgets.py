"""Building a pool and throwing it, with the app's dice or one's own."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from ashneon.core.log import Tone
from ashneon.core.moves import Action
from ashneon.core.text import percent
from ashneon.core.words import _, ngettext
from ashneon.games.cyberpunk.model.card import LEVELS, Card
from ashneon.games.cyberpunk.model.ruleset import Trait
from ashneon.games.cyberpunk.model.rulings import RULINGS
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import COUNT, EXTRA, Recipe, Throw, difficulty_words
from ashneon.games.cyberpunk.model.traits import NO_SKILL, Kind
from ashneon.games.cyberpunk.rolls.addresses import PoolScreen
from ashneon.games.cyberpunk.rolls.choices import BOTCH, read_faces
from ashneon.games.cyberpunk.rolls.dice_widgets import (
    die,
    penalty_field,
    pool_dice,
    pool_limit,
    thrown_dice,
    unbroken,
)
from ashneon.games.cyberpunk.rules.health import STABILISES
from ashneon.games.cyberpunk.rules.odds import botch_chance, success_chance
from ashneon.games.cyberpunk.rules.pool import POOL
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, icon, icon_button, switch
from ashneon.kit.fields import Choice, select, stepper
from ashneon.kit.markup import Markup, Node
from ashneon.kit.tray import keypad, tray, verdict, working
from ashneon.play.fight.call_widgets import Call, result_to_call

# The highest number on the keys for a called result, by the pool's size. Any more are typed in.
FEWEST_CALLS, MOST_CALLS = 9, 21


def level_choices(card: Card, kind: Kind, traits: Iterable[Trait]) -> list[Choice]:
    levels, lowest = card.levels(kind), LEVELS[kind].low
    return [Choice(trait.key, f"{trait.label} {levels.get(trait.key, lowest)}") for trait in traits]


def skill_words(table: Table, card: Card | None, skill: str) -> str:
    name = table.rules.name_of("skills", skill)
    return f"{name} {card.level('skills', skill)}" if card and skill != NO_SKILL else name


def attribute_field(
    table: Table, card: Card, screen: PoolScreen, skill: str, side: str = ""
) -> Markup:
    """`side` is the prefix of the screen's fields for this pool."""
    field = f"{side}attribute"
    shown = replace(
        screen.fresh(), **{field: table.rules.attribute_for(skill, getattr(screen, field))}
    )
    return select(_("Attribute"), shown, field, level_choices(card, "attributes", table.attributes))


def skill_field(table: Table, card: Card, screen: PoolScreen, side: str = "") -> Markup:
    skills = [Choice("", _("No skill")), *level_choices(card, "skills", table.skills)]
    return select(_("Skill"), screen.fresh(), f"{side}skill", skills)


def size_fields(
    table: Table, card: Card | None, recipe: Recipe, screen: PoolScreen, side: str = ""
) -> Node:
    screen = screen.fresh()
    keeping = getattr(screen, f"{side}keep_sixes")
    return [
        stepper(_("Extra dice"), screen, f"{side}extra", EXTRA)
        if card
        else stepper(_("Dice in the pool"), screen, f"{side}dice", POOL),
        pool_limit(recipe),
        table.rulings.rerolls_can_hurt
        and switch(
            _("Reroll sixes"),
            not keeping,
            replace(screen, **{f"{side}keep_sixes": not keeping}),
            _("At this table a rerolled 1 counts toward a botch."),
        ),
    ]


def count_fields(recipe: Recipe, screen: PoolScreen, side: str = "") -> Node:
    screen = screen.fresh()
    hint = _("{faces}, with rerolls").format(faces=RULINGS["success"].answer(recipe.success))
    return [
        stepper(_("Successes"), screen, f"{side}successes", COUNT, hint=hint),
        stepper(_("Ones"), screen, f"{side}ones", COUNT),
    ]


def face_keys(action: Callable[[int], Action], success: int = STABILISES) -> Markup:
    keys = [((die(face, success), h.span(".sr-only")[face]), action(face)) for face in range(1, 7)]
    return keypad(_("The face you rolled"), keys)


def calls(recipe: Recipe, take: Callable[[int], Action]) -> list[Call]:
    """What a player may call out of that pool."""
    highest = max(FEWEST_CALLS, min(MOST_CALLS, recipe.dice * 3 // 4))
    keys = [Call(str(n), take(n), str(n) if n <= FEWEST_CALLS else "") for n in range(highest + 1)]
    return [*keys, Call(_("Botch"), take(BOTCH), "b")] if recipe.botch != "none" else keys


def _working(recipe: Recipe, difficulty: int) -> Node:
    return working(unbroken(f"{recipe.working()} · {difficulty_words(difficulty)}"))


def throw_to_call(throw: Throw) -> Markup:
    if throw.pool.botched:
        return result_to_call(_("Botch"), throw.tally(), "bad")
    return result_to_call(throw.successes, throw.tally())


def entered_dice(recipe: Recipe, screen: PoolScreen) -> Markup:
    faces = [int(face) for face in screen.faces] if screen.mine == "faces" else []
    pool = read_faces(recipe, screen.faces) if faces else None
    rerolls = (*pool.rerolls, *[0] * pool.sixes_left) if pool else ()
    return pool_dice(recipe, faces[: recipe.dice], rerolls)


def waiting_tray(recipe: Recipe, screen: PoolScreen, difficulty: int) -> Markup:
    """Before the roll: the pool and its odds, and real dice as they are entered."""
    chance = percent(success_chance(recipe.dice, difficulty, recipe.ruling))
    botch = _("to succeed · {chance} to botch").format(
        chance=percent(botch_chance(recipe.dice, recipe.ruling))
    )
    return tray(
        _("Dice tray"),
        0,
        entered_dice(recipe, screen),
        verdict(chance, "plain", botch),
        _working(recipe, difficulty),
    )


def rolled_tray(throw: Throw, result: int, difficulty: int, judged: tuple[str, Tone]) -> Markup:
    """A roll whose penalty was just noted does not tumble again."""
    return tray(
        _("Dice tray"),
        0 if throw.penalty else result,
        thrown_dice(throw),
        verdict(*judged, throw.tally()),
        _working(throw.recipe, difficulty),
        penalty_field(throw),
    )


def real_dice(recipe: Recipe, screen: PoolScreen) -> Node:
    if not screen.mine:
        return None
    ways = [
        Option(_("Each face"), replace(screen.fresh(), mine="faces"), screen.mine == "faces"),
        Option(
            _("Just the counts"), replace(screen.fresh(), mine="counts"), screen.mine == "counts"
        ),
    ]
    if screen.mine == "counts":
        return h.div(".stack")[chips(_("My dice"), ways), count_fields(recipe, screen)]

    def key(face: int) -> Action:
        more = replace(screen, result=0, faces=f"{screen.faces}{face}")
        pool = read_faces(recipe, more.faces)
        return more.roll() if pool and not pool.sixes_left else more

    if len(screen.faces) >= recipe.dice:
        prompt = _("Roll each six again, and tap what it shows.")
    else:
        prompt = _("Tap what die {number} of {count} shows.").format(
            number=len(screen.faces) + 1, count=recipe.dice
        )
    back = replace(screen, faces=screen.faces[:-1])
    return h.div(".stack")[
        face_keys(key, recipe.success),
        h.p(".dim", aria_live="polite")[prompt],
        chips(_("My dice"), ways, icon_button(icon("delete"), _("Take back the last die"), back)),
    ]


def roll_buttons(recipe: Recipe, screen: PoolScreen) -> Node:
    if not screen.mine:
        label = ngettext("Roll {count} die", "Roll {count} dice", recipe.dice)
        return [
            button(_("My dice"), replace(screen.fresh(), mine="faces")),
            button(label.format(count=recipe.dice), screen.roll(), "primary", key="r"),
        ]
    return [
        button(_("The app’s dice"), replace(screen.fresh(), mine="")),
        screen.mine == "counts" and button(_("Count it"), screen.roll(), "primary", key="r"),
    ]
