"""A table that has been played at, for the laboratory and the playtest report."""

import csv
import io

from ashneon.games.cyberpunk.character.moves import AddReadyMade, SetText
from ashneon.games.cyberpunk.fight.attack.moves import ApplyDamage, RollAttack
from ashneon.games.cyberpunk.fight.order.moves import AddEnemies, RollInitiative
from ashneon.games.cyberpunk.lab import Rulings
from ashneon.games.cyberpunk.model.card import StatBlock
from ashneon.games.cyberpunk.playtest.moves import EndSession
from ashneon.games.cyberpunk.rolls.choices import PoolChoice
from ashneon.games.cyberpunk.rolls.moves import RollPool
from ashneon.games.cyberpunk.ruleset.moves import CopyRuleSet, SetRulings
from ashneon.kit.actions import encode_action
from ashneon.play.fight.moves import EndFight
from ashneon.session.wire import Tapped
from tests.games.cyberpunk.gm import attack
from tests.window import Window


def play(phone, *moves):
    for move in moves:
        phone.now += 1
        assert not phone.send(Tapped(encode_action(move))).alert
    return phone


def table(language="en"):
    phone = Window(language=language).tap("Cyberpunk", nth=0)
    return play(phone, AddReadyMade("Juno"), AddReadyMade("Saint"))


def sheet(phone, delimiter=","):
    text = phone.app.session.offered.text
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline=""), delimiter=delimiter))


def evening(phone, name):
    play(phone, SetText(phone.table.cards[0].id, "name", name))
    play(phone, AddEnemies(StatBlock("Żółw", boxes=2, dodge=0), 1))
    hero, _medic, foe = (card.id for card in phone.table.cards)
    play(phone.roll(6, 1), RollInitiative((hero, foe)))
    play(phone.roll(5, 5, 5, *[2] * 11), RollAttack(attack(hero, foe)), ApplyDamage(3), EndFight())
    return play(phone, EndSession(), RollPool(PoolChoice(hero), "dodge", 2))


def second_playtest(phone, **rulings):
    play(phone, CopyRuleSet())
    key = phone.table.rulesets[-1].id
    play(phone, SetRulings(Rulings(**rulings), key))
    return key
