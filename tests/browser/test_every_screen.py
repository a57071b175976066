"""Every screen of the app, in Polish and with long names, at every size and in both themes."""

import pytest
from playwright.sync_api import expect

from ashneon.app.teaching.samples import StartSample
from ashneon.core.kinds import kind_of
from ashneon.games import GAMES
from ashneon.games.neuroshima.experience.addresses import Correction
from ashneon.games.neuroshima.experience.moves import GiveAwards, Grant
from ashneon.games.neuroshima.gear.addresses import Repair
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.kit.actions import Screen
from ashneon.kit.game import GameScreen
from ashneon.session.addresses import Inside, Outside
from devtools.phones import address, check_access
from tests.browser.playing import fill, says, start_cyberpunk, tap
from tests.exchange.codes.scanning import player
from tests.exchange.live.lines import LiveTable
from tests.games.neuroshima.fight.fights import Skirmish, enemy, person, tactical
from tests.random_player import play_at_random
from tests.tables import SITE, do, edit, link_from, put_table, started
from tests.window import Window

SIZES = [(320, 568), (390, 844), (844, 390), (768, 1024), (1280, 800)]
LONG_NAME = "Przemysława Wielkopolska-Brzęczyszczykiewicz"

SHOW = """async ([values, hash]) => {
    for (const key of Object.keys(localStorage)) {
        if (key.includes(":player:")) localStorage.removeItem(key);
    }
    for (const [key, text] of Object.entries(values)) localStorage.setItem(key, text);
    history.pushState(null, "", hash);
    dispatchEvent(new HashChangeEvent("hashchange"));
}"""
# A strip is the one thing that is meant to scroll sideways.
FLAWS = """async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await document.fonts.ready;
    for (const each of document.getAnimations()) if (each.animationName !== "fade") each.finish();
    const all = (selector) => [...document.querySelectorAll(selector)];
    const overflows = (box) => box.scrollWidth > box.clientWidth + 1;
    const wide = all("html, .frame, .frame > *").filter(overflows);
    const small = all("#app :is(button, select, input:not(.sr-only))").filter((control) => {
        const { width, height } = (control.closest(".game") ?? control).getBoundingClientRect();
        return width && Math.min(width, height) < 43.5;
    });
    // Such as a tray's corner buttons, on top of its keys.
    const boxes = all("main .tray button").map((each) => [each, each.getBoundingClientRect()]);
    const across = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const covered = boxes.filter(([, a], at) => boxes.slice(at + 1).some(([, b]) => across(a, b)));
    return [
        ...covered.map(([control]) => `under another: ${control.outerHTML.slice(0, 120)}`),
        ...wide.map((box) => `scrolls sideways: ${box.tagName}#${box.id}`),
        ...small.slice(0, 1).map((control) => `under 44 px: ${control.outerHTML.slice(0, 120)}`),
    ];
}"""


def screens_of(game):
    """The tags of a game's screens, or with no game of those outside every table."""

    def below(base):
        return [each for kind in base.__subclasses__() for each in (kind, *below(kind))]

    kinds = [*below(GameScreen), *below(Inside)] if game else below(Outside)
    tags = ((kind.__struct_config__.tag, kind) for kind in kinds)
    return {tag for tag, kind in tags if kind_of(Screen, game, tag) is kind}


def at(phone, tag, card=""):
    return phone.visit(f"#/t/{phone.app.session.route.table}/{tag}?card={card}")


def with_a_long_name(phone):
    return edit(phone, phone.table.cards[0].name, name=LONG_NAME)


def rare_screens(game):
    """Yields on each of those that need more than random play brings about."""
    phone = with_a_long_name(started(game))
    first = phone.table.cards[0]
    own = player(phone.refresh(), first.name)
    for tag in ("my-side", "hand-in", "pair"):
        yield at(own, tag)

    live = LiveTable(game.title())
    gm, own = live.gm, live.phones[0]
    gm.tap("Dice").tap("Group" if game == "neuroshima" else "Call for a test").tap("Ask them")
    live.network.settle()
    yield gm
    yield own.tap("The GM asks")
    name = own.table.cards[0].name
    edit(gm, name, name=LONG_NAME), edit(own, name, name=LONG_NAME[::-1])
    live.network.settle()
    yield gm.tap("1 question waits")

    if game == "neuroshima":
        do(phone, GiveAwards((Grant(first.id, 250),)))
        yield do(phone, Correction(card=first.id, award=phone.table.cards[0].ledger[0].id))
        gun = next(each for each in first.equipment if isinstance(each, Ranged))
        yield do(phone, Repair(owner=first.id, gear=gun.id))
        yield at(phone, "thing", f"{first.id}&thing={gun.id}")
        yield phone.tap("Cards").tap("Add a card").tap("Create step by step")
        cards = person("ann", "smg", "knife"), enemy("thug", "knife")
        fight = Skirmish(*cards, fights=True, suppressive_fire=True)
        gm = with_a_long_name(put_table(started(game), fight.table))
        yield gm.tap("Fight").tap("Other", nth=-1).tap("Suppressive fire")
        yield at(gm, "shoot", "ann").tap("Thug", nth=0).tap("My dice").key("r")


def fullest_screens(game):
    """By tag, the storage and the hash at which there was the most on that screen."""
    wanted, best = screens_of(game) - {"front"}, {}

    def note(phone):
        table, screen = phone.app.session.route
        tag, size = screen.__struct_config__.tag, len(phone.frame.html)
        if table and size > best.get(tag, (0,))[0]:
            best[tag] = (size, dict(phone.storage.values), phone.frame.hash)

    def in_a_fight():
        phone = with_a_long_name(do(Window(address=SITE, language="pl"), StartSample(game)))
        return tactical(phone) if game == "neuroshima" else phone

    for phone in rare_screens(game):
        note(phone)
    for phone in (with_a_long_name(started(game, language="pl")), in_a_fight()):
        for _step in play_at_random(phone, 1, 1_000, curious=True):
            note(phone)
    # What play has missed is opened by its address, which needs no luck.
    phone = in_a_fight()
    for tag in sorted(wanted - set(best)):
        note(at(phone, tag, phone.table.fight.acting))
        assert not phone.alert, tag
    assert wanted <= set(best), f"Add these to rare_screens: {wanted - set(best)}"
    return {tag: found[1:] for tag, found in best.items()}


def outside_screens():
    gm = edit(started("neuroshima"), "Tally", name=LONG_NAME)
    table = gm.app.session.route.table
    link = link_from(gm, "The table")
    edit(gm, LONG_NAME, gear="Nic", gambles=3)
    places = {
        "": "#/",
        "start": "#/start?game=neuroshima",
        "manage": f"#/manage?table={table}",
        "about": "#/about",
        "backup": "#/backup",
        "room": "#/room",
        "open": "#/open",
        "scan": "#/scan",
        "share": link[link.index("#") :],
    }
    assert set(places) == set(screens_of(""))
    return {tag: (gm.storage.values, place) for tag, place in places.items()}


@pytest.mark.parametrize("game", ["", *GAMES], ids=lambda game: game or "outside")
def test_nothing_overflows_targets_are_large_and_axe_is_content(phones, game):
    screens = fullest_screens(game) if game else outside_screens()
    page = phones.new(locale="pl-PL", script=f"Date.now = () => {Window().now * 1000};")
    flaws = []
    for tag, screen in screens.items():
        page.evaluate(SHOW, screen)
        expect(page.locator(".job")).to_have_count(0)
        assert address(page).partition("?")[0].endswith(screen[1].partition("?")[0]), tag
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            flaws += [f"{tag} at {width}: {flaw}" for flaw in page.evaluate(FLAWS)]
            if scheme := {390: "dark", 1280: "light"}.get(width):
                page.emulate_media(color_scheme=scheme)
                try:
                    check_access(page)
                except AssertionError as found:
                    flaws.append(f"{tag} at {width}: {found}")
        page.set_viewport_size({"width": 390, "height": 844})
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        flaws += [f"{tag} at 200% text: {flaw}" for flaw in page.evaluate(FLAWS)]
        page.evaluate("document.documentElement.style.fontSize = ''")
    assert not flaws, "\n".join(flaws)


def test_a_long_word_in_a_note_on_the_log_wraps(page):
    tap(start_cyberpunk(page), "Log", "Add a note")
    fill(page, "Note", "w" * 300)
    tap(page, "Done")
    says(page, "w" * 300)
    assert page.evaluate(FLAWS) == []
