"""An attack of the simple fight. A miss ends the turn; a hit waits for the GM."""

from msgspec.structs import replace

from ashneon.core.log import Entry, logged_name
from ashneon.core.model import Id, name_of, swap
from ashneon.core.moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.entries import Roll, Tested
from ashneon.games.neuroshima.checks.opposed_entries import Opposed
from ashneon.games.neuroshima.checks.rolls import spent
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.entries import Event, Noted
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.hits.pending_moves import with_pending
from ashneon.games.neuroshima.fight.order import turn_moves
from ashneon.games.neuroshima.fight.real_dice_moves import Roller, RollingMove
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.simple import attacks
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.fight import AttackChoice, Blow, Pending
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import opposed, simple
from ashneon.play.enemies.hiding import revealed
from ashneon.play.fight.model import running


class RollAttack(RollingMove):
    """Real `faces` are the attacker's three, in melee the foe's three, and a hit's location."""

    card: Id
    choice: AttackChoice

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        return self.against(table, roller, roller)

    def against(self, table: Table, roller: Roller, foes: Roller) -> Outcome[Table]:
        """Each side on dice of its own."""
        fighter = fighters.actor(table, self.card)
        if not running(table.fight).simple:
            raise Refusal("tactical_fight", _("This fight is played in segments."))
        table = revealed(table, self.card)
        own, foe, by_points = attacks.plan(table, table.card(self.card), self.choice)
        target = table.card(self.choice.target)
        first = roller.tested(own.card, own.setup, open_test=by_points and foe is not None)
        entry: Entry
        if foe is None:
            entry, hits = Tested(first), _blows(own, first, target, roller)
        else:
            second = foes.tested(foe.card, foe.setup, open_test=by_points)
            table = spent(table, foe.setup, second)
            winner = opposed.winner(first.working(), second.working())
            entry, hits = Opposed(first, second, winner), ()
            if winner == "first":
                hits = _blows(own, first, target, roller)
            elif winner == "second":
                hits = _blows(foe, second, own.card, foes)
        fires = isinstance(own.weapon, Ranged) and not shots.is_thrown(own.weapon)
        fighter = replace(fighter.after_firing(int(fires)), attack=self.choice)
        table = turn_moves.with_fighters(table, fighter)
        table = spent(table.with_card(_after_use(own)), own.setup, first)
        event: Event = "attacks" if own.hit else "throws_grenade"
        entries = entry, Noted(event, logged_name(own.card), logged_name(target))
        if hits:
            return Outcome(with_pending(table, Pending(hits, self.card), roller), entries)
        table, begun = turn_moves.end_turn(table)
        return Outcome(table, (*entries, *begun))


def _blows(side: attacks.Side, roll: Roll, victim: Card, roller: Roller) -> tuple[Blow, ...]:
    if side.hit is None or not roll.passed:
        return ()
    (face,) = roller.follow_up(1, _("Where is {name} hit?").format(name=name_of(victim)))
    return (blows.blow_of(victim.id, simple.landed(side.hit, side.setup.check, roll.faces, face)),)


def _after_use(side: attacks.Side) -> Card:
    card, gun = side.card, side.weapon
    if not isinstance(gun, Ranged):
        return card
    # A gun that is only stuck fires, since this fight has no jams.
    gear = swap(card.equipment, replace(gun, held=True, jammed=""))
    return replace(card, equipment=shots.after_firing(gear, gun, 1))
