"""A fight with each player's phone on a line."""

import json
import random
import re

import msgspec
import pytest
from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.exchange.view import players_view
from ashneon.games.neuroshima.checks.entries import CalledOut
from ashneon.games.neuroshima.fight.area.moves import Explode
from ashneon.games.neuroshima.fight.enemies import stat_blocks
from ashneon.games.neuroshima.fight.entries import MeleeRolled, ShotRolled
from ashneon.games.neuroshima.fight.hits.moves import ChangeHit, EnterHit
from ashneon.games.neuroshima.fight.order.moves import AddEnemies
from ashneon.games.neuroshima.fight.seat import moves
from ashneon.games.neuroshima.model.enemies import Nature
from ashneon.games.neuroshima.model.fight import SentDice, ShotChoice, Task
from ashneon.games.neuroshima.ruleset.moves import SetRulings
from ashneon.play.enemies.moves import DeleteEnemies, Disguise
from ashneon.play.fight.moves import NextTurn, Withdraw
from ashneon.play.seat.model import Target
from tests.exchange.codes.scanning import called, rolls
from tests.exchange.live.lines import LiveTable
from tests.games.neuroshima.fight.fights import Skirmish, enemy, person


class Fight(LiveTable):
    """Ann and Bob, each on a phone, against a thug and a runner."""

    def __init__(self, *gear, **rulings):
        cards = (
            person("ann", *(gear or ["pistol"]), pistols=3),
            enemy("thug", "knife"),
            person("bob", "knife"),
            enemy("runner", "pistol", nature=Nature(hard_to_hit=60)),
        )
        super().__init__("Neuroshima", table=Skirmish(*cards, **{"fights": True} | rulings).table)
        self.ann, self.bob = self.phones
        for window in (self.gm, *self.phones):
            self.tap(window, "Fight")

    def tap(self, window, *names):
        for name in names:
            window.tap(name)
            self.network.settle()
        return window

    @property
    def fight(self):
        return self.gm.table.fight

    def wounds(self, card):
        return self.gm.table.card(card).wounds

    def loaded(self, window):
        return window.table.card("ann").equipment[0].loaded


@pytest.fixture
def live():
    return Fight()


def test_a_shot_arrives_worked_out_and_one_tap_applies_it(live):
    full = live.loaded(live.gm)
    assert "Your turn" in live.ann.main
    assert "Ann acts" in live.bob.main
    assert "Waiting for Ann’s phone" in live.gm.text
    live.tap(live.ann.roll(4), "Roll 1d20")
    assert "Sent to the GM" in live.ann.main
    assert "Ann → Thug" in live.gm.text
    assert (live.wounds("thug"), live.loaded(live.gm)) == ((), full)
    live.tap(live.gm, "Apply")
    assert len(live.wounds("thug")) == 1
    assert live.loaded(live.ann) == live.loaded(live.gm) == full - 1
    assert "1 hit" in live.ann.main
    assert "wound" in live.ann.main
    (shot,) = (each for each in rolls(live.gm) if isinstance(each, ShotRolled))
    assert (shot.faces, shot.real) == ((4,), False)
    live.gm.undo()
    assert live.fight.held
    assert not live.wounds("thug")


def test_the_gm_changes_the_range_first_and_the_same_die_then_misses(live):
    live.tap(live.ann.roll(13), "Roll 1d20")
    assert "wound" in live.tap(live.gm, "Ann → Thug").main
    assert "Missed" in live.gm.fill("Distance", 40).main
    live.tap(live.gm, "Apply")
    assert (live.wounds("thug"), live.fight.acting) == ((), "thug")
    assert "Missed" in live.ann.main


def test_a_refused_shot_costs_nothing_and_gives_the_turn_back(live):
    before = live.gm.table
    live.tap(live.ann.roll(4), "Roll 1d20")
    live.tap(live.gm, "Ann → Thug", "Refuse")
    assert live.gm.table == before
    assert "Your turn" in live.ann.main
    assert "Attack refused" in live.ann.main


def test_nothing_else_moves_while_an_attack_is_held_and_it_lapses_with_its_target(live):
    live.tap(live.ann.roll(4), "Roll 1d20")
    assert "Apply or refuse" in live.do(live.gm, NextTurn()).alert
    assert "Apply or refuse" in live.do(live.gm, Withdraw("thug")).alert
    live.do(live.gm, DeleteEnemies("thug"))
    assert live.fight.held is None
    assert "Your turn" in live.ann.main


def test_aiming_takes_its_segments_and_real_dice_send_the_lowest(live):
    live.tap(live.ann, "Aim for 1 segment", "Take aim")
    while live.fight.acting != "ann":
        live.do(live.gm, NextTurn())
    assert live.fight.segment == 2
    assert live.ann.find("Roll 2d20")
    live.tap(live.ann, "My dice", "3")
    live.tap(live.gm, "Apply")
    (shot,) = (each for each in rolls(live.gm) if isinstance(each, ShotRolled))
    assert (shot.faces, shot.real, shot.hits) == ((3,), True, 1)


def test_other_actions_and_waiting_are_played_for_the_player(live):
    live.tap(live.ann, "Other", "Kneel")
    assert live.fight.fighter("ann").posture == "kneeling"
    live.do(live.gm, NextTurn())
    live.tap(live.bob, "Other", "Wait")
    assert live.fight.acting == "runner"


def test_a_phone_has_its_own_chances_and_nothing_of_a_foes_numbers(live):
    first = live.ann.part("Dice tray")
    assert live.tap(live.ann, "Runner").part("Dice tray") == first
    sent = json.dumps(msgspec.to_builtins(players_view(live.gm.app.session.save).order))
    assert "thug" not in sent
    assert "60" not in sent


def test_melee_asks_for_as_many_dice_as_the_round_has_left(live):
    live.tap(live.ann, "Other", "Wait")
    live.do(live.gm, NextTurn())
    live.do(live.gm, NextTurn())
    live.do(live.gm, NextTurn())
    live.tap(live.ann, "Other", "Wait")
    live.do(live.gm, NextTurn())
    live.gm.roll(1)
    live.tap(live.bob.roll(1, 1, 2), "Roll 3d20")
    assert live.fight.fighter("bob").foe == "thug"
    while "Roll your melee dice" not in live.bob.main:
        live.do(live.gm, NextTurn())
    count = live.fight.segments_left
    assert count < 3
    live.tap(live.bob.roll(2, 3), "Fury", f"Roll {count}d20")
    thrown = next(each for each in rolls(live.gm) if isinstance(each, MeleeRolled))
    assert [(side.who, len(side.faces)) for side in thrown.sides] == [
        ("Bob", count),
        ("Thug", count),
    ]
    assert live.fight.fighter("bob").manoeuvres.fury
    assert live.gm.find("Play these")


def hit_on_bob(live):
    live.do(live.gm.roll(10, 20, 20, 20), EnterHit("bob"))
    return live.do(live.gm, ChangeHit(0, replace(live.fight.pending.blows[0], grade=2)))


def test_a_pain_test_is_asked_of_the_phone(live):
    assert "asked on the phone" in hit_on_bob(live).main
    assert "roll against the pain" in live.bob.main
    assert "roll against the pain" not in live.ann.main
    live.tap(live.bob.roll(2, 2, 3), "Roll 3d20")
    assert "passed (2, 2, 3)" in live.gm.main
    live.tap(live.gm, "Apply")
    assert not live.bob.table.card("bob").wounds[0].pained


def test_a_phone_counts_only_its_own_hits_of_a_blast(live):
    live.do(live.gm.roll(*[10] * 30), Explode("offensive", {"thug": 3, "bob": 2}))
    for number in ("", " · hit 2"):
        assert re.search(f"Pain resistance{number}(?! ·)", live.bob.main)
        live.tap(live.bob.roll(2, 2, 3), "Roll 3d20")
    sent = [(each.victim, each.pain.sent) for each in live.fight.pending.blows]
    assert sent == [("thug", False)] + [("bob", True)] * 2


def test_the_gm_need_not_wait_for_a_pain_test_and_a_late_one_changes_nothing(live):
    hit_on_bob(live)
    live.gm.tap("Roll it here and apply")
    after = live.gm.table
    live.tap(live.bob.roll(2, 2, 3), "Roll 3d20")
    assert live.gm.table == after
    assert live.wounds("bob")[0].pained
    assert live.bob.alert


def test_a_simple_attack_and_a_defence_come_from_the_phones():
    live = Fight(simple_fights=True)
    live.tap(live.ann.roll(9, 10, 11), "Roll 3d20")
    assert "Failed" in live.tap(live.gm, "Ann → Thug", "Very hard").main
    live.tap(live.gm, "Easy", "Apply")
    assert live.wounds("thug")
    live.tap(live.gm, "Attack Bob", "Ask for the defence")
    assert "Thug attacks you" in live.bob.main
    live.tap(live.bob.roll(1, 1, 1), "Roll 3d20")
    live.tap(live.gm, "Apply")
    assert "Bob wins" in live.bob.main
    assert not live.wounds("bob")


def test_the_gm_rolls_a_defence_that_does_not_come():
    live = Fight(simple_fights=True)
    live.do(live.gm, NextTurn())
    live.tap(live.gm, "Attack Bob", "Ask for the defence", "Roll it here")
    assert "attacks you" not in live.bob.main
    assert live.gm.find("Apply")


def test_a_defence_is_still_asked_for_once_the_attacker_is_hidden_again():
    live = Fight(simple_fights=True)
    live.do(live.gm, NextTurn())
    live.tap(live.gm, "Attack Bob", "Ask for the defence")
    live.do(live.gm, Disguise("thug", True))
    assert "Asked to defend" in live.bob.main
    assert "Thug" not in live.bob.main
    live.tap(live.bob.roll(1, 2, 3), "Roll 3d20")
    assert live.fight.held.defence.faces == (1, 2, 3)


def test_a_refusal_names_a_foe_by_its_cover_name():
    game = Skirmish(person("ann", "knife"), replace(enemy("thug"), cover_name="A shadow"))
    fleeing = replace(game.fight.fighter("thug"), task=Task("flight", 3, landed=True))
    game.table = replace(game.table, fight=game.fight.with_fighters(fleeing))
    with pytest.raises(Refusal, match=r"^A shadow is fleeing"):
        game.play(moves.SendClosing(Target("A shadow", 2), card="ann", dice=SentDice((1, 1, 1))))


def test_one_who_flanks_is_shown_the_chance_of_an_attack():
    ann = person("ann", "knife")
    knife = replace(ann.equipment[0], attack=3, defence=-3, held=True)
    game = Skirmish(replace(ann, equipment=(knife,)), person("bob"), enemy("thug"))
    foes = {"ann": "thug", "bob": "thug", "thug": "bob"}
    order = (replace(e, foe=foes[e.card], advantage=e.card == "bob") for e in game.fight.order)
    table = replace(game.table, fight=game.fight.with_fighters(*order))
    phone = LiveTable("Neuroshima", table=table).phones[0].tap("Fight")
    assert "Target 15 in attack, 9 in defence" in phone.main
    assert "98%" in phone.part("Dice tray")  # 1 − (5/20)³


@pytest.mark.parametrize(
    "request_",
    [
        moves.SendWait(card="bob"),
        moves.SendAct("kneel", card="bob"),
        moves.SendShot(ShotChoice(), Target("Thug", 2), card="bob", dice=SentDice((1,))),
        moves.SendMeleeDice(card="bob", dice=SentDice((1, 1, 1))),
        moves.SendDefence(card="bob", dice=SentDice((1, 1, 1))),
        moves.SendPain(0, card="bob", dice=SentDice((1, 1, 1))),
        moves.SendFlight(card="bob"),
    ],
)
def test_a_request_that_nothing_asks_for_is_refused(live, request_):
    before = live.gm.table
    assert live.do(live.bob, request_.now(before)).alert
    assert live.gm.table == before


def test_more_dice_than_were_aimed_for_are_refused(live):
    choice = ShotChoice(weapon=live.gm.table.card("ann").equipment[0].id)
    sent = moves.SendShot(choice, Target("Thug", 2), card="ann", dice=SentDice((9, 9, 1)))
    assert "Roll again" in live.do(live.ann, sent.now(live.gm.table)).alert


def test_without_a_line_the_same_screen_ends_in_the_number_to_call(live):
    live.network.cut(live.peers[0])
    live.ann.now += 600
    assert "Your turn" not in live.ann.refresh().main
    assert called(live.ann.tap("Aim for 2 segments").roll(17, 4, 9).tap("Roll 3d20")) == "4"
    assert live.fight.held is None


def test_a_called_test_opens_ready_and_the_answers_gather(live):
    live.tap(live.gm, "Dice", "Group", "Hard", "Ask them")
    live.tap(live.ann, "The GM asks: Build, Hard")
    live.tap(live.ann.roll(2, 3, 4), "Roll 3d20")
    assert "Ann Passed" in live.gm.part("Answers")
    live.tap(live.gm, "Type result for Bob", "1")
    assert "Bob Failed" in live.gm.part("Answers")
    assert [type(each) is CalledOut for each in rolls(live.gm)] == [True, False]
    assert "The GM asks" not in live.bob.text


@pytest.mark.parametrize("seed", range(4))
def test_any_taps_on_every_device_leave_all_in_step(seed):
    live = Fight("pistol", "knife", simple_fights=seed % 2 == 1, knockouts=True)
    chance, fight_screen = random.Random(seed), live.gm.frame.hash
    for _step in range(120):
        window = chance.choice([live.gm, live.ann, live.bob])
        if not window.all("nav"):
            window.visit(fight_screen)
        if "Fight" not in current_tab(window):
            window.tap("Fight", nth=-1)
        dock = [e for e in window.all("section") if e.attrs.get("id") == "dock"]
        area = dock[0] if chance.random() < 0.7 else window.all("main")[0]
        buttons = [e for e in area.walk() if e.tag == "button" and "End the" not in e.name]
        if buttons and live.fight:
            window.press(chance.choice(buttons))
        live.network.settle()
    assert live.ann.table.cards == live.bob.table.cards == live.gm.table.cards
    assert rolls(live.gm)


def current_tab(window):
    return "".join(e.text for e in window.all("button") if e.attrs.get("aria-current") == "page")


def test_a_phone_has_the_fight_tab_for_as_long_as_a_fight_runs():
    live = Fight(fights=False, simple_fights=True)
    assert "Your turn" in live.ann.main
    assert "Experience" in live.ann.tap("Table").main
    live.tap(live.gm, "End the fight")
    assert "Experience" in live.ann.all("nav")[0].text
    assert "Fight" in live.ann.main


def test_only_the_one_whose_turn_it_is_has_a_main_button(live):
    assert "primary" in live.ann.find("Roll 1d20").attrs["class"]
    assert "primary" not in live.bob.find("Roll 3d20").attrs["class"]


def test_one_who_flanks_is_offered_no_manoeuvre_of_a_bout():
    game = Skirmish(person("ann"), person("bob"), enemy("thug"))
    foes = {"ann": "thug", "bob": "thug", "thug": "bob"}
    order = (replace(e, foe=foes[e.card], advantage=e.card == "bob") for e in game.fight.order)
    table = replace(game.table, fight=game.fight.with_fighters(*order))
    live = LiveTable("Neuroshima", table=table)
    ann, bob = (phone.tap("Fight") for phone in live.phones)
    assert "Roll your melee dice" in ann.main
    assert not any(words in ann.main for words in ("Flee", "Fury", "Full defence"))
    live.do(live.gm, NextTurn())
    assert all(words in bob.main for words in ("Flee", "Fury", "Full defence"))


def test_a_faster_newcomer_leaves_a_held_attack_its_turn(live):
    live.tap(live.ann.roll(4), "Roll 1d20")
    held = live.fight.held
    block = stat_blocks.ready_blocks()[0]
    live.do(live.gm.roll(1, 1, 1), AddEnemies(block=block, count=1))
    assert live.fight.order[0].card not in ("ann", "thug", "bob", "runner")
    assert (live.fight.held, live.fight.acting, live.fight.spent) == (held, "ann", False)
    live.tap(live.gm, "Apply")
    assert len(live.wounds("thug")) == 1


def test_the_kind_of_fight_is_not_changed_under_a_held_attack(live):
    live.tap(live.ann.roll(4), "Roll 1d20")
    before = live.gm.table
    switched = SetRulings(replace(before.rulings, simple_fights=True))
    assert "Apply or refuse" in live.do(live.gm, switched).alert
    assert live.gm.table == before
