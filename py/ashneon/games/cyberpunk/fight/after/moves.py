"""Taking a weapon from one of the fallen."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import PartyEntry, Wording, logged_name
from ashneon.core.model import Id, Name, find, new_id, without
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.card import MAX_WEAPONS
from ashneon.games.cyberpunk.model.table import Table


class Looted(PartyEntry, tag="Looted"):
    weapon: Name

    def wording(self) -> Wording:
        return Wording(self.who, _("takes {thing}").format(thing=self.weapon))


class TakeWeapon(Move[Table]):
    owner: Id
    weapon: Name
    taker: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        owner, taker = table.card(self.owner), find(table.party, self.taker)
        weapon = find(owner.weapons, self.weapon)
        if len(taker.weapons) == MAX_WEAPONS:
            reason = _("This list is full: it holds at most {limit}.").format(limit=MAX_WEAPONS)
            raise Refusal("list_full", reason)
        table = table.with_card(replace(owner, weapons=without(owner.weapons, weapon.id)))
        armed = replace(taker, weapons=(*taker.weapons, replace(weapon, id=new_id())))
        return Outcome(table.with_card(armed), (Looted(logged_name(taker), weapon.logged_name),))
