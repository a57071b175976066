"""For each game: a table, the moves that simulated people make at it, and its amounts."""

from collections import Counter

from msgspec.structs import replace

from ashneon.games.cyberpunk.character import moves as cyberpunk_cards
from ashneon.games.cyberpunk.health.moves import GiveAid, MarkBoxes
from ashneon.games.cyberpunk.model import table as cyberpunk
from ashneon.games.cyberpunk.model.card import Card as CyberpunkCard
from ashneon.games.cyberpunk.rolls.choices import PoolChoice
from ashneon.games.neuroshima.character.moves import SetGambles, SetText
from ashneon.games.neuroshima.checks.choices import SideChoice
from ashneon.games.neuroshima.gear.samples import outfit
from ashneon.games.neuroshima.gear.trade_moves import Acquire, Give, RemoveGear, Sell, UseOne
from ashneon.games.neuroshima.gear.use_moves import Reload, SetDurability, SetLoaded
from ashneon.games.neuroshima.health.rest_moves import Rest
from ashneon.games.neuroshima.health.wound_moves import AddWound, RollTreatment
from ashneon.games.neuroshima.model import table as neuroshima
from ashneon.games.neuroshima.model.card import Award, Card, NewReputation
from ashneon.games.neuroshima.model.gear import Ammo, ArmourPiece, Item, Ranged
from ashneon.games.neuroshima.reputation.moves import RaiseReputation

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")


class Neuroshima:
    """A move is made of a random source, a card and another card. It is None if none fits."""

    key = "neuroshima"

    def table(self):
        gun, jacket, *supplies = outfit("pistol", "jacket", bandage=8, water=30)
        gear = (gun, jacket, Ammo("rounds", gun.calibre, 60), *supplies)
        ledger = (Award("start", 0, 2_000),)
        cards = (
            Card(
                name.lower(),
                name,
                gambles=500,
                ledger=ledger,
                equipment=tuple(replace(each, id=each.id + name.lower()) for each in gear),
            )
            for name in NAMES
        )
        return neuroshima.Table(tuple(cards))

    def amounts(self, table):
        found = Counter()
        for card in table.cards:
            found[card.id, "gambles"] = card.gambles
            for gear in card.equipment:
                found[card.id, "rounds" if isinstance(gear, Ammo) else gear.name] += gear.count
                found[card.id, "rounds"] += getattr(gear, "loaded", 0)
                for plate in getattr(gear, "covers", {}).values():
                    found[card.id, "wear"] += plate.wear
            for wound in card.wounds:
                found[card.id, wound.id] = wound.penalty
            for region, points in card.reputation.items():
                found[card.id, region] = points
            for line in card.ledger:
                if isinstance(line, NewReputation):
                    found[card.id, line.region, line.id] = 1
        return found

    def counted_once(self, amounts):
        """The same point of reputation, entered on two devices, is one point."""
        for key in [key for key in amounts if len(key) == 3]:
            amounts[key[:2]] -= max(0, amounts.pop(key) - 1)
        return amounts

    def amount_at(self, card, path, known):
        """The key of the amount that a tally is for. `known` has gear that may be gone, by id."""
        field, item, *rest = [*path.split("/")[1:], ""]
        if field != "equipment":
            return card.id, item or field
        if rest[0] != "count":
            return card.id, "rounds" if rest[0] == "loaded" else "wear"
        return card.id, "rounds" if isinstance(known[item], Ammo) else known[item].name

    def pay(self, chance, card, _other):
        return SetGambles(card.id, max(0, card.gambles - chance.choice((5, 10, 10, 20, 35))))

    def earn(self, chance, card, _other):
        return SetGambles(card.id, card.gambles + chance.choice((10, 20, 50, 50, 100)))

    def type_total(self, chance, card, _other):
        return SetGambles(card.id, card.gambles + chance.randint(1, 40)), "total"

    def buy(self, chance, card, _other):
        [gear] = outfit(chance.choice(("bandage", "rope", "torch")))
        return Acquire(card.id, gear, chance.randint(1, 3), paid=True)

    def use(self, chance, card, _other):
        return (gear := _one(chance, card, Item)) and UseOne(card.id, gear.id)

    def give(self, chance, card, other):
        gear = _one(chance, card, Item | Ammo)
        return gear and Give(card.id, gear.id, other.id, _some(chance, gear))

    def give_gun(self, chance, card, other):
        return (gun := _one(chance, card, Ranged)) and Give(card.id, gun.id, other.id)

    def sell(self, chance, card, _other):
        gear = _one(chance, card, Item | Ranged)
        return gear and Sell(card.id, gear.id, _some(chance, gear), chance.randint(1, 9))

    def remove(self, chance, card, _other):
        return (gear := _one(chance, card, Item | Ranged)) and RemoveGear(card.id, gear.id)

    def fire(self, chance, card, _other):
        gun = _one(chance, card, Ranged)
        return gun and SetLoaded(card.id, gun.id, max(0, gun.loaded - chance.randint(1, 3)))

    def reload(self, chance, card, _other):
        return (gun := _one(chance, card, Ranged)) and Reload(card.id, gun.id)

    def wear(self, chance, card, _other):
        if piece := _one(chance, card, ArmourPiece):
            place, plate = chance.choice(list(piece.covers.items()))
            return SetDurability(card.id, piece.id, place, max(0, plate.left - 1))
        return None

    def wound(self, chance, card, _other):
        return AddWound(card.id, chance.choice(("light", "heavy")), "torso")

    def treat(self, chance, card, other):
        medic = SideChoice(card.id, "first_aid")
        return other.wounds and RollTreatment(medic, other.id, chance.choice(other.wounds).id)

    def rest(self, _chance, _card, _other):
        return Rest()

    def buy_point(self, _chance, card, _other):
        return RaiseReputation(card.id, "texas")

    def award_point(self, _chance, card, _other):
        return RaiseReputation(card.id, "texas", award=True)

    def write(self, chance, card, _other):
        return SetText(card.id, "gear", _with_a_line(chance, card.gear))

    def rename(self, chance, card, _other):
        return SetText(card.id, "profession", f"Job {chance.randint(1, 3)}")

    every_move = (
        *(pay, earn, type_total, buy, use, use, give, give, give_gun, sell, remove, fire, fire),
        *(reload, wear, wound, treat, rest, buy_point, award_point, write, rename),
    )
    # How often each is made on an ordinary evening: by a player, and by the GM to a player's card.
    # Shots are the GM's screen's to apply, so a player only reloads.
    players_moves = {  # noqa: RUF012
        pay: 4,
        buy: 3,
        use: 4,
        give: 2,
        sell: 1,
        reload: 4,
        treat: 2,
        write: 1,
        type_total: 1,
        buy_point: 0.3,
    }
    gms_moves = {  # noqa: RUF012
        earn: 4,
        pay: 0.5,
        fire: 4,
        wound: 4,
        wear: 2,
        buy: 0.5,
        rest: 0.5,
        award_point: 0.5,
    }


class Cyberpunk:
    key = "cyberpunk"

    def table(self):
        # Most have boxes to spare, so that their damage can add up. The second soon goes down.
        boxes = (30, 8, 30, 30, 30)
        cards = (
            CyberpunkCard(name.lower(), name, boxes=count, damage=count // 3)
            for name, count in zip(NAMES, boxes, strict=True)
        )
        return cyberpunk.Table(tuple(cards))

    def amounts(self, table):
        return Counter({(card.id, "damage"): card.damage for card in table.cards})

    def counted_once(self, amounts):
        return amounts

    def amount_at(self, card, _path, _known):
        return card.id, "damage"

    def hurt(self, chance, card, _other):
        return MarkBoxes(card.id, chance.randint(1, 3))

    def heal(self, chance, card, _other):
        return MarkBoxes(card.id, -chance.randint(1, 2))

    def aid(self, _chance, card, other):
        return GiveAid(PoolChoice(card.id, extra=6), other.id)

    def write(self, chance, card, _other):
        return cyberpunk_cards.SetText(card.id, "gear", _with_a_line(chance, card.gear))

    def rename(self, chance, card, _other):
        return cyberpunk_cards.SetText(card.id, "role", f"Role {chance.randint(1, 3)}")

    def train(self, chance, card, _other):
        return cyberpunk_cards.SetLevel(card.id, "skills", "dodge", chance.randint(1, 6))

    every_move = (hurt, hurt, heal, aid, write, rename, train)
    players_moves = {write: 6, train: 1, aid: 1}  # noqa: RUF012
    gms_moves = {hurt: 8, heal: 1, write: 1}  # noqa: RUF012


GAMES = {game.key: game for game in (Neuroshima(), Cyberpunk())}


def make(game, kind, chance, table, card):
    """A move of that kind with its cause, or None."""
    other = chance.choice([each for each in table.cards if each.id != card.id])
    move = kind(game, chance, card, other)
    return move and (move if isinstance(move, tuple) else (move, "move"))


def _one(chance, card, kind):
    fitting = [gear for gear in card.equipment if isinstance(gear, kind) and gear.count]
    return chance.choice(fitting) if fitting else None


def _some(chance, gear):
    return gear.count if chance.random() < 0.2 else min(gear.count, chance.randint(1, 3))


def _with_a_line(chance, text):
    return "\n".join([*text.splitlines(), f"Thing {chance.getrandbits(24)}"])
