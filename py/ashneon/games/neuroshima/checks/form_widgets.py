"""What can be chosen before a roll. Every choice clears the last result from the tray."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import TypeVar

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.moves import Action
from ashneon.core.text import signed
from ashneon.core.words import N_, _, pgettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.widgets import current, stat_sections
from ashneon.games.neuroshima.checks import choices
from ashneon.games.neuroshima.checks.addresses import Group, OpposedTest, Side, Tray
from ashneon.games.neuroshima.checks.choices import Goal, Setup
from ashneon.games.neuroshima.checks.dice_widgets import ready_tray
from ashneon.games.neuroshima.checks.penalties import AppliedPenalty, level_now
from ashneon.games.neuroshima.effects.sources import ready_effects
from ashneon.games.neuroshima.lists.paging_widgets import toggled
from ashneon.games.neuroshima.model.card import PENALTIES
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.check import (
    ABILITY_LEVELS,
    ATTRIBUTE_LEVELS,
    DICE,
    SIDES,
    Check,
    dice_to_reroll,
)
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.ladder import ladder as steps
from ashneon.games.neuroshima.rules.odds import chance
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, icon, switch
from ashneon.kit.fields import search_field, stepper
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node
from ashneon.kit.tray import keypad, ladder, rung
from ashneon.play.cards.widgets import card_strip

AnySide = TypeVar("AnySide", bound=Side)

GOALS: dict[Goal, str] = {
    "one": N_("1 success"),
    "two": N_("2 successes"),
    "three": N_("3 successes"),
    "open": N_("Open test"),
}


def with_choice(side: AnySide, **fields: object) -> AnySide:
    return replace(side, result=0, **fields)


def modes(scene: Scene[Table], screen: Tray | OpposedTest | Group) -> Node:
    """The three kinds of test. What is chosen in one is carried over to the next."""
    card = current(scene)
    return _modes(replace(screen, result=0), card.id if card else "", bool(scene.mine))


@cached
def _modes(screen: Tray | OpposedTest | Group, card: str, is_player: bool) -> Node:
    if isinstance(screen, Side):
        own = replace(screen, faces=(), real_dice=False)
    else:
        own = Tray(card=card, stat=screen.stat, difficulty=screen.difficulty, extra=screen.extra)
    fields = own.chosen() | {"combat": screen.combat, "secret": screen.secret}
    stat = own.stat if own.card else Group().stat
    group = Group(
        stat=stat,
        difficulty=own.difficulty,
        extra=own.extra,
        combat=screen.combat,
        secret=screen.secret,
    )
    targets = (
        (_("Test"), replace(Tray(), **fields)),
        (_("Opposed"), replace(OpposedTest(other=Side(ability=2)), **fields)),
        (_("Group"), group),
    )
    options = [
        Option(label, screen if type(to) is type(screen) else to, type(to) is type(screen))
        for label, to in targets
        if not (is_player and to is group)
    ]
    return h.div(".ns-segments")[chips(_("Kind of test"), options)]


def subject_label(setup: Setup) -> str:
    if setup.card is None:
        return _("Typed numbers")
    return f"{stats.label(setup.stat)} {level_now(setup.card, setup.stat)}"


def subject(scene: Scene[Table], side: Side, setup: Setup) -> Node:
    """Who rolls and with what: a way to the picker, or the numbers to type."""
    pick = with_choice(side, picking=True)
    if setup.card:
        label: Node = [
            h.span[stats.label(setup.stat)],
            " ",
            h.b[level_now(setup.card, setup.stat)],
            " ",
            h.span(".ns-who")[f"· {name_of(setup.card)}"],
            icon("chevron-down"),
        ]
        return h.div(".ns-subject")[
            button(label, pick), button(_("No card"), with_choice(side, card=""))
        ]
    card = current(scene)
    return typed_levels(
        side, button(_("Use a card"), replace(pick, card=card.id)) if card else None
    )


def typed_levels(side: Side, *extra: Node) -> Node:
    return h.div(".ns-typed")[
        stepper(
            pgettext("Neuroshima", "Attribute"), with_choice(side), "attribute", ATTRIBUTE_LEVELS
        ),
        stepper(_("Ability"), with_choice(side), "ability", ABILITY_LEVELS),
        extra,
    ]


def _picker(scene: Scene[Table], side: Side) -> Node:
    done = with_choice(side, picking=False, search="", instead="")
    return [
        card_strip(
            scene.table.cards, side.card, lambda card: with_choice(side, card=card, left_out=())
        ),
        search_field(_("Find an ability"), side, "search"),
        stat_sections(
            find(scene.table.cards, side.card), done, everything=True, search=side.search
        ),
    ]


def difficulty_ladder(side: Side, check: Check, odds: Callable[[Check], Fraction] = chance) -> Node:
    return ladder_of(check, lambda step: with_choice(side, difficulty=step), odds)


def ladder_of(
    check: Check, choose: Callable[[Difficulty], Action], odds: Callable[[Check], Fraction] = chance
) -> Node:
    return ladder(
        _("Difficulty"),
        (
            rung(
                step.label,
                odds(check._replace(difficulty=step)),
                choose(step),
                step == check.difficulty,
                signed(step.modifier),
            )
            for step in steps(check.master_steps)
        ),
    )


def penalty_chips(side: Side, setup: Setup) -> Node:
    return factor_chips(setup.penalties, side.left_out, lambda ids: with_choice(side, left_out=ids))


def factor_chips(
    factors: Iterable[AppliedPenalty],
    flipped: tuple[str, ...],
    flipping: Callable[[tuple[str, ...]], Action],
) -> Node:
    """All that bears on this test or could; a tap leaves it out, or switches it on."""
    options = [
        Option(
            h.span(class_=_look(penalty))[penalty.words],
            flipping(toggled(flipped, penalty.id)),
            penalty.counts(flipped),
        )
        for penalty in factors
    ]
    return bool(options) and h.div(".ns-penalties")[chips(_("Penalties in this roll"), options)]


def switch_chips(
    factors: Iterable[AppliedPenalty],
    switched: tuple[str, ...],
    switching: Callable[[tuple[str, ...]], Action],
) -> Node:
    """For a fight, where only what waits for the player's word is a choice."""
    return factor_chips((each for each in factors if each.switch), switched, switching)


def _look(penalty: AppliedPenalty) -> str | None:
    """A switch that is off is not struck out, and what helps is not drawn as a harm."""
    effect, eases = penalty.effect, -penalty.percent
    if effect and effect.kind != "percent":
        eases = -effect.amount if effect.kind == "steps" else effect.amount
    return " ".join(["ns-switch"] * penalty.switch + ["ns-boon"] * (eases >= 0)) or None


@cached
def goal_chips(screen: "Tray | Group") -> Node:
    options = (
        Option(_(label), replace(screen, goal=goal), goal == screen.goal)
        for goal, label in GOALS.items()
    )
    return h.div(".ns-grid")[chips(_("What it takes to pass"), options)]


def circumstances(screen: "Side | Group") -> Node:
    hint, fresh = _("Per cent added to the penalties"), replace(screen, result=0)
    return stepper(_("Circumstances"), fresh, "extra", PENALTIES, step=10, hint=hint)


def conditions(screen: Tray | OpposedTest | Group) -> Node:
    combat = replace(screen, combat=not screen.combat)
    return [
        switch(_("In combat"), screen.combat, combat, _("No shifts, and a 20 always fails")),
        circumstances(screen),
    ]


def adjustments(side: Tray | OpposedTest, setup: Setup) -> Node:
    card = setup.card if setup.check.ability is not None else None
    ready = ready_effects(card) if card else ()
    attributes = tuple(level_now(card, each, ready) for each in ATTRIBUTES) if card else ()
    may_be_bare = setup.card is None and setup.check.untrained_penalty and not side.ability
    return _adjustments(with_choice(side), attributes, setup.attribute, may_be_bare)


@cached
def _adjustments(
    side: Tray | OpposedTest,
    attributes: tuple[int, ...],
    tested: str | None,
    may_be_bare: bool,
) -> Node:
    bare = replace(side, bare=not side.bare)
    options = [
        Option(f"{stats.label(each)} {level}", replace(side, instead=each), each == tested)
        for each, level in zip(ATTRIBUTES, attributes, strict=False)
    ]
    label = _("Attribute to test")
    return [
        conditions(side),
        may_be_bare and switch(_("Attribute alone"), side.bare, bare, _("No step for ability 0")),
        bool(options) and [h.p(".dim")[label], chips(label, options)],
    ]


def is_complete(faces: tuple[int, ...], check: Check | None) -> bool:
    """Three faces, and those of the reroll if they call for one."""
    if len(faces) < DICE:
        return False
    return check is None or len(faces) >= DICE + dice_to_reroll(check, faces[:DICE])


def face_keys(
    side: AnySide, complete: Callable[[AnySide], Action], check: Check | None = None
) -> Node:
    """One tap a die. The last tap sends what `complete` makes of the faces."""
    so_far = () if is_complete(side.faces, check) else side.faces

    def key(face: int) -> Action:
        entered = with_choice(side, faces=(*so_far, face))
        return complete(entered) if is_complete(entered.faces, check) else entered

    return side.real_dice and keypad(
        _("The faces of your dice"), ((face, key(face)) for face in range(1, SIDES + 1))
    )


def dice_source(side: Side) -> Node:
    if not side.real_dice:
        return button(_("My dice"), with_choice(side, real_dice=True))
    if side.faces:
        return button([icon("delete"), _("Erase a die")], with_choice(side, faces=side.faces[:-1]))
    return button(_("Hide the keys"), replace(side, real_dice=False))


def roll_bar(
    side: AnySide,
    move: Callable[[AnySide], Action],
    toggle: Node = None,
    *,
    check: Check | None = None,
) -> Node:
    roll = move(replace(side, faces=(), real_dice=False))
    return [
        face_keys(side, move, check),
        toggle,
        dice_source(side),
        button(_("Roll 3d20"), roll, "primary", key="r"),
    ]


def picker_page(scene: Scene[Table], side: Side) -> Page:
    back = with_choice(side, picking=False, search="")
    return Page(_("What to test"), _picker(scene, side), tab="dice", back=back)


def context(setup: choices.Setup) -> str:
    if setup.card is None or setup.attribute is None:
        return ""
    return f"{name_of(setup.card)} · {stats.label(setup.attribute)} {setup.check.attribute}"


def fixed_test(side: Side, setup: choices.Setup) -> Node:
    """A test whose ability and difficulty the rules have already set."""
    return [
        ready_tray(setup.check, side.faces),
        penalty_chips(side, setup),
        circumstances(side),
    ]
