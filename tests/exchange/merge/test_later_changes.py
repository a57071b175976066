"""Merges that meet fights, enemies and undo."""

import pytest

from ashneon.games.cyberpunk.character.moves import EditWeapon
from ashneon.games.cyberpunk.fight.order import moves as cyberpunk_enemies
from ashneon.games.cyberpunk.model.card import StatBlock as CyberpunkBlock
from ashneon.games.cyberpunk.model.card import Weapon
from ashneon.games.cyberpunk.ruleset.moves import RenameTrait
from ashneon.games.neuroshima.fight.enemies.moves import MakeAlly, MakeEnemy
from ashneon.games.neuroshima.fight.order.moves import AddEnemies
from ashneon.games.neuroshima.model.card import Status, Wound
from ashneon.games.neuroshima.model.enemies import StatBlock
from ashneon.play.conditions.moves import GiveCondition
from ashneon.play.enemies.moves import DeleteEnemies
from ashneon.play.fight.moves import NextTurn
from tests.exchange.devices import MAGS, NOTHING_NEW, accept, card_link, join, joined, send_card
from tests.tables import SITE, backup_from, card, do, edit, link_from, started
from tests.window import Window

TWICE = "“{}” was added on both copies."


def twin_of(gm):
    return Window(address=SITE).pick(backup_from(gm)).tap("Restore").visit(gm.frame.hash)


def restored(phone, backup, *taps):
    place = phone.frame.hash
    phone.pick(backup)
    for name in (*taps, "Restore"):
        phone.tap(name)
    assert not phone.alert
    return phone.visit(place)


def names(cards):
    return [each.name for each in cards]


@pytest.mark.parametrize(
    ("game", "name", "unit"), [("neuroshima", MAGS, "percent"), ("cyberpunk", "Juno", "dice")]
)
def test_a_condition_given_on_both_copies_is_flagged(game, name, unit):
    gm, player = joined(game, name)
    for device in (gm, player):
        do(device, GiveCondition(card(device, name).id, "Dazed", 2, unit, "removed"))
    assert TWICE.format("Dazed") in send_card(player, gm, name).main


def test_a_penalty_or_a_weapon_added_on_both_copies_is_flagged():
    for game, name, field, gear in (
        ("neuroshima", MAGS, "penalties", lambda key: Status(key, "Axe", 10)),
        ("cyberpunk", "Juno", "weapons", lambda key: Weapon("Axe", id=key)),
    ):
        gm, player = joined(game, name)
        edit(gm, name, **{field: (gear("a"),)})
        edit(player, name, **{field: (gear("b"),)})
        assert TWICE.format("Axe") in send_card(player, gm, name).main


@pytest.mark.parametrize("answer", ["Keep mine", "Take theirs"])
def test_a_backup_opens_though_its_fight_names_an_enemy_deleted_here(answer):
    gm = started("neuroshima")
    do(gm, AddEnemies(StatBlock("Rat"), 2))
    gm.visit(f"#/t/{gm.app.session.route.table}/fight")
    while not gm.table.fight:
        accept(gm)
    laptop = twin_of(gm)
    do(laptop, NextTurn())
    do(gm, DeleteEnemies(gm.table.enemies[0].id))
    restored(gm, backup_from(laptop), answer)
    assert names(gm.table.enemies) == ["Rat 2"]
    assert len(gm.table.fight.order) == 5


def test_a_backup_with_too_many_cards_to_merge_can_be_restored_in_another_way():
    gm = started()
    laptop = twin_of(gm)
    for device, name in [(gm, "Ganger"), (laptop, "Guard")] * 2:
        assert not do(device, cyberpunk_enemies.AddEnemies(CyberpunkBlock(name), 30)).alert
    place, backup = gm.frame.hash, backup_from(laptop)
    assert "at most 100 cards" in gm.pick(backup).alert
    assert restored(gm.visit(place), backup, "Go back to exactly this").table == laptop.table


def test_skills_are_logged_in_the_readers_language():
    gm = do(started(language="pl"), RenameTrait("skills", "perception", "Oko"))
    gun = gm.table.cards[0].weapons[0]
    do(gm, EditWeapon(gm.table.cards[0].id, 0, gun.name, "melee", gun.damage, gun.tie))
    log = Window(gm.frame.hash, storage=gm.storage).tap("Log").main
    assert "Perception → Oko" in log
    assert "Firearms → Melee" in log


def test_a_conflict_over_an_enemy_shows_both_sides():
    gm = started("neuroshima")
    do(gm, AddEnemies(StatBlock("Rat"), 1))
    laptop = twin_of(gm)
    do(laptop, GiveCondition(gm.table.enemies[0].id, "Dazed", 20, "percent", "removed"))
    do(gm, DeleteEnemies())
    only_theirs = gm.pick(backup_from(laptop)).main.partition("Only in theirs")[2]
    assert "Rat · Statuses Dazed: +20% · until removed" in only_theirs


def test_a_conflict_over_the_order_alone_says_what_it_is_about():
    gm, player = joined("cyberpunk", "Juno")
    edit(gm, "Juno", weapons=card(gm, "Juno").weapons[::-1])
    assert "Weapons The difference is in the order" in send_card(gm, player, "Juno").main


def test_an_enemy_who_has_become_a_character_again_is_lost_on_neither_copy():
    gm = started("neuroshima")
    key = card(gm, MAGS).id
    do(gm, MakeEnemy(key))
    laptop = twin_of(gm)
    do(gm, MakeAlly(key))
    accept(laptop.visit(link_from(gm, "The table")))
    accept(gm.visit(link_from(laptop, "The table")))
    assert card(gm, MAGS) == card(laptop, MAGS)


def test_a_character_who_was_made_an_enemy_can_be_brought_back():
    gm, player = joined()
    do(gm, MakeEnemy(card(gm, MAGS).id))
    accept(send_card(edit(player, MAGS, gambles=77), gm).tap("Bring it back"))
    assert (card(gm, MAGS).gambles, names(gm.table.enemies)) == (77, [MAGS])


def test_undoing_a_return_to_a_backup_travels_with_all_that_it_brings_back():
    gm = started("neuroshima")
    backup, wounds = backup_from(gm), (Wound("a", "light", "torso", 15),)
    newcomer = card_link(edit(started("neuroshima"), MAGS, name="Ada"), "Ada")
    accept(edit(gm, MAGS, wounds=wounds).visit(newcomer))
    player, everyone = join(gm, MAGS), names(gm.table.cards)
    gm.tap("Log")
    restored(gm, backup, "Go back to exactly this")

    def exchange():
        accept(player.visit(link_from(gm, "The table")))
        accept(gm.visit(link_from(player, "The table")))
        assert gm.table.cards == player.table.cards
        return card(gm, MAGS).wounds, names(gm.table.cards)

    assert exchange() == ((), everyone[:4])
    gm.undo()
    assert exchange() == (wounds, everyone)
    gm.redo()
    assert exchange() == ((), everyone[:4])


def test_an_answer_that_is_undone_sent_and_redone_is_news_again():
    gm, player = joined()
    other, theirs = join(gm, MAGS), card_link(edit(player, MAGS, profession="Nurse"))
    accept(edit(gm, MAGS, profession="Guide").visit(theirs).tap("Take theirs"))
    assert card(accept(send_card(gm.undo(), other)), MAGS).profession == "Guide"
    assert "conflict" not in send_card(gm.redo(), other).main
    assert card(accept(other), MAGS).profession == "Nurse"
    assert NOTHING_NEW in other.visit(theirs).main
