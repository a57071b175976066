"""An attack: choose the target, see the odds, roll, apply the damage."""

from msgspec.structs import replace

from ashneon.core.log import Tone
from ashneon.core.text import percent
from ashneon.core.words import _
from ashneon.games.cyberpunk.card import Card
from ashneon.games.cyberpunk.entries import Attacked, state_words
from ashneon.games.cyberpunk.moves.attack import ApplyDamage, RollAttack
from ashneon.games.cyberpunk.pools import Duel, as_counted, duel_for, in_the_way
from ashneon.games.cyberpunk.rules.attack import defences
from ashneon.games.cyberpunk.rules.odds import botch_chance, margin_chances
from ashneon.games.cyberpunk.screens import NO_CARD, Attack, Order, Rolling, Sheet
from ashneon.games.cyberpunk.table import Pending, Table
from ashneon.games.cyberpunk.throws import (
    COUNT,
    Recipe,
    Throw,
    attack_words,
    damage_words,
    dice_words,
)
from ashneon.games.cyberpunk.traits import usual_name
from ashneon.games.cyberpunk.views import hand
from ashneon.games.cyberpunk.views.dice import chart, fallen, penalty_field, unbroken
from ashneon.games.cyberpunk.views.parts import people, person, tie_words, track
from ashneon.kit import tags as h
from ashneon.kit.actions import encode_action
from ashneon.kit.controls import Option, aria, button, chips, icon, icon_button, row
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, verdict, working


def pending_row(table: Table) -> Node:
    """The way back to an attack that was rolled and left."""
    if table.pending is None:
        return None
    exchange = table.pending.exchange
    hint = _("{verdict}, not yet applied").format(verdict=exchange.verdict())
    return h.div(".pending")[row(icon("crosshair"), exchange.title(), hint, Attack())]


def attack_page(scene: Scene[Table], screen: Attack) -> Page:
    table = scene.table
    duel = duel_for(table, screen)
    if pending := in_the_way(table, duel):
        page = _outcome(scene, screen, pending)
    elif duel.target or screen.target == NO_CARD:
        page = _odds(table, screen, duel)
    else:
        page = _targets(table, screen, duel)
    home = duel.attacker or duel.target
    back = Order() if table.fight else Sheet(card=home.id if home else scene.card)
    tab = "fight" if table.fight else "cards"
    return replace(page, back=page.back or back, tab=tab, awake=bool(table.fight))


def _weapons(screen: Attack, duel: Duel) -> Node:
    options = [
        Option(weapon.label, replace(screen, weapon=index), index == duel.weapon_index)
        for index, weapon in enumerate(duel.arms)
    ]
    return chips(_("Weapon"), options, strip=True)


def _targets(table: Table, screen: Attack, duel: Duel) -> Page:
    """The likeliest first: the other side, in the fight, still standing."""
    hostile = bool(duel.attacker and duel.attacker.enemy)
    fighting = {fighter.card for fighter in table.fight.order} if table.fight else set()
    others = [card for card in table.cards if card.id != screen.card and card.state != "dead"]
    others.sort(key=lambda card: (card.id not in fighting, card.state != "up"))
    groups = [(_("Enemies"), True), (_("Party"), False)]
    screen = replace(screen, result=0, damage=-1)  # so that the rows are found in the cache
    keys = iter("123456789")
    sections = []
    for title, foe in reversed(groups) if hostile else groups:
        rows = [
            person(c, replace(screen, target=c.id), next(keys, ""))
            for c in others
            if c.enemy == foe
        ]
        sections.append(bool(rows) and section(title, people(rows)))
    no_card = row(
        icon("user-round-x"),
        _("No card"),
        _("Type the defence yourself"),
        replace(screen, target=NO_CARD),
    )
    return Page(
        title=_("Choose a target"),
        context=duel.attack.who or _("Attacker"),
        body=[_weapons(screen, duel), sections, no_card],
    )


def _chances(recipe: Recipe, side: Rolling) -> tuple[float, ...]:
    return (as_counted(recipe, side) if side.mine else Throw(recipe)).chances()


def _odds(table: Table, screen: Attack, duel: Duel) -> Page:
    levels = duel.target.levels("skills") if duel.target else {}
    guards = [
        Option(
            f"{usual_name(skill)} {levels.get(skill, 0)}",
            replace(screen, guard_skill=skill),
            skill == duel.guard_skill,
        )
        for skill in defences(duel.weapon.skill)
    ]
    chances = margin_chances(_chances(duel.attack, screen), _chances(duel.defence, duel.guard))
    hit = _("{chance} to hit").format(chance=percent(sum(chances[1:])))
    defence = duel.target is not None and len(guards) > 1 and chips(_("Defence"), guards)
    both_typed = screen.mine and screen.guard_mine
    down = duel.attacker is not None and duel.attacker.state != "up"
    return Page(
        title=duel.weapon.label,
        context=attack_words(duel.attack, duel.defence),
        back=replace(screen, target="") if duel.attacker else None,
        body=[
            down and note(_("The attacker is down; the GM may allow it anyway."), warning=True),
            h.div(".columns")[
                _side(table, screen, duel, "", _weapons(screen, duel)),
                _side(table, screen, duel, "guard_", defence),
            ],
            chart([_("Chance of each amount of damage"), h.b[hit]], chances),
            duel.weapon.tie and note(tie_words(duel.weapon)),
        ],
        actions=[
            button(
                _("Hide options") if screen.adjusting else _("Adjust"),
                replace(screen, adjusting=not screen.adjusting),
            ),
            button(
                _("Count it") if both_typed else _("Roll attack"),
                RollAttack(screen),
                "primary",
                key="r",
            ),
        ],
    )


def _side(table: Table, screen: Attack, duel: Duel, side: str, choices: Node) -> Node:
    """One pool before the roll. `side` is the prefix of its fields on the screen."""
    card: Card | None = duel.target if side else duel.attacker
    recipe, skill = (duel.defence, duel.guard_skill) if side else (duel.attack, duel.weapon.skill)
    role = _("Defender") if side else _("Attacker")
    typed = bool(getattr(screen, f"{side}mine"))
    toggle = replace(screen, **{f"{side}mine": "" if typed else "counts"})
    botch = _("botch {chance}").format(chance=percent(botch_chance(recipe.dice, recipe.ruling)))
    adjusting = screen.adjusting if card else not typed
    return h.section(".panel.stack.pool", aria_label=role)[
        h.header[
            h.div[h.h2[recipe.who or role], card is not None and track(card.damage, card.boxes)],
            h.button(
                ".chip", type="button", aria_pressed=aria(typed), data_do=encode_action(toggle)
            )[_("Type result")],
        ],
        # Whoever throws real dice still needs to know how many.
        (card is not None or not typed)
        and [
            h.p(".size")[icon("dices"), h.b[dice_words(recipe.dice)], " ", h.small[botch]],
            card is not None and h.small[unbroken(recipe.terms())],
        ],
        choices,
        typed and hand.count_fields(screen, side),
        adjusting
        and [
            card is not None and hand.attribute_field(table, card, screen, skill, side),
            hand.size_fields(table, card, recipe, screen, side),
        ],
    ]


def _thrown(throw: Throw, role: str, result: int) -> Node:
    botched = throw.pool.botched
    tally = _("Botch") if botched else throw.tally()
    return tray(
        role,
        result,
        h.header(".thrown")[
            h.h2[throw.recipe.who or role], h.b(class_="bad" if botched else "good")[tally]
        ],
        h.small[_("Typed in") if throw.typed else unbroken(throw.recipe.working())],
        fallen(throw),
        botched and h.small[throw.tally()],
        penalty_field(throw),
    )


def _outcome(scene: Scene[Table], screen: Attack, pending: Pending) -> Page:
    exchange = pending.exchange
    rolled, tied = exchange.blow
    damage = rolled if screen.damage < 0 else screen.damage
    result = screen.result if scene.shown(Attacked) else 0
    tone: Tone = "bad" if rolled or exchange.attack.pool.botched else "plain"
    chances = margin_chances(exchange.attack.chances(), exchange.defence.chances())
    aftermath: Node = None
    if pending.target:
        target = scene.table.card(pending.target)
        after = target.health.hurt(damage)
        state = after.state != "up" and h.b[" ", state_words(after.state, after.turns_left)]
        aftermath = h.span(".aftermath")[target.label, " ", track(after.damage, after.boxes), state]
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
                    tied and exchange.weapon.tie and h.b[tie_words(exchange.weapon)], aftermath
                ),
            ),
            h.div(".columns")[
                _thrown(exchange.attack, _("Attacker"), result),
                _thrown(exchange.defence, _("Defender"), result),
            ],
            chart(_("What the odds were"), chances, rolled),
        ],
        actions=[
            icon_button(icon("minus"), _("Less damage"), _with_damage(screen, damage - 1)),
            icon_button(icon("plus"), _("More damage"), _with_damage(screen, damage + 1)),
            button(label, ApplyDamage(damage, screen.card), "primary", key="a"),
        ],
    )


def _with_damage(screen: Attack, damage: int) -> Attack:
    return replace(screen, damage=COUNT.clamp(damage))
