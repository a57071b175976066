"""An attack: choose the target, see the odds, roll, apply the damage."""

from msgspec.structs import replace

from ashneon.core.log import Tone
from ashneon.core.model import lookup, name_of
from ashneon.core.moves import Action
from ashneon.core.text import percent
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.character.weapon_widgets import tie_words
from ashneon.games.cyberpunk.character.widgets import NO_CARD, person, track
from ashneon.games.cyberpunk.fight.addresses import Attack, FightScreen
from ashneon.games.cyberpunk.fight.attack.moves import (
    ApplyDamage,
    DiscardAttack,
    RollAttack,
    SetDamage,
)
from ashneon.games.cyberpunk.fight.order.row_widgets import ORDER
from ashneon.games.cyberpunk.fight.seat.gm_widgets import (
    ask_phone,
    challenge_page,
    deal_and_pass,
    is_for_phone,
)
from ashneon.games.cyberpunk.fight.seat.screen import in_place_of_attack
from ashneon.games.cyberpunk.health.condition_screen import NewCondition
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.fight import Pending
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import (
    COUNT,
    Recipe,
    Throw,
    attack_words,
    damage_words,
    dice_words,
)
from ashneon.games.cyberpunk.rolls import pool_widgets
from ashneon.games.cyberpunk.rolls.choices import (
    AttackPlan,
    as_called,
    before_rolling,
    cannot_attack,
    likeliest_target,
    plan_attack,
    targets,
)
from ashneon.games.cyberpunk.rolls.dice_widgets import (
    botch_offer,
    botch_words,
    chart,
    penalty_field,
    thrown_dice,
    unbroken,
)
from ashneon.games.cyberpunk.rolls.entries import Attacked, Penalised, state_words
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, aria, button, chips, icon, icon_button, row, tap
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import cached, note, section
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, verdict, working
from ashneon.play.conditions.entries import ConditionGiven
from ashneon.play.conditions.screen import condition_offer
from ashneon.play.enemies.hiding import public_name
from ashneon.play.fight.call_widgets import called_keys
from ashneon.play.fight.order_widgets import by_side

KEYED_TARGETS = 9


def target_list(asked: Attack, scene: Scene[Table]) -> Node:
    """The weapons, and whom to use one on. A wide screen has room for each one's odds."""
    table = scene.table
    screen = replace(asked, result=0)  # so that the rows are found in the cache
    rows = []
    for number, card in enumerate(targets(table, asked.card), 1):
        aimed, odds = replace(screen, target=card.id), ""
        if scene.wide and number <= KEYED_TARGETS:
            plan = plan_attack(table, aimed.choice())
            odds = _hit_chance(plan.attack, replace(plan.defence, who=""))
        key = str(number) if number <= KEYED_TARGETS else ""
        action: Action = aimed
        if is_for_phone(scene, aimed):
            action, odds = ask_phone(aimed), odds or _("Asks the phone to defend")
        rows.append((card.side, person(card, action, key, odds)))
    return [
        _weapons(screen, plan_attack(table, asked.choice())),
        [section(*side) for side in by_side(rows)],
        row(
            icon("user-round-x"),
            _("No card"),
            _("Type the defence yourself"),
            replace(screen, target=NO_CARD),
        ),
    ]


@draws(Attack)
def draw(screen: Attack, scene: Scene[Table]) -> Page:
    if scene.mine:
        return in_place_of_attack(scene, screen.card, screen.target, screen.weapon)
    table = scene.table
    attacker, target = lookup(table.cards, screen.card), lookup(table.cards, screen.target)
    home = attacker or target
    # A miss shows only right after its roll. A hit shows until it is applied or discarded.
    fresh = any(isinstance(each, Attacked | Penalised | ConditionGiven) for each in scene.result)
    if challenge := table.challenge:
        page, target = challenge_page(scene, screen, challenge), table.card(challenge.target)
    elif pending := table.pending if fresh else table.waiting_hit() or table.arrived():
        page = _outcome(scene, screen, pending)
        target = lookup(table.cards, pending.target)
    elif target or screen.target == NO_CARD:
        plan = plan_attack(table, screen.choice())
        page = _odds(table, screen, plan, asks=is_for_phone(scene, screen))
    else:
        context = public_name(attacker) if attacker else _("Attacker")
        page = Page(_("Choose a target"), target_list(screen, scene), context)
        target = likeliest_target(table, screen.card)
    page = ORDER.with_target(scene, page, target.id if target else "")
    back = FightScreen() if table.fight else CardScreen(card=home.id if home else scene.card)
    tab = "fight" if table.fight else "cards"
    return replace(page, back=page.back or back, tab=tab, awake=bool(table.fight))


def _weapons(screen: Attack, plan: AttackPlan) -> Node:
    chosen = plan.weapon_index
    keys = {(chosen + 1) % len(plan.arms): "w"}
    options = [
        Option(weapon.label, replace(screen, weapon=index), index == chosen, keys.get(index, ""))
        for index, weapon in enumerate(plan.arms)
    ]
    return chips(_("Weapon"), options, strip=True)


@cached
def _hit_chance(attack: Recipe, defence: Recipe) -> Node:
    return _hit_words(Throw(attack).damage_chances(Throw(defence)))


def _hit_words(chances: tuple[float, ...]) -> str:
    return _("{chance} to hit").format(chance=percent(sum(chances[1:])))


def _odds(table: Table, screen: Attack, plan: AttackPlan, *, asks: bool) -> Page:
    skills = [
        Option(
            pool_widgets.skill_words(table, plan.target, skill),
            replace(screen, guard_skill=skill),
            skill == plan.defence_skill,
        )
        for skill in table.rulings.defences(plan.weapon.skill)
    ]
    choice = screen.choice()
    chances = before_rolling(plan.attack, choice.attack).damage_chances(
        before_rolling(plan.defence, choice.defence)
    )
    defence = plan.target is not None and len(skills) > 1 and chips(_("Defence"), skills)
    both_real = screen.mine and screen.guard_mine
    unfit = cannot_attack(table, plan.weapon)
    down = plan.attacker is not None and plan.attacker.state != "up"
    return Page(
        title=plan.weapon.label,
        context=attack_words(plan.attack, plan.defence),
        back=replace(screen, target="") if plan.attacker else None,
        body=[
            unfit is not None and note(str(unfit), warning=True),
            down and note(_("The attacker is down; the GM may allow it anyway."), warning=True),
            h.div(".columns")[
                _side(table, screen, plan, "", _weapons(screen, plan)),
                _side(table, screen, plan, "guard_", defence),
            ],
            chart([_("Chance of each amount of damage"), h.b[_hit_words(chances)]], chances),
            plan.weapon.tie and note(tie_words(plan.weapon)),
        ],
        actions=[
            button(
                _("Hide options") if screen.adjusting else _("Adjust"),
                replace(screen, adjusting=not screen.adjusting),
            ),
            button(
                _("Count it") if both_real else _("Roll attack"),
                screen.roll(),
                "plain" if asks else "primary",
                key="r",
            ),
            asks and button(_("Ask the phone"), ask_phone(screen), "primary", key="p"),
        ],
    )


def _side(table: Table, screen: Attack, plan: AttackPlan, side: str, choices: Node) -> Node:
    """One pool before the roll. `side` is the prefix of its fields on the screen."""
    card: Card | None = plan.target if side else plan.attacker
    recipe, skill = (plan.defence, plan.defence_skill) if side else (plan.attack, plan.weapon.skill)
    role = _("Defender") if side else _("Attacker")
    real_dice = bool(getattr(screen, f"{side}mine"))
    toggle = replace(screen, **{f"{side}mine": "" if real_dice else "counts"})
    # A botch on half the dice needs the pool's size, which the counts do not give.
    adjusting = screen.adjusting if card else not real_dice or recipe.botch == "half"
    return h.section(".panel.stack.pool", aria_label=role)[
        h.header[
            h.div[h.h2[recipe.roller or role], card is not None and track(card.damage, card.boxes)],
            tap("chip", toggle, aria_pressed=aria(real_dice))[_("Type result")],
        ],
        # Whoever throws real dice still needs to know how many.
        (card is not None or not real_dice)
        and [
            h.p(".size")[
                icon("dices"), h.b[dice_words(recipe.dice)], " ", h.small[botch_words(recipe)]
            ],
            card is not None and h.small[unbroken(recipe.terms())],
            recipe.hit_words() and h.small[recipe.hit_words()],
        ],
        choices,
        card is not None and not (card.secret or real_dice) and _calls(screen, plan, side, recipe),
        real_dice and pool_widgets.count_fields(recipe, screen, side),
        adjusting
        and [
            card is not None and pool_widgets.attribute_field(table, card, screen, skill, side),
            pool_widgets.size_fields(table, card, recipe, screen, side),
        ],
    ]


def _calls(screen: Attack, plan: AttackPlan, side: str, recipe: Recipe) -> Node:
    """One tap rolls the other side too, unless that is a player who has yet to call."""
    rival, rival_real = (plan.attacker, screen.mine) if side else (plan.target, screen.guard_mine)
    waits = rival is not None and not rival.secret and not rival_real
    choice = screen.choice()

    def take(called: int) -> Action:
        if waits:
            throw = as_called(recipe, called)
            counts = {"mine": "counts", "successes": throw.successes, "ones": throw.ones}
            return replace(screen, **{side + name: value for name, value in counts.items()})
        field = "called_defence" if side else "called_attack"
        return Play(RollAttack(replace(choice, **{field: called})), screen)

    return called_keys(recipe.roller, pool_widgets.calls(recipe, take), side)


def _thrown(throw: Throw, role: str, result: int, offer: Node) -> Node:
    botched = throw.pool.botched
    tally = _("Botch") if botched else throw.tally()
    return tray(
        role,
        result,
        h.header(".thrown")[
            h.h2[throw.recipe.roller or role], h.b(class_="bad" if botched else "good")[tally]
        ],
        h.small[_("Called out")]
        if throw.called
        else [
            h.small[_("Typed in") if throw.typed else unbroken(throw.recipe.working())],
            thrown_dice(throw),
            botched and h.small[throw.tally()],
        ],
        penalty_field(throw),
        offer,
        tools=False,
    )


def _outcome(scene: Scene[Table], screen: Attack, pending: Pending) -> Page:
    exchange = pending.exchange
    rolled, effect = exchange.blow.damage, exchange.effect
    damage = pending.damage
    result = screen.result if scene.shown(Attacked) else 0
    tone: Tone = "bad" if rolled or exchange.attack.pool.botched else "plain"
    chances = exchange.attack.damage_chances(exchange.defence)
    aftermath: Node = None
    attacker, target = (
        lookup(scene.table.cards, key) for key in (pending.attacker, pending.target)
    )
    giving = NewCondition(source=screen)
    if target:
        after = target.health.hurt(damage)
        state = after.state != "up" and h.b[" ", state_words(after.state, after.turns_left)]
        aftermath = h.span(".aftermath")[
            name_of(target), " ", track(after.damage, after.boxes), state
        ]
    back = FightScreen() if scene.table.fight else CardScreen(card=pending.target or screen.card)
    discard = Play(DiscardAttack(), back, toast=True)
    apply = Play(ApplyDamage(damage), back, toast=True)
    passing = deal_and_pass(scene.table, pending, damage, back)
    label = _("Apply {damage}").format(damage=damage_words(damage)) if damage else _("No damage")
    return Page(
        title=exchange.weapon.label,
        context=exchange.title(),
        body=[
            tray(
                _("Damage"),
                result,
                verdict(exchange.verdict(), tone),
                working(
                    effect and h.b[tie_words(exchange.weapon)],
                    bool(rolled or exchange.soaked) and exchange.hit_words(),
                    aftermath,
                ),
                target is not None and effect and condition_offer(target, giving, effect),
            ),
            h.div(".columns")[
                _thrown(
                    exchange.attack,
                    _("Attacker"),
                    result,
                    botch_offer(attacker, exchange.attack, giving),
                ),
                _thrown(
                    exchange.defence,
                    _("Defender"),
                    result,
                    botch_offer(target, exchange.defence, giving),
                ),
            ],
            chart(_("What the odds were"), chances, rolled),
            (bool(rolled) or exchange.attack.sent)
            and button(_("Discard the attack"), discard, "danger", key="x"),
        ],
        actions=[
            icon_button(
                icon("minus"), _("Less damage"), _with_damage(damage - 1), key="-", repeats=True
            ),
            icon_button(
                icon("plus"), _("More damage"), _with_damage(damage + 1), key="Plus", repeats=True
            ),
            button(label, apply, "plain" if passing else "primary", key="a"),
            passing and button(*passing, "primary", key="n"),
        ],
    )


def _with_damage(damage: int) -> Action:
    return SetDamage(COUNT.clamp(damage))
