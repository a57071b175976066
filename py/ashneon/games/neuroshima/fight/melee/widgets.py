"""Melee dice on the table: the best play, the others, and what each would do."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.text import dotted, percent, plain
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.dice_widgets import dice_row
from ashneon.games.neuroshima.checks.penalties import effect_names
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.addresses import FightScreen, MeleeScreen
from ashneon.games.neuroshima.fight.entries import strike_words
from ashneon.games.neuroshima.fight.melee import bouts
from ashneon.games.neuroshima.fight.melee.strike_moves import (
    PlayDice,
    PlayOnslaught,
    StrikeAside,
    StrikeFromFlank,
    result_of,
)
from ashneon.games.neuroshima.fight.real_dice_screen import roll_buttons
from ashneon.games.neuroshima.fight.widgets import weapon_words
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.fight import Fighter
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import berserkers, melee, outnumbered, tactics
from ashneon.games.neuroshima.rules import bout as rules
from ashneon.games.neuroshima.rules.check import Die
from ashneon.games.neuroshima.rules.combat import highest_success, lowest_die_chance
from ashneon.games.neuroshima.rules.hits import resolve_hit
from ashneon.games.neuroshima.rules.melee import MANOEUVRES, Play, any_success_chance
from ashneon.games.neuroshima.rules.wounds import PLACES
from ashneon.kit import actions
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.play.fight.model import running

Choice = TypeVar("Choice")


class Offer(NamedTuple):
    """`choices` are the other plays, drawn only for the melee's own screen."""

    view: Node
    buttons: Node
    choices: Node = None


def offer(table: Table, fighter: Fighter, screen: MeleeScreen | None = None) -> Offer:
    if not fighters.partner(table, fighter):
        return _flank(table, fighter, screen)
    bout = bouts.bout_of(table, fighter)
    return (_onslaught if bout.berserk else _exchange)(table, fighter, bout, screen)


def standing(table: Table, fighter: Fighter) -> Node:
    """Before the roll: who attacks, with what, and each side's chances."""
    if not fighters.partner(table, fighter):
        flank = bouts.flank_of(table, fighter)
        free = outnumbered.free_target(flank.defender, flank.opponents, flank.tempo)
        return h.div(".ns-bout")[
            _prospect(table, fighter, _("attacks"), flank.target, flank.striker.points),
            _prospect(table, flank.victim, _("free dice"), free, flank.defender.points, free=True),
        ]
    attacker, defender = bouts.pair(table, fighter)
    own, other = bouts.bout_of(table, fighter).sides
    role, target = _defender_role(other)
    return h.div(".ns-bout")[
        _prospect(table, attacker, _("attacks"), own.attack_target, own.pool),
        _prospect(table, defender, role, target, other.pool),
    ]


def _defender_role(side: rules.Side) -> tuple[str, int]:
    if side.fighter.berserk:
        return _("berserk"), side.attack_target
    return _("defends"), side.defence_target


def _prospect(
    table: Table, fighter: Fighter, role: str, target: int, pool: int, *, free: bool = False
) -> Node:
    declared = fighter.manoeuvres
    counted = [each for each in bouts.factors(table, fighter) if each.counts(declared.switched)]
    words = (
        weapon_words(bouts.blade(table.card(fighter.card))),
        declared.fury and _(MANOEUVRES["fury"]),
        declared.full_defence and _(MANOEUVRES["full_defence"]),
        declared.tempo and f"{_(MANOEUVRES['tempo'])} {declared.tempo}",
        declared.called and _(PLACES[declared.called]),
        *effect_names(counted),
    )
    dice = running(table.fight).segments_left
    chance = percent(lowest_die_chance(highest_success(target, pool), dice))
    if not free and any(each.effect and each.effect.kind == "reroll" for each in counted):
        chance = percent(any_success_chance(bouts.as_test(table, fighter, dice), dice))
    return h.div[
        _heading(table, fighter, role, target, pool),
        h.small[dotted(*words)],
        h.small[_("any success: {chance}").format(chance=chance)],
    ]


def _heading(table: Table, fighter: Fighter, role: str, target: int, pool: int) -> Node:
    points = bool(pool) and " · " + _("pool {points}").format(points=pool)
    return [
        h.strong[name_of(table.card(fighter.card))],
        h.small(".ns-doing")[role],
        h.small[_("Target"), " ", h.b[plain(target)], points],
    ]


def _side(heading: Node, faces: Sequence[int], played: Iterable[Play]) -> Node:
    """The dice to be played, then those kept back."""
    dice = [die for play in played for die in play]
    kept = (Die(face, face, False, True) for face in melee.without(faces, tuple(dice)))
    return h.div[heading, dice_row([*dice, *kept], small=True)]


def _play_words(play: Play) -> str:
    dice = (f"{die.face}→{die.lowered_to}" if die.spent else str(die.face) for die in play)
    return f"{'+'.join(dice)} {'✓' if melee.succeeds(play) else '✕'}"


def _strikes_words(strikes: Sequence[Play]) -> str:
    return ", ".join(map(_play_words, strikes)) or _("No strike")


def _blow_words(table: Table, blow: melee.Blow, victim: Fighter, numbers: melee.Fighter) -> str:
    result = resolve_hit(blow.hit, numbers.armour, toughness=numbers.toughness)
    grade = result.grade
    wound = wound_label(grade, result.place, blow.hit.bruise) if grade else _("No wound")
    return f"{name_of(table.card(victim.card))}: {wound}"


def _outcome(
    table: Table, exchange: rules.Exchange, sides: Sequence[Fighter], otherwise: str
) -> Node:
    lines = [
        _blow_words(table, blow, sides[victim], exchange.bout.sides[victim].fighter)
        for blow in exchange.blows
        for victim in [1 - blow.striker]
    ]
    if exchange.advantage_passed:
        lines.append(strike_words("advantage"))
    return [h.p(".ns-outcome")[line] for line in lines or [otherwise]]


class _Pick(NamedTuple, Generic[Choice]):
    options: Sequence[Choice]
    best: Choice
    place: int

    @property
    def chosen(self) -> Choice:
        return self.options[self.place] if 0 <= self.place < len(self.options) else self.best


def _choices(
    card: Card,
    pick: _Pick[Choice],
    words: Callable[[Choice], str],
    screen: MeleeScreen,
    *,
    answers: bool = False,
) -> Node:
    """Another first play has other `answers`, so it goes back to the best of them."""
    title = _("{name} plays").format(name=name_of(card))
    drawn = (
        Option(
            [words(each), each == pick.best and h.small[" ", _("best")]],
            replace(screen, second=n) if answers else replace(screen, first=n, second=-1),
            each == pick.chosen,
        )
        for n, each in enumerate(pick.options)
    )
    return section(title, chips(title, drawn))


def _play_button(move: PlayDice | PlayOnslaught | StrikeFromFlank) -> Node:
    return button(_("Play these"), actions.Play(move, FightScreen()), "primary", key="r")


def _exchange(
    table: Table, fighter: Fighter, bout: rules.Bout, screen: MeleeScreen | None
) -> Offer:
    attacker, defender = sides = bouts.pair(table, fighter)
    own, other = bout.sides
    first, second = (screen.first, screen.second) if screen else (-1, -1)
    attacks = _Pick(rules.attacks(bout), tactics.best_attack(bout), first)
    attack = attacks.chosen
    defences = _Pick(rules.defences(bout, attack), tactics.best_defence(bout, attack), second)
    defence = defences.chosen
    others = [each for each in fighters.attackers(table, attacker.card) if each != defender]
    aside = next((each for each in others if screen and each.card == screen.foe), None)
    if aside:
        words = _("{name} defends with their own 3d20").format(name=name_of(table.card(aside.card)))
        outcome: Node = h.p(".ns-outcome")[words]
        buttons: Node = roll_buttons(
            StrikeAside(fighter.card, attack, aside.card).now(table), _("Strike")
        )
    else:
        exchange = rules.exchange(bout, attack, defence)
        outcome = _outcome(table, exchange, sides, strike_words(result_of(exchange, attack)))
        buttons = _play_button(PlayDice(fighter.card, attack, defence).now(table))
    view = h.div(".ns-bout")[
        _side(
            _heading(table, attacker, _("attacks"), own.attack_target, own.pool),
            own.faces,
            [attack],
        ),
        _side(
            _heading(table, defender, _("defends"), other.defence_target, other.pool),
            other.faces,
            [] if aside else [defence],
        ),
        outcome,
    ]
    if screen is None:
        return Offer(view, buttons)
    at = (
        Option(
            name_of(table.card(each.card)),
            replace(screen, foe=each.card),
            each == (aside or defender),
        )
        for each in (defender, *others)
    )
    choices = [
        _choices(table.card(attacker.card), attacks, _play_words, screen),
        bool(others) and section(_("Strike at"), chips(_("Strike at"), at)),
        not aside
        and _choices(table.card(defender.card), defences, _play_words, screen, answers=True),
    ]
    return Offer(view, buttons, choices)


def _onslaught(
    table: Table, fighter: Fighter, bout: rules.Bout, screen: MeleeScreen | None
) -> Offer:
    foe, berserker = sides = bouts.pair(table, fighter)
    own, other = bout.sides
    first, second = (screen.first, screen.second) if screen else (-1, -1)
    onslaughts = _Pick(berserkers.onslaughts(bout), tactics.best_onslaught(bout), first)
    onslaught = onslaughts.chosen
    answers = _Pick(
        berserkers.answers(bout, onslaught), tactics.best_answer(bout, onslaught), second
    )
    answer = answers.chosen
    view = h.div(".ns-bout")[
        _side(
            _heading(table, foe, _("attacks"), own.attack_target, own.pool),
            own.faces,
            [*answer.parries, *answer.strikes],
        ),
        _side(
            _heading(table, berserker, _("berserk"), other.attack_target, other.pool),
            other.faces,
            onslaught.strikes,
        ),
        _outcome(table, berserkers.clash(bout, onslaught, answer), sides, strike_words("nothing")),
    ]
    buttons = _play_button(PlayOnslaught(fighter.card, onslaught, answer).now(table))
    if screen is None:
        return Offer(view, buttons)

    def onslaught_words(each: berserkers.Onslaught) -> str:
        seize = each.seize and _("one hit for the advantage")
        return dotted(_strikes_words(each.strikes), seize)

    def answer_words(each: berserkers.Answer) -> str:
        parries = [
            _("{dice} parries {strike}").format(dice=_play_words(parry), strike=_play_words(strike))
            for parry, strike in zip(each.parries, onslaught.strikes, strict=True)
            if parry
        ]
        return dotted(*parries, _strikes_words(each.strikes))

    choices = [
        _choices(table.card(berserker.card), onslaughts, onslaught_words, screen),
        _choices(table.card(foe.card), answers, answer_words, screen, answers=True),
    ]
    return Offer(view, buttons, choices)


def _flank(table: Table, fighter: Fighter, screen: MeleeScreen | None) -> Offer:
    flank = bouts.flank_of(table, fighter)
    options = _Pick(flank.options(), flank.best(), screen.first if screen else -1)
    strikes = options.chosen
    free = outnumbered.free_target(flank.defender, flank.opponents, flank.tempo)

    def odds(strike: Play) -> Node:
        chance = outnumbered.free_defence_chance(
            flank.defender, len(strike), flank.opponents, tempo=flank.tempo
        )
        words = _("{strike}: parried {chance}")
        return h.small[words.format(strike=_play_words(strike), chance=percent(chance))]

    view = h.div(".ns-bout")[
        _side(
            _heading(table, fighter, _("attacks"), flank.target, flank.striker.points),
            flank.faces,
            strikes,
        ),
        h.div[
            _heading(table, flank.victim, _("free dice"), free, flank.defender.points),
            map(odds, strikes),
        ],
        not strikes and h.p(".ns-outcome")[_("No strike")],
    ]
    move = StrikeFromFlank(fighter.card, strikes).now(table)
    meets_dice = strikes and not flank.defender.berserk
    buttons = roll_buttons(move, _("Strike")) if meets_dice else _play_button(move)
    if screen is None:
        return Offer(view, buttons)
    return Offer(view, buttons, _choices(table.card(fighter.card), options, _strikes_words, screen))
