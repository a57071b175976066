"""Each game's handout is one sheet, however much a table has changed."""

import re

import pytest

from ashneon.app.tables.commands import RenameTable
from ashneon.games.cyberpunk.model.rulings import Rulings as NeonRulings
from ashneon.games.cyberpunk.ruleset import moves as neon
from ashneon.games.neuroshima.character.entries import RULINGS
from ashneon.games.neuroshima.model.table import Rulings as AshRulings
from ashneon.games.neuroshima.ruleset import moves as ash
from tests.browser.playing import at_rest
from tests.tables import do, started

VISIT = """(hash) => new Promise((drawn) => {
    addEventListener("hashchange", () => drawn(), { once: true });
    location.hash = hash;
})"""
CHANGED = NeonRulings("once", True, "round", 9, 4, "half", "points", "attacker", 2)
FULLEST = [
    (
        "cyberpunk",
        [
            neon.SetRulings(CHANGED),
            *(
                neon.AddTrait(kind, f"{n}{' Żółw' * 9}")
                for kind in ("attributes", "skills")
                for n in range(20)
            ),
        ],
    ),
    *(
        (
            "neuroshima",
            [ash.SetRulings(AshRulings(**dict.fromkeys(RULINGS, True) | {"fights": on}))],
        )
        for on in (False, True)
    ),
]


def fullest(game, moves):
    gm = started(game)
    for action in (*moves, RenameTable(gm.app.session.route.table, "Wielki stół " * 5)):
        assert not do(gm, action).alert
    return gm.tap("Table").tap("One-page handout")


@pytest.mark.parametrize("locale", ["en-GB", "pl-PL"])
def test_the_fullest_handouts_fit_one_page(phones, locale):
    page = phones.new(locale=locale)
    for game, moves in FULLEST:
        gm = fullest(game, moves)
        page.evaluate("(values) => void Object.assign(localStorage, values)", gm.storage.values)
        page.evaluate(VISIT, gm.frame.hash)
        page.locator(".handout", has_text=game).wait_for()
        at_rest(page)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, (game, paper)
