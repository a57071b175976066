"""Two sides, each with its own test. One side at a time is open for changes."""

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.text import percent
from ashneon.core.words import _
from ashneon.games.neuroshima import setups
from ashneon.games.neuroshima.entries import Opposed, Roll
from ashneon.games.neuroshima.moves.rolls import RollOpposed, SettleDraw
from ashneon.games.neuroshima.rules.opposed import Chances, chances
from ashneon.games.neuroshima.screens import Side, Versus
from ashneon.games.neuroshima.table import Table
from ashneon.games.neuroshima.views import choices
from ashneon.games.neuroshima.views.dice import fallen, result_working, waiting
from ashneon.games.neuroshima.views.tray import picker_page
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import section
from ashneon.kit.markup import Node, fill
from ashneon.kit.tray import tray, verdict, working

_BAR = (
    '<svg class="ns-split" aria-hidden="true"><rect width="100%" height="100%"/>'
    '<rect width="{held}" height="100%"/><rect width="{won}" height="100%"/></svg>'
)


def opposed_page(scene: Scene[Table], screen: Versus) -> Page:
    if screen.picking:
        return picker_page(scene, screen)
    sides = screen.sides()
    pair = [setups.set_up(scene.table, side, combat=screen.combat) for side in sides]
    names = [
        name_of(setup.card) if setup.card else nameless
        for setup, nameless in zip(pair, (_("Side A"), _("Side B")), strict=True)
    ]
    by_points = scene.table.rulings.opposed_by_points
    entry = scene.shown(Opposed)
    if entry:
        felt = _outcome(entry, screen.result)
    else:
        odds = chances(pair[0].check, pair[1].check, by_points=by_points)
        felt = _prospect(names, sides, odds)
    setup, rival = pair[screen.second_open], pair[not screen.second_open]
    body = [
        choices.modes(scene, screen),
        h.div(".ns-play")[
            h.div(".ns-felt")[felt],
            h.div(".stack")[
                _side_tabs(screen, names, pair),
                choices.subject(scene, screen, setup),
                choices.burden_chips(screen, setup),
                h.p(".dim")[_("This side’s difficulty, and its chance to win")],
                choices.difficulty_ladder(
                    screen,
                    setup.check,
                    lambda check: chances(check, rival.check, by_points=by_points).win,
                ),
                section(_("Options"), choices.adjustments(screen, setup)),
            ],
        ],
    ]
    context = _("More success points win") if by_points else _("More successes win")
    return Page(_("Opposed test"), body, context, _actions(screen, entry), tab="dice")


def _actions(screen: Versus, entry: Opposed | None) -> Node:
    roll, keys = RollOpposed(screen), choices.face_keys(screen, _entered)
    if entry and entry.winner == "draw":
        return [
            keys,
            button(_("Higher ability wins"), SettleDraw(entry)),
            button(_("Roll again"), roll, "primary", key="r"),
        ]
    entered = all(side.faces for side in screen.sides())
    label = _("Compare") if entered else _("Roll")
    return [keys, choices.dice_source(screen), button(label, roll, "primary", key="r")]


def _entered(screen: Versus) -> Versus:
    """One side's three faces are in, so the keys pass to the other, unless it has its own."""
    return screen if screen.other.faces else replace(screen.turned(), my_dice=True)


def _side_tabs(screen: Versus, names: list[str], pair: list[setups.Setup]) -> Node:
    options = []
    for second, (name, setup) in enumerate(zip(names, pair, strict=True)):
        check, is_open = setup.check, second == screen.second_open
        what = choices.subject_label(setup) if setup.card else f"{check.attribute} / {check.points}"
        label: Node = [h.strong[name], " ", h.small[f"{what} · {check.difficulty.label}"]]
        options.append(Option(label, screen if is_open else screen.turned(), is_open))
    return h.div(".ns-segments.ns-sides")[chips(_("Side to change"), options)]


def _prospect(names: list[str], sides: tuple[Side, Side], odds: Chances) -> Node:
    first, second = (_("{name} wins").format(name=name) for name in names)
    shares = zip((first, _("Draw"), second), odds, strict=True)
    return tray(
        _("Dice tray"),
        0,
        h.div(".ns-duel")[[waiting(side.faces) for side in sides]],
        fill(_BAR, held=f"{float(odds.win + odds.draw):.1%}", won=f"{float(odds.win):.1%}"),
        h.dl(".ns-shares")[[h.div[h.dt[label], h.dd[percent(share)]] for label, share in shares]],
    )


def _outcome(entry: Opposed, step: int) -> Node:
    rolls = zip(entry.names, (entry.first, entry.second), strict=True)
    return tray(
        _("Dice tray"),
        step,
        h.div(".ns-duel")[[_side_result(name, roll) for name, roll in rolls]],
        verdict(entry.verdict, "plain" if entry.winner == "draw" else "good"),
        working(entry.remark),
    )


def _side_result(name: str, roll: Roll) -> Node:
    result = roll.working()
    score = roll.verdict if result.triumph or result.disaster else roll.score
    return h.div[
        fallen(result, small=True),
        h.p[h.strong[name], " ", h.span(class_=roll.tone)[score]],
        result_working(result),
    ]
