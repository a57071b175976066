"""Questions are rare. `ASHNEON_EVENINGS` sets how many evenings of each game are played."""

import os
import random

import pytest

from tests.exchange.simulated_games import GAMES, make
from tests.exchange.simulation import Account, Codes, exchange, seated, seeded_ids

EVENINGS = int(os.environ.get("ASHNEON_EVENINGS", "30"))


def asks_anything(game, seed):
    """Four players and the GM make 72 moves, and exchange codes after each third of them."""
    chance, devices, asked = random.Random(seed), seated(game, 4), False
    for _part in range(3):
        for device in (*devices[1:] * 4, *devices[:1] * 8):
            mine = device.session.mine
            card = device.table.card(mine) if mine else chance.choice(device.table.cards[:4])
            kinds = game.players_moves if mine else game.gms_moves
            [kind] = chance.choices(list(kinds), list(kinds.values()))
            if made := make(game, kind, chance, device.table, card):
                Account(game, device.table).play(device, *made)
        asked |= any(merge.questions for merge in exchange(devices, Codes()))
    assert all(device.table == devices[0].table for device in devices)
    return asked


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_fewer_than_one_ordinary_evening_in_ten_asks_a_question(game):
    with seeded_ids(0):
        asking = sum(asks_anything(GAMES[game], seed) for seed in range(EVENINGS))
    print(f"{asking} of {EVENINGS}")
    assert asking < EVENINGS / 10
