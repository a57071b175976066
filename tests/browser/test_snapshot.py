"""The memory snapshot: when it is made, when it is passed over, and what it must not remember."""

import json
import shutil
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from devtools import bytecode
from devtools.browsers import Host
from devtools.build import site_files
from devtools.phones import START_TIMEOUT_MS, ready, reload
from devtools.project import write_tree
from tests.browser.playing import fill, python, says, shown_link, start_cyberpunk, tap
from tests.browser.test_device import GC_EXPORTS, IPHONE, NOTE_EXPORTS

SHELF = """
    const cache = await caches.open((await caches.keys())[0]);
    const [address, ...others] = await cache.keys("snapshot", { ignoreSearch: true });
    const entry = await cache.match(address);
    const bytes = new Uint8Array(await entry.arrayBuffer());
"""


def outcome(page):
    root = page.wait_for_selector("[data-snapshot]", state="attached", timeout=START_TIMEOUT_MS)
    return root.get_attribute("data-snapshot")


def with_snapshot(phones, **options):
    page = phones.new(offline_copy=True, **options)
    assert outcome(page) == "stored"
    return page


def on_shelf(page, script):
    return page.evaluate(f"async () => {{ {SHELF} {script} }}")


def repair(page):
    with page.expect_navigation():
        page.evaluate("void ashneonOffline.repair()")
    return ready(page)


def test_it_is_made_from_the_offline_copy_and_plays_both_games_with_no_network(phones, host):
    page = with_snapshot(phones)
    on_shelf(page, "await cache.delete(address)")
    host.stop()
    assert outcome(reload(page)) == "stored"
    assert outcome(reload(page)) == "restored"
    tap(start_cyberpunk(page), "Firearms", "Roll 9", "Cards", "Send", "One card")
    assert "#/share/" in shown_link(page)
    page.goto(host.url + "#/")
    tap(page, "Start Neuroshima", "Quick rules", "Take all four", "Build", "Roll 3d20", "Log")
    says(page, "Build")


def test_later_visits_leave_it_alone(phones, host):
    page = with_snapshot(phones)
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto("about:blank")
    page.goto(host.url)
    assert (outcome(page), workers) == ("restored", [])


def test_dice_and_ids_differ_from_start_to_start(phones):
    page = with_snapshot(phones)
    draws = []
    for _start in range(2):
        assert outcome(reload(page)) == "restored"
        code = """
import json, main, random
from ashneon.core.model import new_id
json.dumps([str([main.app.session.dice.roll(20) for _ in range(20)]), new_id(), random.random()])"""
        draws.append(json.loads(python(page, code)))
    assert all(first != second for first, second in zip(*draws, strict=True))


def test_nothing_of_the_users_is_inside(phones):
    page = with_snapshot(phones)
    tap(start_cyberpunk(page), "Table")
    fill(page, "Table name", "Zebulon's secret")
    on_shelf(page, "await cache.delete(address)")
    assert outcome(reload(page)) == "stored"
    assert "Zebulon" in json.dumps(page.evaluate("({ ...localStorage })"))
    found = """const text = new TextDecoder("latin1").decode(bytes).replaceAll("\\0", "");
        return ["Take all four", "Zebulon"].map((words) => text.includes(words));"""
    assert on_shelf(page, found) == [True, False]


def test_it_follows_a_change_of_time_zone_and_language(phones, tmp_path):
    page = with_snapshot(phones, profile=tmp_path, timezone_id="America/New_York")
    page.context.close()
    page = phones.new(profile=tmp_path, timezone_id="Asia/Kolkata", locale="pl-PL")
    assert outcome(page) == "restored"
    page.clock.set_fixed_time(datetime(2031, 7, 1, 12, 4, tzinfo=UTC))
    tap(page, "Cyberpunk: zacznij", "Dziennik")
    says(page, "17:34")


def test_a_damaged_one_is_passed_over_and_made_again(phones):
    page = with_snapshot(phones)
    put = "await cache.put(address, new Response({}, {{ headers: entry.headers }}));"
    for damage in ("(bytes[9e6] ^= 1, bytes)", "bytes.slice(0, -1)"):
        on_shelf(page, put.format(damage))
        assert outcome(reload(page)) == "stored"
    assert outcome(reload(page)) == "restored"


def test_one_that_does_not_run_gives_way_to_normal_starts_until_repair(phones):
    page = with_snapshot(phones)
    start_cyberpunk(page)
    on_shelf(
        page,
        """bytes.fill(255, 1e6);
        const mix = (sum, word) => Math.imul(sum ^ word, 16777619);
        const sum = new Int32Array(bytes.buffer).reduce(mix, bytes.length);
        await cache.put(address, new Response(bytes, { headers: { "Ashneon-Checksum": sum } }));""",
    )
    phones.expect_error("(?i)pyodide|RuntimeError|Stack")
    assert outcome(reload(page)) == "none"
    says(page, "Juno")
    assert outcome(reload(page)) == "none"
    assert outcome(repair(page)) == "stored"
    assert outcome(reload(page)) == "restored"


def test_a_tab_that_crashed_over_it_does_without(phones):
    page = with_snapshot(phones)
    # As in a crash, the page never gets to take back its note.
    page.add_init_script(
        """const remove = Storage.prototype.removeItem;
        Storage.prototype.removeItem = function (key) {
            if (this === localStorage) remove.call(this, key);
        };"""
    )
    assert outcome(reload(page)) == "restored"
    assert outcome(reload(page)) == "none"


def test_a_full_storage_means_normal_starts_and_no_second_try(phones, host):
    page = with_snapshot(phones)
    on_shelf(page, "await cache.delete(address)")
    chromium, origin = page.context.new_cdp_session(page), {"origin": host.url.rstrip("/")}
    used = chromium.send("Storage.getUsageAndQuota", origin)["usage"]
    chromium.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": used + 1e6})
    assert outcome(reload(page)) == "none"
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    assert (outcome(reload(page)), workers) == ("none", [])
    says(start_cyberpunk(page), "Juno")


def test_two_tabs_make_one_and_both_start_from_it(phones):
    first = phones.new(offline_copy=True, wait=False)
    tabs = [first, phones.tab(first, wait=False)]
    assert sorted(map(outcome, tabs)) in (["none", "stored"], ["restored", "stored"])
    assert [outcome(reload(tab)) for tab in tabs] == ["restored", "restored"]
    start_cyberpunk(first)
    expect(tabs[1].get_by_role("heading", name="Your tables")).to_be_visible()


def test_an_iphone_makes_and_uses_one_without_webassembly_gc(phones, tmp_path):
    with_snapshot(phones, profile=tmp_path).context.close()
    # Another browser's is stale.
    page = with_snapshot(phones, profile=tmp_path, user_agent=IPHONE, script=NOTE_EXPORTS)
    assert outcome(reload(page)) == "restored"
    tap(start_cyberpunk(page), "Firearms", "Roll 9", "Log")
    says(page, "Firearms")
    assert not GC_EXPORTS & set(page.evaluate("exported"))


@pytest.fixture
def own_host(site, tmp_path):
    with Host(shutil.copytree(site, tmp_path / "site")) as host:
        yield host


def test_an_update_replaces_it(phones, own_host):
    page = with_snapshot(phones, url=own_host.url)
    sources = bytecode.app_sources()
    sources["ashneon/__init__.py"] += b"\nNEXT = True\n"
    write_tree(own_host.site, site_files(sources))
    page.evaluate("async () => (await navigator.serviceWorker.ready).update()")
    page.wait_for_function("() => ashneonOffline.state() === 'update'")
    is_next = "import ashneon; hasattr(ashneon, 'NEXT')"
    assert (outcome(reload(page)), python(page, is_next)) == ("restored", False)

    page.wait_for_function("() => ashneonOffline.state() === 'update'")
    with page.expect_navigation():
        page.evaluate("void ashneonOffline.update()")
    assert (outcome(ready(page)), python(page, is_next)) == ("stored", True)
    assert (outcome(reload(page)), python(page, is_next)) == ("restored", True)
    assert on_shelf(page, "return others.length") == 0
    page.context.close()  # before its server
