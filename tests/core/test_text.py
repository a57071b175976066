from fractions import Fraction

import pytest

from ashneon.core.log import Changed
from ashneon.core.span import Span
from ashneon.core.text import alphabetical, decimal, matches, percent
from ashneon.core.words import set_language
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.fight import Fight, Fighter
from ashneon.play.fight.model import fight_facts


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (Fraction(0), "0%"),
        (Fraction(1, 8000), "<0.1%"),
        (Fraction(1, 200), "0.5%"),
        (Fraction(3809, 8000), "48%"),
        (Fraction(7942, 8000), "99.3%"),
        (Fraction(7999, 8000), ">99.9%"),
        (1 - Fraction(1, 10**30), ">99.9%"),
        (Fraction(1, 10**400), "<0.1%"),
        (Fraction(1), "100%"),
    ],
)
def test_only_certainty_is_shown_as_certain(chance, shown):
    assert percent(chance) == shown


def test_polish_has_a_decimal_comma():
    set_language("pl")
    assert percent(Fraction(1, 200)) == "0,5%"


@pytest.mark.parametrize(
    ("query", "text"), [("luk", "Łuk"), ("ŁUK", "łuk"), ("sie skrad", "Skradanie się"), ("", "Bow")]
)
def test_search_ignores_case_and_diacritics(query, text):
    assert matches(query, text)


def test_search_needs_every_word():
    assert not matches("first wounds", "First aid")


def test_names_sort_by_the_polish_alphabet():
    alphabet = "Ada, Azor, Ąb, Émile, Ewa, lux, Łowca, Maks, Zyta, Źrebak, Z\u0307aba"
    names = alphabet.split(", ")
    assert sorted(set(names), key=alphabetical) == names


def test_a_number_below_zero_has_a_minus_sign_in_the_log_in_refusals_and_in_previews():
    assert Changed("Ida", "Initiative", -3, 0).wording().verdict == "−3 → 0"
    assert "from −99 to 99" in str(Span(-99, 99).refusal("Initiative"))
    fight = Fight(order=(Fighter("ida", (-3,)),))
    assert fight_facts(fight, [Card("ida", "Ida")], "")["Initiative order"] == "Ida −3"


def test_halves_round_away_from_zero():
    assert [decimal(each) for each in (1.25, 1.15, 0.05, 1.249)] == ["1.3", "1.2", "0.1", "1.2"]
    assert decimal(12.5, 0) == "13"
