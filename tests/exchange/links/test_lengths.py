"""How long links are, with the site's address."""

import random
import secrets

import pytest
from msgspec.structs import replace

from ashneon.core.model import new_id
from ashneon.exchange.links import link
from ashneon.exchange.links.choice_widgets import DISCORD_LIMIT
from ashneon.exchange.links.excerpt import load_incoming
from ashneon.exchange.preview.commands import Accept
from ashneon.games import GAMES
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.moves import BuyLevel, GiveAwards, Grant
from ashneon.games.neuroshima.model.card import Wound
from ashneon.session.addresses import Send
from ashneon.storage.save import to_text
from tests.exchange.devices import MAGS, card_link, joined
from tests.parties import ENGLISH, POLISH, party
from tests.tables import SITE, card, do, edit, link_from, started
from tests.window import Window

WEEKS = 52


@pytest.fixture(autouse=True)
def _seeded_ids(monkeypatch):
    monkeypatch.setattr(secrets, "choice", random.Random(0).choice)


@pytest.mark.parametrize("people", [ENGLISH, POLISH], ids=["English", "Polish"])
def test_a_new_card_fits_550_characters_and_a_party_of_five_1950(people):
    phone = started("neuroshima").undo()
    session = phone.app.session
    session.record(replace(session.save, table=party(people)), [])
    session.store.commit()
    cards = [len(card_link(phone.refresh(), name)) for name, *_ in people]
    whole = link_from(phone, "The table")
    print(cards, len(whole))
    assert max(cards) <= 550
    assert len(whole) <= 1950
    assert Window().visit(whole).tap("Add the table").table == party(people)


def neuroshima_week(gm, player, chance, week):
    mags = card(gm, MAGS)
    hurt = Wound(f"{chance.getrandbits(24):06x}", "light", "torso", chance.randint(5, 30))
    edit(gm, MAGS, wounds=(*mags.wounds[-1:], hurt))
    do(gm, GiveAwards((Grant(mags.id, chance.randrange(150, 400, 10)),)))
    yield
    gear = [*mags.gear.splitlines(), f"{chance.choice(['Rope', 'Map', 'Fuel', 'Knife'])} {week}"]
    edit(player, MAGS, gambles=chance.randint(0, 300), gear="\n".join(gear[-10:]))
    offers = ledger.offers(card(player, MAGS), list(mags.abilities), player.table.rulings)
    if affordable := [offer.stat for offer in offers if not offer.obstacle]:
        assert not do(player, BuyLevel(mags.id, chance.choice(affordable))).alert
    yield


def cyberpunk_week(gm, player, chance, week):
    juno = card(gm, "Juno")
    edit(gm, "Juno", damage=chance.randint(0, 7), treated=week % 2 == 0)
    yield
    if week % 6 == 0:
        key, level = chance.choice(juno.skills)
        edit(player, "Juno", skills=juno.with_levels("skills", {key: min(8, level + 1)}).skills)
    if week % 4 == 0:
        gear = [*juno.gear.split(", "), f"{chance.choice(['a chip', 'a mask', 'a drone'])} {week}"]
        edit(player, "Juno", gear=", ".join(gear[-6:]))
    yield


@pytest.mark.parametrize(
    ("game", "name", "week_of"),
    [("neuroshima", MAGS, neuroshima_week), ("cyberpunk", "Juno", cyberpunk_week)],
    ids=["neuroshima", "cyberpunk"],
)
@pytest.mark.slow
def test_after_a_year_of_weekly_play_marks_add_at_most_a_quarter(game, name, week_of):
    gm, player = joined(game, name)
    chance, share = random.Random(0), Send(what="card", card=card(gm, name).id)
    for week in range(WEEKS):
        steps = week_of(gm, player, chance, week)
        for sender, receiver in ((gm, player), (player, gm)):
            next(steps)
            address = do(sender, share).field("Link").value
            assert "conflict" not in receiver.visit(address).main
            do(receiver, Accept())
    assert card(gm, name) == card(player, name)
    excerpt = load_incoming(link.decode(link.find_payload(address))).source
    bare = f"{SITE}#/share/{link.encode(to_text(replace(excerpt, marks={})).encode())}"
    print(len(address), len(bare), excerpt.marks)
    assert len(address) <= 1.25 * len(bare)


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("game", GAMES)
def test_the_ready_made_four_fit_discord_after_an_evening(game, language):
    gm = started(game, language=language)
    for number, each in enumerate(gm.table.cards):
        if game == "cyberpunk":
            edit(gm, each.name, damage=2 + number, gear=f"{each.gear}, a keycard")
            continue
        wound = Wound(new_id(), "light", "torso", 15)
        gear = (replace(each.equipment[0], note="Scratched"), *each.equipment[1:-1])
        edit(gm, each.name, wounds=(wound,), gambles=7 + number, equipment=gear)
    if game == "neuroshima":
        do(gm, GiveAwards(tuple(Grant(each.id, 250) for each in gm.table.cards)))
    address = do(gm, Send(what="table")).all("textarea")[0].value
    print(len(address))
    assert len(address) <= DISCORD_LIMIT


def test_every_link_that_is_too_long_says_so_where_it_is_copied():
    gm, phone = joined("cyberpunk", "Juno")
    noise = random.Random(0).randbytes(2_000).hex()
    for window in (gm, phone):
        edit(window, "Juno", gear=noise).tap("Table").tap("Send")
        assert "too long for Discord" in window.text
        assert noise in window.tap("Save as a file").effect.text
        assert "too long for Discord" in window.tap("One card").tap("Juno").text
