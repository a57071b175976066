"""The end of a game session: each character's own award."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima.character.entries import REASONS, award_title
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.addresses import Awards, Experience
from ashneon.games.neuroshima.experience.moves import EndSession, GiveAwards, Grant
from ashneon.games.neuroshima.experience.notes_screen import Recap
from ashneon.games.neuroshima.lists.paging_widgets import on_page, pager, toggled
from ashneon.games.neuroshima.model.card import XP, Card
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.games.neuroshima.rules.prices import USUAL_AWARD
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.kit.markup import Node


@draws(Awards)
def draw(screen: Awards, scene: Scene[Table]) -> Page:
    cards = [find(scene.table.cards, screen.only)] if screen.only else cards_in_play(scene.table)
    grants = [_grant(screen, card) for card in cards]
    hint = _("{low} to {high} XP is usual, about half of it for role-play.")
    body: Node = [
        note(hint.format(low=USUAL_AWARD.low, high=USUAL_AWARD.high)),
        pager(len(cards), screen),
        [_member(screen, card) for card in on_page(cards, screen.page)],
    ]
    present = tuple(grant for grant in grants if grant.card not in screen.absent)
    label = _("Award {xp} XP").format(xp=sum(grant.xp for grant in present))
    number = scene.table.session
    actions = [
        button(_("No awards"), Play(EndSession((), number), Recap(), toast=True)),
        button(label, Play(EndSession(present, number), Recap(), toast=True), "primary"),
    ]
    if screen.only:
        alone = Play(GiveAwards(present), Experience(card=screen.only), toast=True)
        actions = [button(label, alone, "primary")]
    return Page(
        _("Awards"),
        body,
        "" if screen.only else _("End game session {number}").format(number=number),
        actions,
        tab="experience",
        back=Experience(card=screen.only),
    )


def _grant(screen: Awards, card: Card) -> Grant:
    if card.id not in screen.split:
        return Grant(card.id, screen.amounts.get(card.id, USUAL_AWARD.low))
    parts = {reason: screen.amounts.get(f"{card.id}:{reason}", 0) for reason in REASONS}
    return Grant(card.id, sum(parts.values()), {reason: xp for reason, xp in parts.items() if xp})


def _resplit(screen: Awards, grant: Grant) -> Awards:
    """Splitting an award or joining it again keeps its total. Half goes to role-play at first."""
    quarter = grant.xp // 20 * 5  # in round fives
    parts = {"length": quarter, "deeds": quarter, "role_play": grant.xp - 2 * quarter}
    amounts = {key: xp for key, xp in screen.amounts.items() if key.split(":")[0] != grant.card}
    if grant.card in screen.split:
        amounts[grant.card] = XP.clamp(grant.xp)
    else:
        amounts |= {f"{grant.card}:{reason}": xp for reason, xp in parts.items()}
    return replace(screen, split=toggled(screen.split, grant.card), amounts=amounts)


def _member(screen: Awards, card: Card) -> Node:
    grant = _grant(screen, card)
    name, session = name_of(card), award_title(ledger.session(card) + 1)
    absent, split = card.id in screen.absent, card.id in screen.split

    def amount(label: str, key: str, xp: int, hint: str = "") -> Node:
        draft = replace(screen, amounts=screen.amounts | {key: xp})
        return stepper(label, draft, f"amounts.{key}", XP, step=10, hint=hint, amount=True)

    amounts: Node
    if absent:
        amounts = h.p(".dim")[name]
    elif split:
        amounts = [
            h.header[h.span[name, h.small[" ", session]], h.b[grant.xp]],
            [
                amount(_(label), f"{card.id}:{reason}", grant.reasons.get(reason, 0))
                for reason, label in REASONS.items()
            ],
        ]
    else:
        amounts = amount(_("XP for {name}").format(name=name), card.id, grant.xp, session)
    options = [] if absent else [Option(_("Split by reason"), _resplit(screen, grant), split)]
    if not screen.only:
        toggle = replace(screen, absent=toggled(screen.absent, card.id))
        options.append(Option(_("Missed it"), toggle, absent))
    return h.section(".panel.stack.ns-award.ns-wide")[amounts, chips(name, options)]
