"""Awards, purchases and refunds. Each is a line in the card's ledger."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, Record, as_key, logged_name
from ashneon.core.model import Line, Model, Name, Text, derived_id, find, name_of, swap, without
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.edits import CardMove, check_space
from ashneon.games.neuroshima.character.entries import AwardCorrected, Awarded, Bought, SessionEnded
from ashneon.games.neuroshima.creation import budgets
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.recap import highlights
from ashneon.games.neuroshima.model.card import (
    MAX_LEDGER,
    XP,
    Award,
    Card,
    LedgerLine,
    NewReputation,
    NewTrick,
    Raise,
    Reason,
    Refund,
    Xp,
)
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.reputation import standing as reputation
from ashneon.games.neuroshima.rules.prices import TRICK_PRICE
from ashneon.games.neuroshima.rules.reputation import REGIONS
from ashneon.games.neuroshima.tricks.moves import check_confirmed, with_trick
from ashneon.play.cards.edits import edit_card
from ashneon.play.sessions.moves import ended
from ashneon.play.sessions.recap import Highlight, recap_of


def line_id(card: Card, *purpose: object) -> str:
    """The same on every device, so what is entered on two copies of a card counts once."""
    return derived_id(purpose, {line.id for line in card.ledger})


def entered(card: Card, line: LedgerLine) -> Card:
    check_space(card.ledger, MAX_LEDGER)
    return replace(card, ledger=(*card.ledger, line))


class Grant(Model):
    card: str
    xp: int
    reasons: dict[Reason, Xp] = {}  # noqa: RUF012 (msgspec copies it)


class GiveAwards(Move[Table]):
    grants: tuple[Grant, ...]

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        if not self.grants:
            raise Refusal("nobody", _("Choose at least one character."))
        cards, entries = table.cards, []
        for grant in self.grants:
            card = find(cards, grant.card)
            xp = XP.check(_("XP for {name}").format(name=name_of(card)), grant.xp)
            session = ledger.session(card) + 1
            award = Award(line_id(card, session), session, xp, grant.reasons)
            cards = swap(cards, entered(card, award))
            entries.append(Awarded(logged_name(card), award.session, xp, award.reasons))
        return Outcome(replace(table, cards=cards), tuple(entries))


class EndSession(Move[Table]):
    """With awards or without."""

    grants: tuple[Grant, ...] = ()
    number: int = 0
    recap: Text = ""

    def reading(self, table: Table, log: Iterable[Record]) -> Self:
        awards = (Highlight("experience", name_of(table.card(g.card)), g.xp) for g in self.grants)
        return replace(self, recap=recap_of(log, highlights, awards))

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        table = ended(table, self.number, self.recap)
        awarded = GiveAwards(self.grants).play(table, dice) if self.grants else Outcome(table)
        total = SessionEnded(sum(grant.xp for grant in self.grants))
        return Outcome(awarded.table, (total, *awarded.entries))


class SetOpeningBalance(CardMove):
    xp: Xp

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        budgets.check_finished(card)
        before = ledger.opening_balance(card)
        least = before - ledger.balance(card)
        if self.xp < min(least, before):
            reason = _("Purchases already rest on {xp} XP of the opening balance.")
            raise Refusal("too_little_xp", reason.format(xp=least))
        openings = [line for line in card.ledger if isinstance(line, Award) and not line.session]
        rest = tuple(line for line in card.ledger if line not in openings)
        # Only its first entry opens a round of purchases; a change of the amount does not.
        first = Award(line_id(card, 0), 0, 0, after=ledger.session(card))
        opening = replace(openings[0] if openings else first, xp=self.xp)
        changed = replace(card, ledger=(opening, *rest) if self.xp else rest)
        return edit_card(
            table, changed, Changed(logged_name(card), N_("Opening balance"), before, self.xp)
        )


def find_award(card: Card, award: str) -> Award:
    return find((line for line in card.ledger if isinstance(line, Award)), award)


class CorrectAward(Move[Table]):
    """It may leave the balance below zero: what was bought stays, and later awards pay for it."""

    award: str
    grant: Grant

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = find(table.cards, self.grant.card)
        old = find_award(card, self.award)
        xp = XP.check(_("XP for {name}").format(name=name_of(card)), self.grant.xp)
        new = replace(old, xp=xp, reasons=self.grant.reasons)
        entry = AwardCorrected(logged_name(card), old.session, old.xp, xp, new.reasons)
        return edit_card(table, replace(card, ledger=swap(card.ledger, new)), entry)


class WithdrawAward(CardMove):
    """For a game session that was entered twice, or that the character missed."""

    award: str

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        award = find_award(card, self.award)
        if not ledger.may_withdraw(card, award):
            raise Refusal("award_in_use", _("Later lines rest on this award. Correct it to 0."))
        entry = AwardCorrected(logged_name(card), award.session, award.xp, None)
        return edit_card(table, replace(card, ledger=without(card.ledger, award.id)), entry)


class BuyLevel(CardMove):
    stat: Name
    story: Line = ""

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        if not self.stat:
            raise Refusal("no_ability", _("Choose the ability first."))
        [offer] = ledger.offers(card, [self.stat], table.rulings)
        if offer.obstacle:
            raise offer.obstacle
        story = self.story.strip()
        if offer.level == 1 and not story:
            raise Refusal("no_story", _("Describe how the new ability was learned."))
        key = line_id(card, self.stat, offer.level)
        line = Raise(key, ledger.session(card), offer.price, self.stat, offer.level, story)
        line = replace(line, second_round=ledger.in_second_round(card))
        changed = entered(stats.with_level(card, self.stat, offer.level), line)
        entry = Bought(logged_name(card), self.stat, offer.price, offer.level, story)
        return edit_card(table, changed, entry)


class BuyTrick(CardMove):
    trick: Name
    confirmed: bool = False

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        trick = find(table.tricks, self.trick)
        if obstacle := ledger.trick_obstacle(card, trick):
            raise obstacle
        check_confirmed(trick, self.confirmed)
        line = NewTrick(line_id(card, trick.id), ledger.session(card), TRICK_PRICE, trick.name)
        line = replace(line, key=trick.key, second_round=ledger.in_second_round(card))
        entry = Bought(logged_name(card), trick.name, TRICK_PRICE)
        return edit_card(table, entered(with_trick(card, trick), line), entry)


class RefundLatest(CardMove):
    def change(self, table: Table, card: Card) -> Outcome[Table]:
        standing = ledger.purchases(card)
        if not standing:
            raise Refusal("no_purchase", _("There is no purchase to refund."))
        latest = standing[-1]
        if isinstance(latest, NewTrick):
            trick = ledger.bought_trick(card, latest)
            card = replace(card, tricks=tuple(each for each in card.tricks if each != trick))
            entry = Bought(logged_name(card), (trick or latest).name, -latest.xp)
        elif isinstance(latest, NewReputation):
            points = card.reputation.get(latest.region, 0)
            card = reputation.with_points(card, latest.region, points - (points >= latest.level))
            what = f"{as_key(N_('Reputation'))}: {as_key(REGIONS[latest.region])} {latest.level}"
            entry = Bought(logged_name(card), what, -latest.xp)
        else:
            level = stats.level(card, latest.stat)
            # A level that was edited away in the meantime is not taken twice.
            if level >= latest.level:
                card = stats.with_level(card, latest.stat, level - 1)
            entry = Bought(logged_name(card), latest.stat, -latest.xp, latest.level)
        return edit_card(
            table, entered(card, Refund(line_id(card, "refund", latest.id), latest.id)), entry
        )
