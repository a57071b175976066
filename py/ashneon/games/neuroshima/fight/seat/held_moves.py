"""An attack that is held on the GM's device: worked out, changed, and applied or refused."""

from msgspec.structs import replace

from ashneon.core.dice import Dice, RepeatableDice
from ashneon.core.log import logged_name
from ashneon.core.model import Id
from ashneon.core.moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.entries import Event, Noted
from ashneon.games.neuroshima.fight.hits.moves import ApplyHits
from ashneon.games.neuroshima.fight.real_dice_moves import APP_ROLLS, Roller
from ashneon.games.neuroshima.fight.shooting.moves import RollShot
from ashneon.games.neuroshima.fight.simple.moves import RollAttack
from ashneon.games.neuroshima.model.card import Percent
from ashneon.games.neuroshima.model.fight import (
    SEEDS,
    USUAL_METRES,
    AttackChoice,
    HeldAttack,
    Metres,
    SentDice,
    ShotChoice,
)
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.ranges import Cover
from ashneon.play.enemies.hiding import revealed
from ashneon.play.fight.model import running
from ashneon.play.fight.moves import TurnMove

# More than a reroll, a jam and a hit's location can ask for.
_FURTHER_DICE = (APP_ROLLS,) * 12


def roller_for(sent: SentDice, dice: Dice) -> Roller:
    """The phone's faces come first. Whatever follows from them is rolled here."""
    if sent.real:
        return Roller(dice, sent.faces + _FURTHER_DICE)
    return Roller(RepeatableDice(dice.roll(SEEDS.high), sent.faces))


def held_attack(table: Table) -> HeldAttack:
    held = running(table.fight).held
    if held is None:
        raise Refusal("no_attack", _("This attack has already been dealt with."))
    return held


def _with(table: Table, held: HeldAttack | None) -> Table:
    return replace(table, fight=replace(running(table.fight), held=held))


def worked_out(table: Table, held: HeldAttack) -> Outcome[Table]:
    """What it comes to, with its hits still to be applied. It refuses one that cannot be made."""
    table, dice = _with(table, None), RepeatableDice(held.seed)
    own, foes = roller_for(held.dice, dice), roller_for(held.defence, dice)
    if held.shot:
        return RollShot(held.card, held.shot).roll(table, own)
    return RollAttack(held.card, held.strike).against(table, own, foes)


def hold(table: Table, held: HeldAttack, event: Event, about: str) -> Outcome[Table]:
    table = revealed(table, held.card)
    worked_out(table, held)
    return Outcome(_with(table, held), (Noted(event, logged_name(table.card(about))),))


class AskDefence(TurnMove[Table]):
    """In a simple fight's melee, the foe's dice are to come from their phone."""

    card: Id
    choice: AttackChoice

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        fighters.actor(table, self.card)
        target, seed = self.choice.target, dice.roll(SEEDS.high)
        held = HeldAttack(self.card, seed, strike=self.choice, asks=target)
        return hold(table, held, "defence_asked", target)


class DefendHere(TurnMove[Table]):
    """The GM's device rolls in the phone's place."""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        held = held_attack(table)
        if not held.asks:
            return Outcome(table)
        return hold(table, replace(held, asks=""), "defence_rolled", held.asks)


class ChangeHeld(TurnMove[Table]):
    """What the GM has the last word on. The weapon, the target and the aim are the player's."""

    metres: Metres = USUAL_METRES
    cover: Cover = "none"
    extra: Percent = 0
    difficulty: Difficulty = Difficulty.NORMAL

    @classmethod
    def of(cls, table: Table) -> "ChangeHeld":
        """The move that changes nothing."""
        held = held_attack(table)
        shot = held.shot or ShotChoice()
        return cls(shot.metres, shot.cover, shot.extra, held.strike.difficulty).now(table)

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        held = held_attack(table)
        if held.shot:
            shot = replace(held.shot, metres=self.metres, cover=self.cover, extra=self.extra)
            changed = replace(held, shot=shot)
        else:
            changed = replace(held, strike=replace(held.strike, difficulty=self.difficulty))
        return (
            Outcome(table) if changed == held else hold(table, changed, "attack_changed", held.card)
        )


class ApplyHeld(TurnMove[Table]):
    """A hit on one of the party waits for its pain test, and any hit does if it is `to_change`."""

    to_change: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        held = held_attack(table)
        if held.asks:
            raise Refusal("no_defence", _("The defence has not been rolled yet."))
        table, entries, _card = worked_out(table, held)
        pending = running(table.fight).pending
        if (
            pending
            and not self.to_change
            and all(table.card(e.victim).secret for e in pending.blows)
        ):
            table, landed, _card = ApplyHits().play(table, dice)
            entries += landed
        return Outcome(table, entries)


class RefuseHeld(TurnMove[Table]):
    """Nothing is spent, and the turn is still the attacker's."""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        who = logged_name(table.card(held_attack(table).card))
        return Outcome(_with(table, None), (Noted("attack_refused", who),))
