"""The saved tables that the benchmark plays on, made on CPython by the app's own moves."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from ashneon.app.app import App
from ashneon.core.model import new_id
from ashneon.core.moves import Action
from ashneon.exchange.links.outgoing import party_excerpt, payload_of
from ashneon.games.cyberpunk.character.ready_made import characters as neon_characters
from ashneon.games.cyberpunk.fight import addresses as neon_fight
from ashneon.games.cyberpunk.fight.order.moves import RollInitiative
from ashneon.games.cyberpunk.model.card import StatBlock
from ashneon.games.cyberpunk.model.table import Table as NeonTable
from ashneon.games.cyberpunk.rolls import addresses as neon_rolls
from ashneon.games.neuroshima.character import addresses as ash_character
from ashneon.games.neuroshima.checks import addresses as ash_checks
from ashneon.games.neuroshima.checks.moves import RollTest
from ashneon.games.neuroshima.creation.ready_made import characters
from ashneon.games.neuroshima.fight import addresses as ash_fight
from ashneon.games.neuroshima.fight.enemies.stat_blocks import new_enemy, ready_blocks
from ashneon.games.neuroshima.fight.melee.moves import CloseIn
from ashneon.games.neuroshima.fight.shooting.moves import RollShot
from ashneon.games.neuroshima.gear import addresses as ash_gear
from ashneon.games.neuroshima.model.fight import Fight, Fighter, ShotChoice
from ashneon.games.neuroshima.model.table import Table as AshTable
from ashneon.kit.actions import Screen, encode_action
from ashneon.session.addresses import Front
from ashneon.session.routes import Route
from ashneon.session.tables import new_table
from ashneon.session.wire import Device, Tapped
from ashneon.storage.device_id import count_as_sent
from ashneon.storage.loading import FORMAT
from ashneon.storage.memory import MemoryStorage
from ashneon.storage.save import Save


class Size(NamedTuple):
    cards: int
    fighters: int
    log: int


USUAL = Size(cards=6, fighters=5, log=200)
LARGE = Size(cards=60, fighters=50, log=2_000)
# Attribute, skill and weapon make 24 dice; attribute and dodge make 16.
CHAMPION = StatBlock(physical=8, mental=8, attack=8, dodge=8, weapon="Cannon", damage=8)


class Saved(NamedTuple):
    """What localStorage holds, and the hashes of the screens to measure."""

    storage: dict[str, str]
    places: dict[str, str]


def _numbered(models: list[Any], count: int) -> tuple[Any, ...]:
    cards = (models[number % len(models)] for number in range(count))
    return tuple(
        replace(card, id=new_id(), name=f"{card.name} {number}")
        for number, card in enumerate(cards, 1)
    )


def _crew(size: Size) -> tuple[Any, ...]:
    return _numbered([each.card(NeonTable()) for each in neon_characters()], size.cards - 2)


def crew_names(size: Size) -> list[str]:
    """The players' characters at the Cyberpunk table."""
    return ["Defender", *(card.name for card in _crew(size))]


def party_link() -> str:
    """The hash of a GM's link to a Neuroshima table of the ready-made characters."""
    session = App(MemoryStorage()).session
    table = AshTable(cards=_numbered(list(characters()), 4))
    session.go(Front(), new_table(session, Save(FORMAT, new_id(), "neuroshima", "Ash", table)).id)
    count_as_sent(session.store, session.save)
    return f"#/share/{payload_of(party_excerpt(session))}"


def _battle(size: Size) -> tuple[AshTable, str, str]:
    """A rifleman who acts first, his target, and a crowd of gangers."""
    shooter = replace(list(characters())[1], id=new_id())
    ganger = ready_blocks()[0]
    gang = tuple(new_enemy(ganger, f"Ganger {number}") for number in range(1, size.fighters))
    order = tuple(Fighter(card.id) for card in (shooter, *gang))
    fight = Fight(order=order, acting=shooter.id)
    return AshTable(cards=(shooter,), enemies=gang, fight=fight), shooter.id, gang[0].id


def saved(size: Size) -> Saved:
    storage = MemoryStorage()
    app = App(storage)

    def start(game: str, table: object, screen: Screen, *moves: Action) -> str:
        key = new_table(app.session, Save(FORMAT, new_id(), game, game, table)).id
        app.session.store.commit()
        app.session.go(screen, key)
        for move in moves:
            if app.handle(Tapped(encode_action(move)), Device()).refused:
                raise RuntimeError(app.session.message)
        return key

    party = _numbered(list(characters()), size.cards)
    tray = ash_checks.Tray(card=party[0].id)
    wasteland = start(
        "neuroshima", AshTable(cards=party), tray, *[RollTest(tray.choice())] * size.log
    )

    # An enemy's targets start with the party, so the defender is the first of them.
    champions = [
        replace(CHAMPION.card(new_id(), name), enemy=enemy)
        for name, enemy in (("Attacker", True), ("Defender", False))
    ]
    crew = _crew(size)
    cards = (*champions, *crew)
    initiative = RollInitiative(tuple(card.id for card in cards[: size.fighters]))
    pool = neon_rolls.Tray(card=crew[0].id)
    moves = [*[pool.roll()] * size.log, initiative]
    city = start("cyberpunk", NeonTable(cards=cards), pool, *moves)

    battle, shooter, foe = _battle(size)
    burst = ShotChoice(foe, battle.cards[0].equipment[0].id, fire="long_burst")
    order = ash_fight.FightScreen()
    shooting = start("neuroshima", battle, order)
    hit = start("neuroshima", battle, order, RollShot(shooter, burst, faces=(9,)))
    melee = start("neuroshima", battle, order, CloseIn(shooter, foe))

    places = {
        "shot": Route(shooting, order),
        "hit": Route(hit, order),
        "melee": Route(melee, order),
        "card": Route(wasteland, ash_character.CardScreen(card=party[0].id)),
        "editor": Route(wasteland, ash_character.Editor(card=party[0].id, part="abilities")),
        "gear": Route(wasteland, ash_gear.GearList(card=party[0].id)),
        "tray": Route(wasteland, tray),
        "pool": Route(city, pool),
        "order": Route(city, neon_fight.FightScreen()),
        "targets": Route(city, neon_fight.Attack(card=champions[0].id)),
    }
    return Saved(storage.values, {name: route.hash for name, route in places.items()})
