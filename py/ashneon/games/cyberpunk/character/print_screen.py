"""The card on one sheet of paper, filled in or blank."""

from ashneon.core.model import lookup, name_of
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.addresses import Editor, NewCard, Printout
from ashneon.games.cyberpunk.character.weapon_widgets import damage_label
from ashneon.games.cyberpunk.model.card import ATTRIBUTE, LEVELS, Card
from ashneon.games.cyberpunk.model.rulings import RULINGS
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import RESISTANCE, Kind
from ashneon.kit import tags as h
from ashneon.kit.actions import Print
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.kit.markup import Markup, Node
from ashneon.play.conditions.model import change_words

WEAPON_LINES = 4
BLANK_BOXES = 12
_TOUGHEST = Card("", attributes=((RESISTANCE, ATTRIBUTE.high),))
# What fits on Letter paper, the shorter size, in lines of half the page's width.
ROOMY_LINES, ROOMY_WIDTH = 26, 42
CROWDED_LINES, CROWDED_WIDTH = 38, 55


@draws(Printout)
def draw(screen: Printout, scene: Scene[Table]) -> Page:
    table = scene.table
    card = lookup(table.cards, screen.card)
    offered = card or lookup(table.cards, scene.card)
    choices = [Option(_("Blank card"), Printout(), card is None)]
    if offered:
        choices.insert(0, Option(name_of(offered), Printout(card=offered.id), card is not None))
    texts = (card.gear, card.notes) if card else ("", "")
    cut = any(_lines(_run_on(text), CROWDED_WIDTH) > _text_room(table) for text in texts)
    return Page(
        title=_("Paper card"),
        tab="cards",
        back=Editor(card=card.id) if card else NewCard(),
        body=[
            h.div(".no-print.stack")[
                chips(_("Paper card"), choices),
                cut and note(_("Gear and notes are cut short to fit one page."), warning=True),
            ],
            _page(table, card, texts),
        ],
        actions=button(_("Print"), Print(), "primary"),
    )


def _lines(text: str, width: int) -> int:
    return sum(1 + len(line) // width for line in text.splitlines())


def _traits(table: Table) -> int:
    return len(table.attributes) + len(table.skills)


def _text_room(table: Table) -> int:
    return CROWDED_LINES - _traits(table) * 2 // 5


def _run_on(text: str) -> str:
    return dotted(*text.splitlines())


def _fitted(text: str, room: int) -> str:
    """Line breaks go first, and only then the end of the text."""
    if _lines(text, CROWDED_WIDTH) <= room:
        return text
    text, most = _run_on(text), room * CROWDED_WIDTH
    return text if len(text) < most else f"{text[:most]}…"


def _page(table: Table, card: Card | None, texts: tuple[str, str]) -> Markup:
    weapons = card.weapons if card else ()
    conditions = card.conditions if card else ()
    statuses = [f"{each.name} {change_words(each.change, 'dice')}".strip() for each in conditions]
    lines = (
        _traits(table) * 0.8
        + _lines(", ".join(statuses), 2 * ROOMY_WIDTH)
        + max(_lines(text, ROOMY_WIDTH) for text in texts)
        + max(0, len(weapons) - WEAPON_LINES) * 1.7
        + sum(max(len(weapon.name), len(weapon.tie)) // 28 for weapon in weapons)
    )
    crowded = lines > ROOMY_LINES
    boxes = card.boxes if card else max(table.rulings.boxes_for(_TOUGHEST), BLANK_BOXES)
    damage = card.damage if card else 0
    turns = card.health.resistance if card else ATTRIBUTE.high
    heads = {
        _("Name"): name_of(card) if card else "",
        _("Role"): card.role if card else "",
        _("Initiative"): _("d6+{bonus}").format(
            bonus=table.rulings.initiative_bonus(card) if card else ""
        ),
    }
    if table.rulings.armour != "none":
        heads[_("Armour")] = str(card.armour) if card else ""
    faces = RULINGS["success"].answer(table.rulings.success)
    return h.article(class_="cyber-paper crowded" if crowded else "cyber-paper")[
        h.dl[[h.div[h.dt[label], h.dd[value]] for label, value in heads.items()]],
        h.div(".vitals")[
            _block(_("Health boxes"), _marks(damage, boxes)),
            _block(_("Turns of dying"), _marks(0, turns)),
        ],
        bool(statuses) and h.p[h.b[_("Statuses")], ": ", ", ".join(statuses)],
        _block(_("Attributes"), _levels(table, card, "attributes")),
        _block(_("Skills"), _levels(table, card, "skills")),
        _block(_("Weapons"), _weapons(table, card)),
        h.div(".texts")[
            [
                _block(title, h.p(".prose")[_fitted(text, _text_room(table)) if crowded else text])
                for title, text in zip((_("Gear"), _("Notes")), texts, strict=True)
            ]
        ],
        h.footer[
            _("Throw attribute + skill in d6. A die succeeds on {faces}.").format(faces=faces)
        ],
    ]


def _block(title: str, content: Node) -> Markup:
    return h.section[h.h2[title], content]


def _marks(filled: int, count: int) -> Markup:
    return h.span(".marks", aria_hidden="true")[
        [h.i(class_="marked" if mark < filled else None) for mark in range(count)]
    ]


def _levels(table: Table, card: Card | None, kind: Kind) -> Markup:
    rows = []
    for trait in table.traits(kind):
        level = card.level(kind, trait.key) if card else 0
        rows.append(h.li[h.span[trait.label], _marks(level, LEVELS[kind].high), h.b[level or None]])
    return h.ul[rows]


def _weapons(table: Table, card: Card | None) -> Markup:
    rows = [
        [weapon.label, table.rules.name_of("skills", weapon.skill), str(weapon.damage), weapon.tie]
        for weapon in (card.weapons if card else ())
    ]
    rows += [[""] * 4] * (WEAPON_LINES - len(rows))
    headings = [_("Weapon"), _("Skill"), damage_label(table.rulings), _("Effect on a tie")]
    return h.table[
        h.thead[h.tr[[h.th(scope="col")[heading] for heading in headings]]],
        h.tbody[[h.tr[[h.td[cell] for cell in row]] for row in rows]],
    ]
