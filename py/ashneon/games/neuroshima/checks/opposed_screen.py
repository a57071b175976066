"""Two sides, each with its own test. One side at a time is open for changes."""

from functools import cache, partial
from itertools import islice

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.text import percent
from ashneon.core.words import _
from ashneon.games.neuroshima.checks import choices, form_widgets
from ashneon.games.neuroshima.checks.addresses import OpposedTest, Side
from ashneon.games.neuroshima.checks.dice_widgets import (
    opposed_tray,
    reroll_prompt,
    unrolled_dice,
)
from ashneon.games.neuroshima.checks.moves import AnswerCall, RollOpposed, SettleDraw
from ashneon.games.neuroshima.checks.opposed_entries import Opposed, score_word
from ashneon.games.neuroshima.checks.player_widgets import own_side
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import DICE, Check
from ashneon.games.neuroshima.rules.odds import (
    DISASTER_SCORE,
    TRIUMPH_SCORE,
    rolls_by_points,
    rolls_by_score,
)
from ashneon.games.neuroshima.rules.opposed import Chances, chances
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, switch
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray
from ashneon.play.fight.call_widgets import Call, called_keys
from ashneon.play.secrets.widgets import (
    has_unmet,
    marked_name,
    secret_toggle,
)

_RECENT_ENTRIES = 200
# The phone may have rolled another ability than the one that is chosen here.
_USUAL_POINTS = range(-10, 16)


@draws(OpposedTest)
def draw(screen: OpposedTest, scene: Scene[Table]) -> Page:
    if screen.picking:
        return form_widgets.picker_page(scene, screen)
    if scene.mine:
        return own_side(scene, screen)
    sides = screen.sides()
    pair = [choices.set_up(scene.table, side.choice(), combat=screen.combat) for side in sides]
    names = [
        name_of(setup.card) if setup.card else nameless
        for setup, nameless in zip(pair, (_("Side A"), _("Side B")), strict=True)
    ]
    by_points = scene.table.rulings.opposed_by_points
    scores = cache(partial(rolls_by_score, by_points=by_points))  # the rival's serve every rung
    entry = scene.shown(Opposed)
    if entry:
        dice_tray = opposed_tray(entry, screen.result)
    else:
        odds = chances(scores(pair[0].check), scores(pair[1].check))
        dice_tray = [
            _odds_tray(names, sides, odds),
            reroll_prompt(pair[screen.second_open].check, screen.faces),
        ]
    setup, rival = pair[screen.second_open], pair[not screen.second_open]
    # The keys are for the open side if it is a player's, and else for the other.
    caller = next((each for each in (setup, rival) if each.card), None)
    calling = caller is not None and _calling(scene, screen)
    body = [
        form_widgets.modes(scene, screen),
        h.div(".ns-play")[
            h.div(".ns-tray-pane")[dice_tray],
            h.div(".stack")[
                caller is not None
                and calling
                and _calls(screen, caller, caller is setup, by_points),
                _side_tabs(screen, names, pair),
                _rivals(scene.table, screen, setup),
                form_widgets.subject(scene, screen, setup),
                caller is not None
                and switch(_("Rolled on a phone"), calling, replace(screen, calling=not calling)),
                form_widgets.penalty_chips(screen, setup),
                h.p(".dim")[_("This side’s difficulty, and its chance to win")],
                form_widgets.difficulty_ladder(
                    screen,
                    setup.check,
                    lambda check: chances(scores(check), scores(rival.check)).win,
                ),
                section(_("Options"), form_widgets.adjustments(screen, setup)),
            ],
        ],
    ]
    context = _("More success points win") if by_points else _("More successes win")
    rollers = [each.card for each in pair]
    actions = _actions(screen, entry, secret_toggle(scene, screen, *rollers), setup.check)
    secret = screen.secret or has_unmet(scene, rollers)
    return Page(_("Opposed test"), body, context, actions, tab="dice", secret=secret)


def _rivals(table: Table, screen: OpposedTest, setup: choices.Setup) -> Node:
    """While a player's side is open: the GM's own, each one tap from the choice of its ability."""
    if setup.card is None or setup.card.gm:
        return None
    rival = replace(screen.turned(), result=0, picking=True, left_out=())
    options = [
        Option(marked_name(card), replace(rival, card=card.id), card.id == screen.other.card)
        for card in reversed(table.cards)
        if card.gm
    ]
    return bool(options) and chips(_("Against"), options, strip=True)


def _calling(scene: Scene[Table], screen: OpposedTest) -> bool:
    if screen.calling is not None:
        return screen.calling
    entries = (record.entry for record in islice(scene.log(), _RECENT_ENTRIES))
    return next((each.called is not None for each in entries if isinstance(each, Opposed)), False)


def _calls(screen: OpposedTest, caller: choices.Setup, is_open: bool, by_points: bool) -> Node:
    """A key for each score that the caller's test can have here, and for the usual ones too."""
    own, other = screen.choice(), screen.other.choice()
    sides, second = ((own, other) if is_open else (other, own)), screen.second_open == is_open
    scores = {*rolls_by_points(caller.check), *_USUAL_POINTS} if by_points else range(DICE + 1)
    calls = [
        Call(
            score_word(score),
            Play(AnswerCall(*sides, score, second, screen.combat), screen),
            str(score) if 0 <= score <= 9 else "",
        )
        for score in sorted(
            scores, key=lambda score: (score in (DISASTER_SCORE, TRIUMPH_SCORE), score)
        )
    ]
    return called_keys(name_of(caller.card) if caller.card else "", calls)


def _actions(screen: OpposedTest, entry: Opposed | None, toggle: Node, check: Check) -> Node:
    first, second = (side.choice() for side in screen.sides())
    roll = Play(RollOpposed(first, second, screen.combat), screen)
    keys = form_widgets.face_keys(screen, _entered, check)
    if entry and entry.winner == "draw":
        return [
            keys,
            button(_("Higher ability wins"), Play(SettleDraw(entry), screen)),
            button(_("Roll again"), roll, "primary", key="r"),
        ]
    entered = all(side.faces for side in screen.sides())
    label = _("Compare") if entered else _("Roll")
    return [keys, toggle, form_widgets.dice_source(screen), button(label, roll, "primary", key="r")]


def _entered(screen: OpposedTest) -> OpposedTest:
    """One side's three faces are in, so the keys pass to the other, unless it has its own."""
    if screen.other.faces:
        return screen
    return replace(screen.turned(), real_dice=True, second_leads=screen.second_open)


def _side_tabs(screen: OpposedTest, names: list[str], pair: list[choices.Setup]) -> Node:
    options = []
    for second, (name, setup) in enumerate(zip(names, pair, strict=True)):
        check, is_open = setup.check, second == screen.second_open
        what = (
            form_widgets.subject_label(setup)
            if setup.card
            else f"{check.attribute} / {check.points}"
        )
        label: Node = [h.strong[name], " ", h.small[f"{what} · {check.difficulty.label}"]]
        options.append(Option(label, screen if is_open else screen.turned(), is_open))
    return h.div(".ns-segments.ns-sides")[chips(_("Side to change"), options)]


def _odds_tray(names: list[str], sides: tuple[Side, Side], odds: Chances) -> Node:
    first, second = (_("{name} wins").format(name=name) for name in names)
    shares = zip((first, _("Draw"), second), odds, strict=True)
    return tray(
        _("Dice tray"),
        0,
        h.div(".ns-opposed")[[unrolled_dice(side.faces[:DICE]) for side in sides]],
        h.svg(".ns-split", aria_hidden="true")[
            [
                h.rect(width=f"{float(share):.1%}", height="100%")
                for share in (1, odds.win + odds.draw, odds.win)
            ]
        ],
        h.dl(".ns-shares")[[h.div[h.dt[label], h.dd[percent(share)]] for label, share in shares]],
    )
