"""Nothing that is made for players holds a secret, and a field is secret until it is listed."""

import json
import random
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect
from msgspec.structs import replace

from ashneon.core.model import Name
from ashneon.exchange.merge.marks import Copy, is_secret
from ashneon.exchange.merge.shapes import fields_within
from ashneon.exchange.merge.stamp import stamp
from ashneon.exchange.view import PUBLIC, players_view
from ashneon.games import GAMES
from ashneon.games.cyberpunk.character.moves import SetSide
from ashneon.games.neuroshima.fight.enemies.moves import MakeEnemy
from ashneon.session.addresses import Send
from ashneon.storage.loading import FORMAT, sharing_of
from ashneon.storage.player import read_player
from ashneon.storage.save import Save, to_text
from tests.exchange.codes.scanning import content, hand_in, party_code, player, scan, shown
from tests.secrets import MET, leaks, play_secrets, table_with_secrets
from tests.tables import accepted, do, edit, link_from, started
from tests.window import Window

PUBLIC_PARTS = Path(__file__).with_name("public_parts.txt")


def models(game):
    table = started(game).table
    return type(table), type(table.cards[0])


@pytest.mark.parametrize("game", GAMES)
def test_every_field_of_a_card_and_a_table_is_classed(game):
    for model in models(game):
        classed = [*model.MERGING.public, *model.MERGING.reach]
        fields = set(model.__struct_fields__) - {"id", "cards"}
        assert sorted(classed) == sorted(fields), "list each in MERGING's `public` or `reach`"


def parts_of(kind):
    """Each field of the models within a type, as "Model.field"."""
    if isinstance(kind, inspect.StructType):
        for field in kind.fields:
            yield f"{kind.cls.__name__}.{field.name}"
            yield from parts_of(field.type)
        return
    inner = [getattr(kind, name, None) for name in ("type", "item_type", "value_type")]
    for each in (*inner, *getattr(kind, "types", ()), *getattr(kind, "item_types", ())):
        yield from parts_of(each) if each else ()


def test_every_part_of_a_public_field_is_listed():
    """A public field travels whole, so a secret must never be put inside one."""
    found = set()
    for game in GAMES:
        kinds = [inspect.type_info(sharing_of(game).snapshot.shape)]
        for model in models(game):
            public = {name for reach in PUBLIC for name in fields_within(model, reach)}
            kinds += [each.type for each in inspect.type_info(model).fields if each.name in public]
        found |= {part for kind in kinds for part in parts_of(kind)}
    lines = (line.split() for line in PUBLIC_PARTS.read_text().splitlines())
    listed = {f"{model}.{field}" for model, *fields in lines for field in fields}
    assert not found - listed, f"players see these; if they may, add them to {PUBLIC_PARTS.name}"


@pytest.mark.parametrize("game", GAMES)
def test_a_field_that_nobody_has_classed_stays_at_home(game):
    table, card = (
        msgspec.defstruct("Newer", [("plot", Name, "")], bases=(model,)) for model in models(game)
    )
    newer = table(cards=(card("a", "Ada", plot="ZqTraitor"),), plot="ZqAmbush")
    copy = stamp(Copy("", table(), {}), "", newer, "gmgm1")
    save = Save(FORMAT, "t", game, "", newer, marks=copy.marks)
    assert len(leaks(to_text(save))) == 2
    seen = to_text(players_view(save).save)
    assert "Ada" in seen
    assert not leaks(seen)
    assert "backup" not in seen


def marked(value, chance):
    """Plain values, in which each text that is not empty has become a marker."""
    if isinstance(value, dict):
        return {key: marked_field(key, each, chance) for key, each in value.items()}
    return [marked(each, chance) for each in value] if isinstance(value, list | tuple) else value


def marked_field(key, value, chance):
    is_free_text = key in ("name", "note", "notes", "text", "effect", "role", "weapon")
    if is_free_text and isinstance(value, str) and value not in MET:
        return f"Zq{chance.getrandbits(24)}"
    return marked(value, chance)


def with_every_secret_marked(gm, chance):
    """By the models' own lists, so it needs no word of a new field."""

    def fill(holder):
        kinds = {each.name: each.type for each in inspect.type_info(type(holder)).fields}
        hidden = kinds.keys() - {"id", "cards", "name", "fight", "pending", "enemies"}
        hidden -= {"cover_name"}  # it is what players are meant to see
        if not is_secret(holder):
            hidden -= {name for each in PUBLIC for name in fields_within(type(holder), each)}
        plain = msgspec.to_builtins(holder)
        for name in sorted(hidden):
            if isinstance(kinds[name], inspect.StrType):
                plain[name] = f"Zq{name}"
            elif name in plain and name != "conditions":  # those of the fighters are in sight
                plain[name] = marked(plain[name], chance)
        return msgspec.convert(plain, type(holder))

    session = gm.app.session
    table = replace(fill(gm.table), cards=tuple(map(fill, gm.table.cards)))
    session.record(replace(session.save, table=table), [])
    session.store.commit()
    return gm.refresh()


def compact(texts):
    return json.dumps(content(texts), separators=(",", ":"))


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
@pytest.mark.parametrize("game", GAMES)
def test_no_marker_is_in_anything_made_for_players(game, seed):
    gm = started(game, seed=seed)
    phone = player(gm, gm.table.cards[0].name)
    for _is_secret in play_secrets(gm, seed):
        assert not leaks(to_text(players_view(gm.app.session.save)))
    with_every_secret_marked(gm, random.Random(seed))
    assert len(set(leaks(to_text(gm.app.session.save)))) > 15
    place = f"#/t/{gm.app.session.route.table}"

    gm.tap("Cards").tap("ZqTraitor")
    kinds = (), ("One card",), ("Chosen cards",), ("Initiative order",)
    made = {taps: compact([link_from(gm, *taps)]) for taps in kinds}
    for taps in kinds:
        do(gm, Send())
        for name in taps:
            gm.tap(name)
        made["file", taps] = gm.tap("Save as a file").effect.text
        gm.visit(f"{place}/log")
    made["log"] = gm.tap("Export the log as text").effect.text
    made["code"] = compact(party_code(gm))
    session = scan(phone, party_code(gm)).app.session
    made["phone"] = to_text((session.save, read_player(session.store, session.save.id)))
    made["handout"] = gm.visit(f"{place}/handout").main
    display = Window(f"{place}/display", storage=gm.storage)
    made["display's code"] = compact(shown(display))
    made["display"] = display.tap("Hide the code").frame.html
    assert {what: found for what, text in made.items() if (found := leaks(text))} == {}
    assert all(name in made[what] for name in MET for what in ("code", "phone", "display"))


@pytest.mark.parametrize("game", GAMES)
def test_a_players_notes_reach_nobody_else(game):
    gm = started(game)
    name = gm.table.cards[1].name
    phone = edit(player(gm, name), name, notes="ZqMine", gear="Rope")
    sent = [hand_in(phone), [link_from(phone)], [link_from(phone, "The table")]]
    assert all("Rope" in compact(each) and not leaks(compact(each)) for each in sent)


def test_share_passes_over_an_enemy_that_was_looked_at_last():
    game = "cyberpunk"  # whose enemies are among the cards
    gm = table_with_secrets(game)
    enemy = next(each for each in gm.table.everyone if each.name.startswith("ZqLurker"))
    do(gm, sharing_of(game).screen(enemy.id))
    assert "ZqLurker" in gm.main
    for taps in ((), ("One card",)):
        assert not leaks(compact([link_from(gm, *taps)]))


@pytest.mark.parametrize("by_link", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_card_turned_into_an_enemy_leaves_the_phones(game, by_link):
    gm = started(game)
    phone, traitor = player(gm, gm.table.cards[0].name), gm.table.cards[3]
    earlier = party_code(gm)
    do(gm, SetSide(traitor.id, True) if game == "cyberpunk" else MakeEnemy(traitor.id))
    if by_link:
        accepted(phone, link_from(gm, "The table"))
    else:
        scan(phone, party_code(gm))
    assert phone.table.everyone == gm.table.party
    assert scan(phone, earlier).table.everyone == gm.table.party
    assert traitor.id not in [each.id for each in scan(gm, hand_in(phone)).table.party]
