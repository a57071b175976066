"""Who fights: choosing among the cards, and making enemies."""

import msgspec
from msgspec.structs import asdict, replace

from ashneon.core.words import _, ngettext
from ashneon.games.cyberpunk.card import ATTRIBUTE, BOXES, SKILL, Card, StatBlock
from ashneon.games.cyberpunk.entries import state_words
from ashneon.games.cyberpunk.moves.cards import AddRunners
from ashneon.games.cyberpunk.moves.enemies import (
    AddEnemies,
    DeleteEnemies,
    DeleteTemplate,
    SaveTemplate,
    band_names,
    name_range,
)
from ashneon.games.cyberpunk.moves.fight import RollInitiative, bystanders, mustered
from ashneon.games.cyberpunk.people import enemy_templates
from ashneon.games.cyberpunk.screens import BAND, TYPED_SCORE, Muster, Order, Recruit
from ashneon.games.cyberpunk.table import Table
from ashneon.games.cyberpunk.traits import MENTAL, PHYSICAL, RESISTANCE, usual_name
from ashneon.games.cyberpunk.views.attack import pending_row
from ashneon.games.cyberpunk.views.editor import weapon_fields
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, icon, switch
from ashneon.kit.fields import stepper, text_field
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached, empty, note, section
from ashneon.kit.markup import Node


def muster_page(scene: Scene[Table], screen: Muster) -> Page:
    table = scene.table
    title = _("Add to the fight") if table.fight else _("Who fights?")
    back = Order() if table.fight else None
    recruit = button([icon("skull"), _("Add enemies")], Recruit())
    cards = bystanders(table)
    if not cards:
        if table.cards:
            heading, advice = (
                _("Everyone is in"),
                _("Every card on this table is already fighting."),
            )
        else:
            heading, advice = _("Nobody here yet"), _("A fight needs characters or enemies.")
        runners = not table.cards and button(_("Take the ready-made characters"), AddRunners())
        body = empty(icon("swords"), heading, advice, recruit, runners)
        return Page(title=title, tab="fight", back=back, body=body)
    typed = screen.typed()
    screen = replace(
        screen,
        scores=".".join(f"{who}-{score}" for who, score in typed.items()),
        who="",
        score=0,
        result=0,
    )
    chosen = {card.id for card in mustered(table, screen)}
    rows = {
        foe: [
            _candidate(screen, card, card.id in chosen, typed.get(card.id, 0))
            for card in cards
            if card.enemy == foe
        ]
        for foe in (False, True)
    }
    clear = bool(rows[True]) and not table.fight
    return Page(
        title=title,
        tab="fight",
        back=back,
        body=[
            pending_row(table),
            screen.typing
            and note(_("Type the scores rolled elsewhere. The app rolls any left at 0.")),
            bool(rows[False]) and section(_("Party"), h.div(".people")[rows[False]]),
            section(
                _("Enemies"),
                h.div(".people")[rows[True]],
                h.div(".cluster")[
                    recruit, clear and button(_("Delete all enemies"), DeleteEnemies(), "danger")
                ],
            ),
        ],
        actions=[
            button(
                _("The app's dice") if screen.typing else _("My dice"),
                replace(screen, typing=not screen.typing),
            ),
            button(_("Roll initiative"), RollInitiative(screen), "primary", key="r"),
        ],
    )


@cached
def _candidate(screen: Muster, card: Card, chosen: bool, score: int) -> Node:
    flipped = (set(screen.flipped.split(".")) - {""}) ^ {card.id}
    toggle = replace(screen, flipped=".".join(sorted(flipped)))
    hint = _("Initiative d6+{bonus}").format(bonus=card.prowess)
    if card.state != "up":
        hint += f" · {state_words(card.state, card.turns_left)}"
    choice = switch(card.label, chosen, toggle, hint)
    if not (screen.typing and chosen):
        return choice
    label = _("Initiative: {name}").format(name=card.label)
    return h.div(".stack")[
        choice, stepper(label, replace(screen, who=card.id, score=score), "score", TYPED_SCORE)
    ]


def _drafted(screen: Recruit, block: StatBlock) -> Recruit:
    return replace(screen, drafted=True, **asdict(block))


def recruit_page(scene: Scene[Table], screen: Recruit) -> Page:
    table = scene.table
    templates = {block.name: block for block in (*enemy_templates(), *table.templates)}
    if not screen.drafted:
        screen = _drafted(screen, next(iter(templates.values())))
    block = msgspec.convert(screen, StatBlock, from_attributes=True)
    options = [
        Option(name, _drafted(screen, template), template == block)
        for name, template in templates.items()
    ]
    names = band_names(block.name or _("Enemy"), screen.count, (c.name for c in table.cards))
    add = ngettext("Add {count} enemy", "Add {count} enemies", screen.count)
    if block in table.templates:
        keep = button(_("Delete the template"), DeleteTemplate(block.name), "danger")
    else:
        keep = button([icon("bookmark-plus"), _("Save as a template")], SaveTemplate(block))
    stats = [
        ("physical", PHYSICAL, ATTRIBUTE),
        ("mental", MENTAL, ATTRIBUTE),
        ("resistance", RESISTANCE, ATTRIBUTE),
        ("attack", block.skill, SKILL),
        ("dodge", "dodge", SKILL),
    ]
    return Page(
        title=_("Add enemies"),
        tab="fight",
        back=Order(),
        body=[
            h.div(".even")[chips(_("Templates"), options)],
            h.div(".stack")[
                text_field(_("Name"), screen, "name"),
                stepper(_("How many"), screen, "count", BAND, hint=name_range(names)),
            ],
            section(
                _("Stat block"),
                h.div(".columns")[
                    [stepper(usual_name(key), screen, field, span) for field, key, span in stats],
                    stepper(_("Health boxes"), screen, "boxes", BOXES),
                ],
                weapon_fields(screen, "weapon"),
            ),
            keep,
        ],
        actions=button(add.format(count=screen.count), AddEnemies(block, screen.count), "primary"),
    )
