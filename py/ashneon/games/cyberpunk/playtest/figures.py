"""What the log says about the game, beside what the odds predict."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from ashneon.core.log import Changed, LogPart, Record
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.fight.entries import Initiatives
from ashneon.games.cyberpunk.lab.estimates import Z
from ashneon.games.cyberpunk.model.ruleset import SHEET_STAMP, Stamp
from ashneon.games.cyberpunk.playtest.digest import (
    Attack,
    Digest,
    Roll,
    digest,
    is_digested,
    keep_only,
    marked_by_hand,
    moments,
)
from ashneon.games.cyberpunk.playtest.entries import SECOND_THOUGHTS_SECONDS, Rated, SessionEnded
from ashneon.games.cyberpunk.rolls.entries import Became, DyingTurn, Struck
from ashneon.games.cyberpunk.rules.odds import botch_chance, counted_chances, success_chance
from ashneon.games.cyberpunk.rules.pool import PoolRules
from ashneon.play.encounters.entries import EncounterEvent
from ashneon.play.fight.entries import FightEnded
from ashneon.play.sessions.entries import LineNote

PAGES_A_STEP = 10
MOST_COUNTED = 7
FEWEST_FOR_MARGIN = 30  # below this a mean is not near enough to normal


class Mean(NamedTuple):
    """Fair dice stay within `margin` of the prediction about 19 times in 20."""

    seen: float | None
    predicted: float | None = None
    margin: float = 0


class Fought:
    def __init__(self, at: int, name: str) -> None:
        self.at, self.name = at, name
        self.session = self.rounds = self.attacks = self.hits = self.damage = 0
        self.ruleset = SHEET_STAMP
        self.fighters: dict[str, None] = {}
        self.down: dict[str, None] = {}
        self.dead: dict[str, None] = {}


class Playtest:
    """Each roll is predicted by its own pool, under the rulings of its time. None is undone."""

    def __init__(self) -> None:
        self.rolls: Counter[Roll] = Counter()
        self.attacks: Counter[Attack] = Counter()
        self.applied = 0
        self.fights: list[Fought] = []
        self.ratings: list[tuple[int, Rated]] = []
        self.notes: list[Record] = []
        self.means: dict[str, Mean] = {}
        self.by_size: dict[int, tuple[int, Mean, Mean]] = {}
        """For each size of pool: the rolls, the botches and the successes."""
        self.counted: list[Mean] = []
        """Item s is the share of pools in which s successes counted."""
        self.by_ruleset: dict[Stamp, Playtest] = {}
        """The rolls, attacks, fights and ratings of each, under the last name that it had."""

    def rulings_used(self) -> dict[str, Counter[str | int]]:
        """For each ruling that rolls record, how many were made under each choice."""
        used = {key: Counter[str | int]() for key in (*PoolRules._fields, "damage", "ties", "aid")}
        for roll, times in self.rolls.items():
            for key in PoolRules._fields:
                used[key][getattr(roll.rules, key)] += times
            if roll.is_aid:
                used["aid"][roll.difficulty] += times
        for attack, times in self.attacks.items():
            used["ties"][attack.ties] += times
            if attack.weapons:
                used["damage"][attack.weapons] += times
        return used


def first_session(digests: Iterable[Digest], current: int) -> int:
    """The session in which the log begins, which need not be the table's first."""
    entries = (fact.entry for each in digests for fact in each.facts if isinstance(fact, Record))
    return next((entry.number for entry in entries if isinstance(entry, SessionEnded)), current)


def digested(parts: Sequence[LogPart]) -> Generator[float, None, list[Digest]]:
    keep_only(parts)
    digests = []
    for done, part in enumerate(parts):
        if not is_digested(part):
            yield 0.9 * done / len(parts)
        digests.append(digest(part))
    return digests


def playtest(
    parts: Sequence[LogPart], current: int, session: int = 0
) -> Generator[float, None, Playtest]:
    """Of one game session, or with 0 of them all. `current` is the one being played."""
    digests = yield from digested(parts)
    reader = _Reader(session, first_session(digests, current))
    for done, each in enumerate(digests, 1):
        reader.read(each)
        if done % PAGES_A_STEP == 0:
            yield 0.9
    found = reader.found
    for part, each in zip(parts, digests, strict=True):
        wanted = each.ids.intersection(reader.notes)
        if any(line not in each.noted for line in wanted):
            each.noted.update((r.id, r) for r in part.records() if r.id in wanted)
            yield 0.95
        noted = (each.noted[line]._replace(note=reader.notes[line]) for line in wanted)
        found.notes += [record for record in noted if record.note and reader.holds(record.at)]
    found.notes.sort(key=lambda record: (record.at, record.id))
    yield from _compare(found)
    found.by_ruleset = _by_ruleset(found)
    for part_of_it in found.by_ruleset.values() if len(found.by_ruleset) > 1 else ():
        yield from _compare(part_of_it)
    return found


def _by_ruleset(found: Playtest) -> dict[Stamp, Playtest]:
    stamps: dict[str, Stamp] = {}
    parts: defaultdict[str, Playtest] = defaultdict(Playtest)

    def part(stamp: Stamp) -> Playtest:
        stamps[stamp.id] = stamp
        return parts[stamp.id]

    for roll, times in found.rolls.items():
        part(roll.ruleset).rolls[roll] = times
    for attack, times in found.attacks.items():
        part(attack.ruleset).attacks[attack] = times
    for fight in found.fights:
        part(fight.ruleset).fights.append(fight)
    for at, rating in found.ratings:
        part(rating.ruleset).ratings.append((at, rating))
    return {stamps[key]: each for key, each in parts.items()}


class _Reader:
    """Goes through the log from its oldest line, following the session and the fight."""

    def __init__(self, wanted: int, session: int) -> None:
        self.found = Playtest()
        self.notes: dict[str, str] = {}
        self._wanted, self._session, self._first = wanted, session, session
        self._ends: dict[int, int] = {}
        self._fight: Fought | None = None
        self._encounter = ""
        self._waiting: tuple[Attack, bool, Fought | None] | None = None
        """A hit that is not yet applied, with whether it was wanted and its fight."""

    def holds(self, at: int) -> bool:
        """Whether that moment is in the wanted session."""
        since, until = (self._ends.get(self._wanted - back) for back in (1, 0))
        begun = since is not None or self._wanted == self._first
        return not self._wanted or (begun and (since or 0) < at <= (until or at))

    def read(self, page: Digest) -> None:
        found = self.found
        for fact in page.facts:
            wanted = self._wanted in (0, self._session)
            if isinstance(fact, Roll):
                if wanted:
                    found.rolls[fact] += 1
            elif isinstance(fact, Attack):
                if wanted:
                    found.attacks[fact] += 1
                if self._fight:
                    self._fight.attacks += 1
                    self._fight.hits += bool(fact.damage)
                    self._fight.ruleset = fact.ruleset
                self._waiting = (fact, wanted, self._fight) if fact.damage else None
            else:
                self._follow(fact, wanted)

    def _discard(self) -> None:
        """A hit that was never applied is no attack. Its pools were still rolled."""
        if self._waiting:
            (attack, wanted, fight), self._waiting = self._waiting, None
            self.found.attacks -= Counter({attack: int(wanted)})
            if fight:
                fight.attacks -= 1
                fight.hits -= 1

    def _hurt(self, damage: int, wanted: bool) -> None:
        self.found.applied += damage * wanted
        if self._fight:
            self._fight.damage += damage

    def _follow(self, record: Record, wanted: bool) -> None:
        found, fight = self.found, self._fight
        match entry := record.entry:
            case Struck() | Became() | DyingTurn():
                if isinstance(entry, Struck):
                    self._hurt(entry.damage, wanted)
                    if self._waiting and self._waiting[0].damage == entry.rolled:
                        self._waiting = None
                if fight:
                    if entry.state != "up":
                        fight.down[entry.who] = None
                    if entry.state == "dead":
                        fight.dead[entry.who] = None
                    else:
                        fight.dead.pop(entry.who, None)
            case Changed():
                self._hurt(marked_by_hand(entry), wanted)
            case Noted():
                self._discard()
            case Initiatives(scores):
                self._fight = fight = fight or Fought(record.at, self._encounter)
                fight.ruleset = entry.ruleset
                fight.fighters |= dict.fromkeys(each.who for each in scores)
            case EncounterEvent("began", name):
                self._encounter = name
            case FightEnded(rounds):
                self._discard()
                fight = fight or Fought(record.at, "")
                fight.rounds, fight.session = rounds, self._session
                found.fights += [fight] * wanted
                self._fight, self._encounter = None, ""
            case SessionEnded(number):
                self._session, self._ends[number] = number + 1, record.at
            case LineNote(line, text):
                self.notes[line] = text
            case Rated() if self._wanted in (0, entry.session):
                found.ratings = [
                    (at, old)
                    for at, old in found.ratings
                    if record.at - at > SECOND_THOUGHTS_SECONDS or not entry.replaces(old)
                ] + [(record.at, entry)]


class _Sum:
    def __init__(self) -> None:
        self.count = 0
        self._seen = self._predicted = self._variance = 0.0

    def add(self, times: int, seen: int, mean: float, variance: float | None = None) -> None:
        """Without a variance, `mean` is a chance and `seen` whether it happened."""
        self.count += times
        self._seen += times * seen
        self._predicted += times * mean
        self._variance += times * (max(0.0, mean * (1 - mean)) if variance is None else variance)

    def mean(self) -> Mean:
        if not self.count:
            return Mean(None)
        totals = self._seen, self._predicted, Z * sqrt(self._variance)
        seen, predicted, margin = (total / self.count for total in totals)
        return Mean(seen, predicted, margin if self.count >= FEWEST_FOR_MARGIN else 0)


def _compare(found: Playtest) -> Generator[float, None, None]:
    sums = {key: _Sum() for key in ("botches", "successes", "passes", "hits", "damage")}
    counted = [_Sum() for _count in range(MOST_COUNTED + 1)]
    sizes: dict[int, tuple[_Sum, _Sum]] = {}
    pools: dict[tuple[int, PoolRules], list[tuple[Roll, int]]] = {}
    for roll, times in found.rolls.items():
        pools.setdefault((roll.dice, roll.rules), []).append((roll, times))
    for done, ((dice, rules), rolls) in enumerate(pools.items(), 1):
        botch = float(botch_chance(dice, rules))
        shown = moments(counted_chances(dice, rules._replace(botch="none")))
        chances = counted_chances(dice, rules)
        chances = (*chances[:MOST_COUNTED], sum(chances[MOST_COUNTED:]))
        needed = {roll.difficulty for roll, _times in rolls} - {0}
        passes = {each: float(success_chance(dice, each, rules)) for each in needed}
        botches, successes = sizes.setdefault(dice, (_Sum(), _Sum()))
        for roll, times in rolls:
            count = 0 if roll.botched else roll.successes
            for total in (sums["botches"], botches):
                total.add(times, roll.botched, botch)
            for total in (sums["successes"], successes):
                total.add(times, roll.successes, *shown)
            if roll.difficulty:
                sums["passes"].add(times, count >= roll.difficulty, passes[roll.difficulty])
            for amount, total in enumerate(counted):
                total.add(times, amount == min(count, MOST_COUNTED), chances[amount])
        if done % 5 == 0:
            yield 0.95
    for attack, times in found.attacks.items():
        sums["hits"].add(times, bool(attack.damage), attack.hit_chance)
        sums["damage"].add(times, attack.damage, attack.mean, attack.variance)
    attacks, rounds = found.attacks.total(), [fight.rounds for fight in found.fights]
    found.means = {key: total.mean() for key, total in sums.items()} | {
        "applied": Mean(found.applied / attacks if attacks else None),
        "rounds": Mean(sum(rounds) / len(rounds) if rounds else None),
    }
    found.counted = [total.mean() for total in counted]
    for dice, (botches, successes) in sorted(sizes.items()):
        found.by_size[dice] = botches.count, botches.mean(), successes.mean()
