"""What the one who acts in a simple fight is offered, and an attack's tray."""

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of
from ashneon.core.text import dotted, percent, plain
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks.dice_widgets import ready_tray
from ashneon.games.neuroshima.checks.penalties import effect_names
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.actions.moves import Act
from ashneon.games.neuroshima.fight.addresses import AttackScreen, FightScreen
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.simple import attacks
from ashneon.games.neuroshima.fight.widgets import weapon_words
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy
from ashneon.games.neuroshima.model.fight import AttackChoice, Fighter
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Look, button, icon, small_print, tap
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, verdict, working
from ashneon.play.fight.moves import NextTurn


def turn(table: Table, fighter: Fighter, likeliest: str, usual: Look) -> tuple[Node, Node]:
    """What goes under the fighter's row, and in the bar. Each foe is one tap from the roll."""
    card = table.card(fighter.card)
    others = [each.card for each in fighters.opponents_first(table, card.id)]
    choice = attacks.usual_choice(card, fighter, likeliest or next(iter(others), ""))
    weapon = lookup(queries.weapons(card.equipment), choice.weapon)
    foes = [
        foe
        for each in fighters.standing_opponents(table, card.id)
        if isinstance(foe := table.card(each.card), Enemy) != isinstance(card, Enemy)
    ]
    tiles = [
        _target(card.id, name_of(foe), replace(choice, target=foe.id), place)
        for place, foe in enumerate(foes, 1)
    ]
    empty = isinstance(weapon, Ranged) and bool(weapon.capacity) and not weapon.loaded
    title = _("Attack with: {weapon}").format(weapon=weapon_words(weapon))
    targets = h.div(".chips.ns-foes", role="group", aria_label=title)[tiles]
    attack = AttackScreen(card=card.id, choice=choice)
    return bool(tiles) and [h.small(".dim")[title], targets], [
        button(_("Wait"), Play(NextTurn().now(table), FightScreen()), key="n"),
        reload_button(table, card, weapon, usual if empty else "plain"),
        bool(others)
        and button(pgettext("verb", "Attack"), attack, "plain" if empty else usual, key="a"),
    ]


@cached
def _target(card: str, name: str, choice: AttackChoice, place: int) -> Node:
    """The first nine have their number for a key."""
    label = _("Attack {name}").format(name=name)
    to = AttackScreen(card=card, choice=choice)
    return tap("button plain", to, str(place) if place <= 9 else "", aria_label=label)[
        icon("crosshair"), name
    ]


def reload_button(table: Table, card: Card, weapon: attacks.Weapon, look: Look) -> Node:
    if not (isinstance(weapon, Ranged) and queries.can_reload(card.equipment, weapon)):
        return None
    reload = Act(card.id, shots.reloading(weapon), weapon.id).now(table)
    return button(_("Reload"), Play(reload, FightScreen()), look, key="w")


def prospect(attack: attacks.Attack) -> Node:
    """The tray before the roll."""
    own, foe = attack.attacker, attack.defender
    if foe is None:
        return ready_tray(own.setup.check, (), stats.label(own.setup.stat))
    return tray(
        _("Dice tray"),
        0,
        verdict(percent(attack.chance), "plain", _("chance to hit")),
        working(_("{chance} to be hit instead").format(chance=percent(attack.risk))),
        h.div(".ns-bout")[_side(own), _side(foe)],
    )


def _side(side: attacks.Side) -> Node:
    check = side.setup.check
    return h.div[
        h.strong[name_of(side.card)],
        h.small[weapon_words(side.weapon)],
        h.small[f"{stats.label(side.setup.stat)} {check.points}"],
        small_print(dotted(*effect_names(side.setup.counted))),
        h.small[_("Target"), " ", h.b[plain(check.target())]],
    ]
