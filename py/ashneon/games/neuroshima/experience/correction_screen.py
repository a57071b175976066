"""Putting an award right, however old it is."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima.character.entries import REASONS, award_title, xp_label
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.addresses import Correction, Experience
from ashneon.games.neuroshima.experience.moves import CorrectAward, Grant, WithdrawAward, find_award
from ashneon.games.neuroshima.model.card import XP, Award
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon
from ashneon.kit.fields import form, stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import facts, note

_REST = "rest"


@draws(Correction)
def draw(screen: Correction, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, screen.card)
    award = find_award(card, screen.award)
    parts = {key: screen.amounts.get(key, xp) for key, xp in _parts(award).items()}
    reasons = {reason: parts[reason] for reason in REASONS if parts.get(reason)}
    grant = Grant(card.id, sum(parts.values()), reasons)
    labels = {str(key): _(label) for key, label in REASONS.items()}
    labels[_REST] = _("Other XP") if award.reasons else _("XP awarded")
    draft = replace(screen, amounts=parts)
    steppers = [
        stepper(labels[key], draft, f"amounts.{key}", XP, step=10, amount=True) for key in parts
    ]
    back = Experience(card=card.id, part="ledger")
    submit = Play(CorrectAward(award.id, grant), back, toast=True)
    balance = ledger.balance(card) - award.xp + grant.xp
    debt = _("What was bought stays. Refund it, or let later awards pay for it.")
    withdraw = Play(WithdrawAward(card.id, award.id), back, toast=True)
    body = [
        h.div(".ns-wide")[form(submit, steppers)],
        facts([(_("Entered"), xp_label(award.xp)), (_("Balance will be"), xp_label(balance))]),
        balance < 0 and note(debt, warning=True),
        ledger.may_withdraw(card, award)
        and button([icon("trash-2"), _("Withdraw the award")], withdraw, "danger"),
    ]
    save = button(_("Correct to {xp} XP").format(xp=grant.xp), submit, "primary")
    return Page(award_title(award.session), body, name_of(card), save, "experience", back)


def _parts(award: Award) -> dict[str, int]:
    rest = max(0, award.xp - sum(award.reasons.values()))
    if not award.reasons:
        return {_REST: rest}
    parts = {str(reason): award.reasons.get(reason, 0) for reason in REASONS}
    return parts | ({_REST: rest} if rest else {})
