"""Two copies of a table, compared and merged part by part."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from ashneon.core.model import check_room, copy_name, new_id
from ashneon.kit.sharing import Clash, Part, Reach, Sharing
from ashneon.storage.excerpt import within_reach
from ashneon.storage.exchanges import TABLE_ITSELF, Exchanges, Version, fingerprint, version_of

MINE, THEIRS, BOTH = "mine", "theirs", "both"

ChangedBy = Literal["mine", "theirs", "both", "unknown"]


class Question(NamedTuple):
    """`key` names it among the user's choices."""

    key: str
    takes_theirs: bool


class Difference(NamedTuple):
    part: Part
    mine: Any
    theirs: Any
    """The holders. For a joined part, `theirs` holds the result."""
    changed_by: ChangedBy
    question: Question | None
    clashes: Sequence[tuple[Clash, Question]] = ()


class Comparison(NamedTuple):
    """One card that both copies have, or the table's own parts."""

    key: str
    merged: Any
    differences: Sequence[Difference]
    warnings: Sequence[str] = ()
    keeps_both: bool = False


class Merge(NamedTuple):
    table: Any
    added: Sequence[Any]
    compared: Sequence[Comparison]
    """Only those that differ."""


class Merger(NamedTuple):
    """`choices` answers questions with MINE or THEIRS, and a card's key with BOTH."""

    sharing: Sharing[Any, Any]
    reach: set[Reach]
    exchanges: Exchanges
    lineage: Mapping[str, Sequence[str]]
    choices: Mapping[str, str]
    scope: str
    """Keeps the questions of one table apart from another's."""

    def merge(self, mine: Any, theirs: Any, *, cards_only: bool) -> Merge:
        own = self._compare(
            TABLE_ITSELF, mine, theirs, () if cards_only else self.sharing.table_parts
        )
        compared, added = [own], []
        cards = {card.id: card for card in mine.cards}
        for card in theirs.cards:
            if card.id not in cards:
                added.append(card)
                cards[card.id] = card
                continue
            comparison = self._compare_card(cards[card.id], card)
            compared.append(comparison)
            if comparison.keeps_both:
                names = [each.name for each in cards.values()]
                name = copy_name(card.name, names) if card.name in names else card.name
                twin = replace(card, id=new_id(), name=name)
                cards[twin.id] = twin
            else:
                cards[card.id] = comparison.merged
        check_room(len(cards))
        table = replace(own.merged, cards=tuple(cards.values()))
        return Merge(table, added, [each for each in compared if each.differences])

    def _compare_card(self, mine: Any, theirs: Any) -> Comparison:
        comparison = self._compare(mine.id, mine, theirs, self.sharing.card_parts)
        if comparison.differences and self.choices.get(comparison.key) == BOTH:
            return comparison._replace(merged=mine, keeps_both=True)
        if comparison.differences and self.sharing.reconcile:
            merged, warnings = self.sharing.reconcile(mine, theirs, comparison.merged)
            return comparison._replace(merged=merged, warnings=warnings)
        return comparison

    def _compare(
        self, holder: str, mine: Any, theirs: Any, all_parts: Iterable[Part]
    ) -> Comparison:
        parts = within_reach(all_parts, self.reach)
        known = [version_of(theirs, parts).name, *self.lineage.get(holder, ())]
        base = self.exchanges.common(holder, known)
        key = f"{self.scope}.{holder}"
        merged, differences = mine, []
        for part in parts:
            if all(getattr(mine, field) == getattr(theirs, field) for field in part.fields):
                continue
            changed_by = _changed_by(part, mine, theirs, base)
            difference = self._weigh(f"{key}.{part.key}", part, mine, theirs, changed_by)
            if difference is None:
                continue
            differences.append(difference)
            if difference.question is None or difference.question.takes_theirs:
                taken = {field: getattr(difference.theirs, field) for field in part.fields}
                merged = replace(merged, **taken)
        return Comparison(key, merged, differences)

    def _weigh(
        self, key: str, part: Part, mine: Any, theirs: Any, changed_by: ChangedBy
    ) -> Difference | None:
        if part.join is None:
            question = self._ask(key, MINE if changed_by == "mine" else THEIRS)
            return Difference(part, mine, theirs, changed_by, question)

        def ask(clash: str) -> Question:
            return self._ask(f"{key}.{clash}", MINE)

        value, clashes = part.join(mine, theirs, lambda clash: ask(clash).takes_theirs)
        if value == getattr(mine, part.key) and not clashes:
            return None
        asked = [(clash, ask(clash.key)) for clash in clashes]
        return Difference(part, mine, replace(mine, **{part.key: value}), changed_by, None, asked)

    def _ask(self, key: str, usual: str) -> Question:
        return Question(key, self.choices.get(key, usual) == THEIRS)


def _changed_by(part: Part, mine: object, theirs: object, base: Version | None) -> ChangedBy:
    if base is None or part.key not in base.parts:
        return "unknown"
    if fingerprint(mine, part) == base.parts[part.key]:
        return "theirs"
    return "mine" if fingerprint(theirs, part) == base.parts[part.key] else "both"
