"""Drawing or loading a weapon in a fight, asked for elsewhere: spend its time, or waive it."""

from ashneon.core.model import lookup, name_of
from ashneon.core.moves import Move
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.fight.actions.moves import Act, TakeInHand
from ashneon.games.neuroshima.fight.addresses import FightScreen, Handling, MeleeScreen
from ashneon.games.neuroshima.fight.entries import DEEDS
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.widgets import segments_words, weapon_words
from ashneon.games.neuroshima.gear import use_moves
from ashneon.games.neuroshima.gear.addresses import GearList
from ashneon.games.neuroshima.model.fight import Deed
from ashneon.games.neuroshima.model.gear import Melee, Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, small_print
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.kit.markup import Markup


@draws(Handling)
def draw(screen: Handling, scene: Scene[Table]) -> Page:
    table, card = scene.table, scene.table.card(screen.card)
    fight, weapon = table.fight, lookup(card.equipment, screen.weapon)
    back = (
        MeleeScreen(card=fight.acting, unfolded=True)
        if fight and screen.in_melee
        else GearList(card=card.id)
    )
    if not (fight and fight.fighter(card.id) and isinstance(weapon, Ranged | Melee)):
        return back.draw(scene)
    deed: Deed = "draw"
    waived: Move[Table] = TakeInHand(card.id, weapon.id)
    if screen.deed == "unload":
        deed, waived = "unload", use_moves.Unload(card.id, weapon.id, waived=True)
    elif screen.deed == "reload" and isinstance(weapon, Ranged):
        deed, waived = shots.reloading(weapon), use_moves.Reload(card.id, weapon.id, waived=True)
    act = Act(card.id, deed, weapon.id).now(table)
    try:
        act.doer(table)
        time = _("One action") if fight.simple else segments_words(act.checked(table))
    except Refusal as refusal:
        obstacle, spend = note(str(refusal), warning=True), None
    else:
        label = [_("Take the time"), small_print(time)]
        obstacle, spend = Markup(), button(label, Play(act, FightScreen()), "primary", key="r")
    why = _("{name} is in a fight, where this takes time, unless the GM waives it.")
    body = [h.p(".lead")[why.format(name=name_of(card))], obstacle]
    actions = [button(_("Waive the time"), Play(waived, back, toast=True)), spend]
    context = f"{name_of(card)} · {weapon_words(weapon)}"
    tab = "fight" if screen.in_melee else "cards"
    return Page(_(DEEDS[deed]), body, context, actions, tab, back)
