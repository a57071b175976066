"""Actions that need no dice: moving, taking cover, and looking after a weapon."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import as_key, logged_name
from ashneon.core.model import Id, find, lookup
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.checks.penalties import (
    AppliedPenalty,
    segments_under,
    spent_by,
    timings,
)
from ashneon.games.neuroshima.effects.sources import after_spending
from ashneon.games.neuroshima.fight import fighters, situations
from ashneon.games.neuroshima.fight.entries import DEEDS, Acted, Noted
from ashneon.games.neuroshima.fight.melee import bouts
from ashneon.games.neuroshima.fight.order import turn_moves
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.gear import changes, queries
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.fight import Deed, Fighter, Switched, Task
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.combat import SEGMENTS, check_choice
from ashneon.games.neuroshima.rules.firearms import JAMS
from ashneon.games.neuroshima.rules.turn import ACTIONS
from ashneon.play.enemies.hiding import revealed
from ashneon.play.fight.model import CardOrNone, running
from ashneon.play.fight.moves import TurnMove

MOVEMENT: tuple[Deed, ...] = (
    "run",
    "sprint",
    "crawl",
    "kneel",
    "drop_prone",
    "rise_from_kneeling",
    "rise_from_prone",
    "duck_back",
    "lean_out",
)
SUNDRY: tuple[Deed, ...] = ("spot", "safety_off", "first_aid")
_LOADING = (*turn_moves.RELOADS, "unload")
_ON_WEAPONS = (*_LOADING, "draw", "pull_pin", "pick_up", "clear_jam", "pump", "work_bolt", "sight")


def suits(fighter: Fighter, deed: Deed) -> bool:
    """Whether it makes sense from where the fighter is."""
    posture = fighter.posture
    return {
        "run": posture == "none",
        "sprint": posture == "none",
        "crawl": posture != "none",
        "kneel": posture == "none",
        "drop_prone": posture != "prone",
        "rise_from_kneeling": posture == "kneeling",
        "rise_from_prone": posture == "prone",
        "duck_back": not fighter.hidden,
        "lean_out": fighter.hidden,
    }.get(deed, True)


class Act(TurnMove[Table]):
    """It takes effect in its last segment. `target` is for sighting."""

    card: Id
    deed: Deed
    weapon: CardOrNone = ""
    target: CardOrNone = ""
    switched: Switched = ()

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        fighter, segments = self.doer(table), self.checked(table)
        target, own_turn = (
            self.target if self.deed == "sight" else "",
            running(table.fight).acting == self.card,
        )
        card = revealed(table, self.card).card(self.card)
        table = table.with_card(after_spending(card, spent_by(self._counted(card), rerolled=False)))
        if segments and (foe := fighters.partner(table, fighter)):
            # Until the weapon is out, the foe's strikes meet only free dice.
            pressing = replace(foe, advantage=True).in_turn(rolled=False, dice=())
            table, target = turn_moves.with_fighters(table, pressing), foe.card
        fighter = fighter.out_of_melee() if segments else fighter
        task = Task(self.deed, 0, False, self.weapon, target)
        fighter = replace(fighter, pace="").in_turn(prepared=0)
        if self.deed in ("run", "sprint"):
            sprinted = fighter.turn.sprinted or self.deed == "sprint"
            fighter = replace(fighter, pace=self.deed, cover="none", hidden=False)
            fighter = fighter.in_turn(sprinted=sprinted)
        if self.deed in (*MOVEMENT, "draw", "pick_up"):
            fighter = replace(fighter, sighted="")
        if segments <= 1:
            table, entry = turn_moves.landed(table, fighter, task)
        else:
            table = turn_moves.occupied(table, fighter, segments, task)
            entry = Acted(logged_name(table.card(self.card)), self.deed, "begun")
        table, begun = (turn_moves.end_turn if own_turn and segments else turn_moves.begin_turn)(
            table
        )
        return Outcome(table, (entry, *begun))

    def doer(self, table: Table) -> Fighter:
        """Who does it, if they are free to. Of these actions, a simple fight has only loading.

        Either side of a bout may draw when the bout's turn comes, before its dice are rolled.
        """
        fight, fighter = running(table.fight), fighters.fighter_of(table, self.card)
        crawls = self.deed == "crawl" and not (fight.simple or fighters.partner(table, fighter))
        if crawls or (fight.simple and self.deed in _LOADING):
            return fighters.actor(table, self.card)
        if self.deed == "draw" and (foe := fighters.partner(table, fighter)):
            fighters.actor(table, foe.card if fight.acting == foe.card else self.card)
            if bouts.has_dice(table, fighter):
                raise Refusal("rolled", _("This is declared before the dice are rolled."))
            return fighter
        return fighters.disengaged(table, self.card)

    def checked(self, table: Table) -> int:
        """Its segments, if it can be done now."""
        check_choice(_("Action"), self.deed, (*MOVEMENT, *SUNDRY, *_ON_WEAPONS))
        card, name = table.card(self.card), _(DEEDS[self.deed])
        if not suits(fighters.fighter_of(table, self.card), self.deed):
            reason = _("{action}: not from this position.").format(action=name)
            raise Refusal("wrong_position", reason)
        segments = 1 if running(table.fight).simple else self.segments(card)
        if segments > running(table.fight).segments_left and self.deed not in _LOADING:
            reason = _("{action}: too few segments are left in this round.")
            raise Refusal("does_not_fit", reason.format(action=name))
        if self.deed == "sight":
            fighters.fighter_of(table, self.target)
            if not shots.takes_scope(queries.in_hand(card.equipment)):
                raise Refusal("no_scope", _("Only a gun or a crossbow in hand has a scope."))
        if self.deed == "draw":
            find(queries.weapons(card.equipment), self.weapon)
        if self.deed == "pull_pin":
            _check_grenade(card, self.weapon)
        if (
            self.deed == "pick_up"
            and self.weapon not in fighters.fighter_of(table, self.card).thrown
        ):
            raise Refusal("not_thrown", _("There is nothing to pick up."))
        if self.deed == "clear_jam":
            _check_stuck(card, self.weapon)
        turn_moves.handled(table, card, Task(self.deed, 0, weapon=self.weapon))
        return segments

    def timings(self, card: Card) -> list[AppliedPenalty]:
        weapon = lookup(queries.weapons(card.equipment), self.weapon)
        return timings(card, self.deed, situations.wielding(weapon) if weapon else ())

    def _counted(self, card: Card) -> list[AppliedPenalty]:
        return [each for each in self.timings(card) if each.counts(self.switched)]

    def segments(self, card: Card) -> int:
        return segments_under(self._counted(card), self._usual_segments(card))

    def _usual_segments(self, card: Card) -> int:
        if self.deed in _LOADING:
            return shots.missile(card, self.weapon).reload
        if self.deed == "pick_up":
            return ACTIONS["draw"].segments
        if self.deed in ("pump", "work_bolt"):
            return max(1, min(SEGMENTS, shots.missile(card, self.weapon).pause))
        if self.deed == "sight":
            return SEGMENTS
        return next((each.segments for key, each in ACTIONS.items() if key == self.deed), 1)


def _check_grenade(card: Card, weapon: str) -> None:
    grenade = shots.missile(card, weapon)
    if not grenade.grenade or fighters.must_draw(card, grenade):
        raise Refusal("not_drawn", _("Take a grenade in hand first."))


def _check_stuck(card: Card, weapon: str) -> None:
    gun = shots.missile(card, weapon)
    if not gun.jammed:
        raise Refusal("not_jammed", _("This weapon is not jammed."))
    if JAMS[gun.jammed].repair:
        raise Refusal("needs_repair", _("This gun needs a gunsmith, and hours of work."))


class TakeInHand(Move[Table]):
    """The GM's word on what a fighter is holding. It takes no time; "" is empty hands."""

    card: Id
    weapon: CardOrNone = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = table.card(self.card)
        armed = replace(card, equipment=changes.holding(card.equipment, self.weapon))
        if armed == card:
            return Outcome(table)
        weapon = lookup(card.equipment, self.weapon)
        name = weapon.name if weapon else as_key(N_("Fists"))
        return Outcome(table.with_card(armed), (Noted("in_hand", logged_name(card), name),))
