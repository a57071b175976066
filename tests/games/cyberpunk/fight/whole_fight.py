"""A whole fight through moves alone. Run as a script, it prints its log and what it imported."""

import json
import random
import sys

from ashneon.core.dice import RealDice
from ashneon.games.cyberpunk.character.moves import AddReadyMade
from ashneon.games.cyberpunk.character.ready_made import enemies
from ashneon.games.cyberpunk.fight.attack.moves import ApplyDamage, RollAttack
from ashneon.games.cyberpunk.fight.order.moves import AddEnemies, RollInitiative
from ashneon.games.cyberpunk.health.moves import Stabilise
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.choices import AttackChoice, PoolChoice
from ashneon.play.fight.moves import EndFight, NextTurn


def play_fight(seed):
    """The party against four gangers, to the last side standing. Gives the table and the log."""
    chance, table, log = random.Random(seed), Table(), []
    dice = RealDice(iter(lambda: chance.randint(1, 6), None))

    def play(move):
        nonlocal table
        table, entries, _new_card = move.play(table, dice)
        table.check()
        log.extend(entry.wording().headline for entry in entries)

    def standing(enemy):
        return [card for card in table.cards if card.enemy == enemy and card.state == "up"]

    play(AddReadyMade())
    play(AddEnemies(enemies()[0], 4))
    play(RollInitiative(tuple(card.id for card in table.cards)))
    while standing(True) and standing(False):
        actor = table.card(table.fight.acting)
        if table.fight.roll_due:
            play(Stabilise(actor.id))
        else:
            target = standing(not actor.enemy)[0]
            play(RollAttack(AttackChoice(PoolChoice(actor.id), PoolChoice(target.id))))
            play(ApplyDamage(table.pending.exchange.blow.damage))
        play(NextTurn())
    play(EndFight())
    return table, log


if __name__ == "__main__":
    print(json.dumps({"log": play_fight(int(sys.argv[1]))[1], "modules": list(sys.modules)}))
