"""A table at which every secret bears a marker, made by real moves.

gm = table_with_secrets("cyberpunk", seed)
assert not leaks(text_or_json_made_for_players)

It ends in a fight with two of the GM's cards, whose names (`MET`) are thus no secret.
"""

import random
import re

from msgspec.structs import replace

from ashneon.games.cyberpunk.character import moves as cp_cards
from ashneon.games.cyberpunk.fight.attack import moves as cp_attack
from ashneon.games.cyberpunk.fight.order import moves as cp_order
from ashneon.games.cyberpunk.health import moves as cp_health
from ashneon.games.cyberpunk.model import card as cp_model
from ashneon.games.cyberpunk.model.traits import MENTAL, PHYSICAL
from ashneon.games.cyberpunk.rolls import addresses as cp_trays
from ashneon.games.cyberpunk.rolls.choices import AttackChoice, PoolChoice
from ashneon.games.cyberpunk.rolls.moves import RollPool
from ashneon.games.neuroshima.character import moves as ns_cards
from ashneon.games.neuroshima.checks import addresses as ns_trays
from ashneon.games.neuroshima.checks.choices import GroupChoice, SideChoice
from ashneon.games.neuroshima.checks.moves import RollGroup, RollOpposed, RollTest
from ashneon.games.neuroshima.experience.moves import GiveAwards, Grant
from ashneon.games.neuroshima.fight.enemies.moves import RollAggression, RollBerserk
from ashneon.games.neuroshima.fight.enemies.stat_blocks import ready_blocks
from ashneon.games.neuroshima.fight.hits.moves import ApplyHits
from ashneon.games.neuroshima.fight.order import moves as ns_order
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.shooting.moves import RollShot
from ashneon.games.neuroshima.fight.simple.moves import RollAttack
from ashneon.games.neuroshima.model.card import Trick
from ashneon.games.neuroshima.model.fight import ShotChoice
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.tricks.moves import SaveTrick
from ashneon.play.conditions.moves import GiveCondition
from ashneon.play.encounters.moves import AddEncounter, AddGroup, DescribeEncounter
from ashneon.play.enemies.moves import DeleteEnemies, SaveTemplate
from ashneon.play.fight.moves import NextTurn
from ashneon.play.sessions.moves import NoteLine, SetSessionNotes, SetTableNotes
from tests.tables import do, started

MET = ("Barman", "Raider")
MARKERS = {
    "a name or a text": r"Zq\w+",
    "a Cyberpunk level": r'(Prowess|Firearms|Dodge) 8\b|"(\w+_prowess|firearms|dodge)"[,:]8\b',
    "a Cyberpunk pool": r"\b16 dice",
    "a Neuroshima level": r'(Build|Agility|Perception) 37\b|"(attribute|build)":37\b|37,37',
    "a Neuroshima target": r'against 3\d\b|target":3\d\b',
    "a secret roll": r'\+ 23 =|"extra":23\b|\+173%|"penalty":173\b',
}
TURNS = 14


def leaks(text):
    """The markers in a page's HTML, an export, or compact JSON."""
    return [found[0] for each in MARKERS.values() for found in re.finditer(each, text)]


def table_with_secrets(game, seed=0):
    """The GM's window."""
    gm = started(game, seed=seed)
    for _is_secret in play_secrets(gm, seed):
        pass
    return gm


def play_secrets(gm, seed):
    """Yields after each move whether players should learn nothing at all of it."""
    chance = random.Random(seed)
    game = (_Cyberpunk if gm.app.session.save.game == "cyberpunk" else _Neuroshima)(gm)
    deeds = [game.character(name) for name in ("ZqTraitor", "Barman", "ZqDeleted")]
    deeds += [game.enemies("ZqLurker"), game.preparation(), game.secret_rolls()]
    party = gm.table.party
    while deeds:
        if chance.random() < 0.2:
            yield game.made(game.roll(chance.choice(party).id), secret=False)
        deed = chance.choice(deeds)
        if (move := next(deed, None)) is None:
            deeds.remove(deed)
        else:
            yield game.made(move, secret=True)
    yield game.made(game.cards.DeleteCard(game.id("ZqDeleted")), secret=True)
    yield game.made(DeleteEnemies(game.id("ZqLurker 2")), secret=True)
    yield game.made(game.order.AddEnemies(game.block("Raider"), 1), secret=True)
    fighters = (party[0].id, party[1].id, *map(game.id, MET))
    yield game.made(game.order.RollInitiative(fighters), secret=False)
    for _turn in range(TURNS):
        if actor := gm.table.fight.acting:
            target = chance.choice([each for each in fighters if each != actor])
            # The rules may refuse some of these.
            for move in (*game.attack(actor, target), NextTurn()):
                do(gm, move)
                yield False
        yield game.made(game.roll(game.id("Barman")), secret=False)
        yield game.made(game.roll(game.id("ZqTraitor")), secret=True)


class _Game:
    """Each generator gives the moves of one deed, and may read the table between them."""

    def __init__(self, gm):
        self.gm, self.first = gm, gm.table.party[0].id
        self.in_secret = set()

    def made(self, move, *, secret):
        gm = do(self.gm, self.trays.Tray(secret=id(move) in self.in_secret))
        self.in_secret.clear()
        step = gm.app.session.history().log.last_step()
        assert not do(gm, move).alert, (move, gm.alert)
        assert gm.app.session.history().log.last_step() > step, move
        do(gm, self.trays.Tray())
        return secret

    def id(self, name):
        return next(card.id for card in self.gm.table.everyone if card.name.startswith(name))

    def character(self, name):
        place = len(self.gm.table.cards)
        yield self.cards.AddBlank(gm=True)
        card = self.gm.table.cards[place].id
        yield self.cards.SetText(card, "name", "ZqAlias" + card)
        yield self.cards.SetText(card, "name", name)
        for field in self.texts:
            yield self.cards.SetText(card, field, f"Zq{field}")
        yield from self.details(card)
        yield self.roll(card)
        if name not in MET:
            yield GiveCondition(card, "ZqCondition", -1, self.unit, "removed")

    def enemies(self, name):
        yield self.order.AddEnemies(self.block(name), 2)

    def preparation(self):
        yield SaveTemplate(self.block("ZqTemplate"))
        yield AddEncounter()
        encounter = self.gm.table.encounters[0].id
        yield DescribeEncounter(encounter, "ZqEncounter", "ZqPlan")
        yield AddGroup(encounter, self.block("ZqAmbusher"), 2)
        yield SetTableNotes("ZqTableNotes")
        yield SetSessionNotes(1, "ZqSessionNotes")
        *_later, first_card, _start = self.gm.app.session.history().log.records()
        yield NoteLine(first_card.id, "ZqLineNote")

    def secret_rolls(self):
        for move in self.marked_rolls():
            self.in_secret.add(id(move))
            yield move


class _Cyberpunk(_Game):
    cards, order, trays = cp_cards, cp_order, cp_trays
    texts, unit = ("role", "gear", "notes"), "dice"

    def block(self, name):
        return cp_model.StatBlock(name, 8, 8, attack=8, dodge=8, boxes=30, weapon="ZqGun")

    def details(self, card):
        for kind, key in (
            ("attributes", PHYSICAL),
            ("attributes", MENTAL),
            ("skills", "firearms"),
            ("skills", "dodge"),
        ):
            yield cp_cards.SetLevel(card, kind, key, 8)
        yield cp_cards.AddWeapon(card)
        yield cp_cards.EditWeapon(card, 0, "ZqPistol", "firearms", 0, "")
        yield cp_health.SetBoxes(card, 30)

    def enemies(self, name):
        yield from super().enemies(name)
        yield self.roll(self.id(name))
        yield from self.attack(self.first, self.id(name))

    def roll(self, card):
        return RollPool(PoolChoice(card), "firearms")

    def marked_rolls(self):
        return [RollPool(PoolChoice(self.first, extra=23), "firearms")]

    def attack(self, card, target):
        return cp_attack.RollAttack(
            AttackChoice(PoolChoice(card), PoolChoice(target))
        ), cp_attack.ApplyDamage(1)


class _Neuroshima(_Game):
    cards, order, trays = ns_cards, ns_order, ns_trays
    texts, unit = ("profession", "origin_trait", "gear", "biography", "notes"), "percent"

    def block(self, name):
        armed = next(each for each in ready_blocks() if each.gun)
        levels = dict.fromkeys(ATTRIBUTES, 37)
        return replace(armed, name=name, gun=replace(armed.gun, name="ZqGun"), **levels)

    def details(self, card):
        for attribute in ATTRIBUTES:
            yield ns_cards.SetLevel(card, attribute, 37)
        yield ns_cards.AddAbility(card, "ZqAbility")
        yield SaveTrick(card, Trick("ZqTrick", "ZqEffect"))
        yield GiveAwards((Grant(card, 100),))
        yield RollOpposed(SideChoice(self.first), SideChoice(card))

    def enemies(self, name):
        yield from super().enemies(name)
        yield RollAggression(self.id(name))

    def roll(self, card):
        return RollTest(SideChoice(card))

    def marked_rolls(self):
        side = SideChoice(self.first, extra=173)
        group = GroupChoice(side, no_penalties=True)
        return [RollTest(side), RollOpposed(side, SideChoice()), RollGroup(group)]

    def attack(self, card, target):
        guns = shots.missiles(self.gm.table.card(card))
        shot = [RollShot(card, ShotChoice(target, gun.id, 5)) for gun in guns[:1]]
        if self.gm.table.rulings.simple_fights:
            shot = [RollAttack(card, AttackChoice(target, guns[0].id if guns else ""))]
        opposed = RollOpposed(SideChoice(card), SideChoice(target))
        return *shot, ApplyHits(), opposed, RollBerserk(card)
