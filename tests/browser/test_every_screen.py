"""Every screen of the app, in Polish and with long names, at every size and in both themes."""

import random
import secrets

import pytest

from ashneon.app.session import screens_of
from ashneon.games import GAMES
from devtools.phones import check_access
from tests.random_player import play_at_random
from tests.tables import edit, link_from, started

SIZES = [(320, 568), (390, 844), (844, 390), (768, 1024), (1280, 800)]
LONG_NAME = "Przemysława Wielkopolska-Brzęczyszczykiewicz"

SHOW = """async ([values, hash]) => {
    for (const [key, text] of Object.entries(values)) localStorage.setItem(key, text);
    history.pushState(null, "", hash);
    dispatchEvent(new HashChangeEvent("hashchange"));
}"""
# A strip is the one thing that is meant to scroll sideways.
FLAWS = """async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    for (const each of document.getAnimations()) if (each.animationName !== "fade") each.finish();
    const all = (selector) => [...document.querySelectorAll(selector)];
    const overflows = (box) => box.scrollWidth > box.clientWidth + 1;
    const wide = all("html, .frame, .frame > *").filter(overflows);
    const small = all("#app :is(button, select, input:not(.sr-only))").filter((control) => {
        const { width, height } = (control.closest(".game") ?? control).getBoundingClientRect();
        return width && Math.min(width, height) < 43.5;
    });
    return [
        ...wide.map((box) => `scrolls sideways: ${box.tagName}#${box.id}`),
        ...small.slice(0, 1).map((control) => `under 44 px: ${control.outerHTML.slice(0, 120)}`),
    ];
}"""


def fullest_screens(game):
    """By tag, the storage and the hash at which a random player saw the most on that screen."""
    phone = started(game, language="pl")
    edit(phone, phone.table.cards[0].name, name=LONG_NAME)
    wanted, best = set(screens_of(game)) - {"front"}, {}
    for step, _ in enumerate(play_at_random(phone, 1, 20_000)):
        table, screen = phone.app.session.route
        tag, size = screen.__struct_config__.tag, len(phone.frame.html)
        if table and size > best.get(tag, (0,))[0]:
            best[tag] = (size, dict(phone.storage.values), phone.frame.hash)
        if step > 500 and wanted <= set(best):
            return {tag: found[1:] for tag, found in best.items()}
    raise AssertionError(f"Never reached: {wanted - set(best)}")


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
        "open": "#/open",
        "scan": "#/scan",
        "share": link[link.index("#") :],
    }
    assert set(places) == set(screens_of(""))
    return {tag: (gm.storage.values, place) for tag, place in places.items()}


@pytest.mark.parametrize("game", ["", *GAMES], ids=lambda game: game or "outside")
def test_nothing_overflows_targets_are_large_and_axe_is_content(phones, monkeypatch, game):
    monkeypatch.setattr(secrets, "choice", random.Random(0).choice)
    screens = fullest_screens(game) if game else outside_screens()
    page = phones.new(locale="pl-PL")
    flaws = []
    for tag, screen in screens.items():
        page.evaluate(SHOW, screen)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            flaws += [f"{tag} at {width}: {flaw}" for flaw in page.evaluate(FLAWS)]
            if scheme := {390: "dark", 1280: "light"}.get(width):
                page.emulate_media(color_scheme=scheme)
                check_access(page)
        page.set_viewport_size({"width": 390, "height": 844})
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        flaws += [f"{tag} at 200% text: {flaw}" for flaw in page.evaluate(FLAWS)]
        page.evaluate("document.documentElement.style.fontSize = ''")
    assert not flaws, "\n".join(flaws)
