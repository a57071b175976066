import secrets
from collections import Counter

import pytest

from ashneon.core.dice import RandomDice, RealDice, throw
from ashneon.core.refusal import Refusal

# Chi-squared values that fair dice exceed less than once in a billion runs, by degrees of freedom.
LIMITS = {5: 52, 19: 84, 35: 113}
ROLLS = 300_000  # with 60,000, a byte taken modulo twenty would pass half the time


def chi_squared(seen, outcomes):
    counts = Counter(seen)
    expected = len(seen) / len(outcomes)
    assert set(counts) == set(outcomes)
    return sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)


@pytest.mark.parametrize("sides", [6, 20])
def test_every_face_is_as_likely(sides):
    faces = throw(RandomDice(), ROLLS, sides)
    assert chi_squared(faces, range(1, sides + 1)) < LIMITS[sides - 1]


def test_one_die_says_nothing_of_the_next():
    pairs = [throw(RandomDice(), 2, 6) for _ in range(30_000)]
    assert chi_squared(pairs, [(a, b) for a in range(1, 7) for b in range(1, 7)]) < LIMITS[35]


def test_the_fairness_test_catches_a_byte_taken_modulo_twenty(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda sides: secrets.randbits(8) % sides)
    faces = throw(RandomDice(), ROLLS, 20)
    assert chi_squared(faces, range(1, 21)) > LIMITS[19]


def test_rolls_come_from_secrets(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda sides: sides - 1)
    assert throw(RandomDice(), 2, 20) == (20, 20)


def test_given_faces_come_in_order_and_run_out():
    dice = RealDice([3, 1])
    assert throw(dice, 2, 6) == (3, 1)
    with pytest.raises(Refusal, match="more dice"):
        dice.roll(6)


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(Refusal, match="from 1 to 6"):
        RealDice([7]).roll(6)
