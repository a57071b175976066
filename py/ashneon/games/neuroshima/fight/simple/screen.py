"""An attack of the simple fight: the weapon, the difficulty that the GM names, and Roll."""

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of
from ashneon.core.refusal import Refusal
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.checks.form_widgets import ladder_of, switch_chips
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.addresses import AttackScreen, FightScreen
from ashneon.games.neuroshima.fight.order.row_widgets import ORDER
from ashneon.games.neuroshima.fight.real_dice_screen import roll_buttons
from ashneon.games.neuroshima.fight.seat.held_moves import AskDefence
from ashneon.games.neuroshima.fight.simple import attacks, widgets
from ashneon.games.neuroshima.fight.simple.moves import RollAttack
from ashneon.games.neuroshima.fight.widgets import turn_page, weapon_words
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import DICE
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.fields import Choice, select
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.play.fight.model import running


@draws(AttackScreen)
def draw(screen: AttackScreen, scene: Scene[Table]) -> Page:
    table, choice = scene.table, screen.choice
    try:
        fighters.actor(table, screen.card)
    except Refusal:
        return FightScreen().draw(scene)
    card, others = table.card(screen.card), fighters.opponents_first(table, screen.card)
    names = {each.card: name_of(table.card(each.card)) for each in others}
    if not running(table.fight).simple or choice.target not in names:
        return FightScreen().draw(scene)
    result: Node
    difficulties: Node
    try:
        attack = attacks.plan(table, card, choice)
    except Refusal as refusal:
        result, difficulties, switches = note(str(refusal), warning=True), None, None
        weapon = lookup(queries.weapons(card.equipment), choice.weapon)
        actions: Node = widgets.reload_button(table, card, weapon, "primary")
    else:
        result, switches = widgets.prospect(attack), _switches(screen, attack)
        difficulties = not attack.defender and ladder_of(
            attack.attacker.setup.check, lambda step: _to(screen, difficulty=step)
        )
        move = RollAttack(card.id, choice).now(table)
        actions = roll_buttons(move, _("Roll {count}d20").format(count=DICE))
        if attack.defender and choice.target in scene.live_cards:
            ask = Play(AskDefence(card.id, choice).now(table), FightScreen())
            here = button(_("Roll it here"), Play(move, FightScreen()))
            actions = [here, button(_("Ask for the defence"), ask, "primary", key="r")]
    targets = (Choice(*each) for each in names.items())
    body = h.div(".ns-play")[
        h.div(".ns-tray-pane")[result],
        h.div(".stack.ns-choices")[
            _weapons(screen, card),
            switches,
            difficulties,
            select(pgettext("of an attack", "Target"), screen, "choice.target", targets),
        ],
    ]
    title = _("Attack {name}").format(name=names[choice.target])
    return ORDER.with_target(scene, turn_page(table, title, body, actions), choice.target)


def _to(screen: AttackScreen, **fields: object) -> AttackScreen:
    return AttackScreen(card=screen.card, choice=replace(screen.choice, **fields))


def _switches(screen: AttackScreen, attack: attacks.Attack) -> Node:
    choice, own, foe = screen.choice, attack.attacker.setup, attack.defender
    return [
        switch_chips(own.penalties, choice.switched, lambda ids: _to(screen, switched=ids)),
        foe
        and switch_chips(
            foe.setup.penalties, choice.foe_switched, lambda ids: _to(screen, foe_switched=ids)
        ),
    ]


def _weapons(screen: AttackScreen, card: Card) -> Node:
    options = [
        Option(weapon_words(weapon), _to(screen, weapon=key), key == screen.choice.weapon)
        for weapon in attacks.weapons(card)
        for key in [weapon.id if weapon else ""]
    ]
    return chips(_("Weapon"), options)
