"""The offline copy, and how one release gives way to the next."""

import shutil

import pytest
from playwright.sync_api import expect

from ashneon.serve import SiteHandler
from devtools import bytecode
from devtools.browsers import Host
from devtools.build import site_files
from devtools.phones import address, offline_ready, ready, reload
from devtools.project import read_tree, write_tree


@pytest.fixture(scope="module")
def next_release(site):
    sources = bytecode.app_sources()
    sources["main.py"] += b"\nimport js\njs.nextRelease = True\n"
    return site_files(sources)


@pytest.fixture
def host(site, tmp_path):
    """A host with a folder of its own, to deploy to."""
    with Host(shutil.copytree(site, tmp_path / "site")) as host:
        yield host


def deploy(host, files):
    shutil.rmtree(host.site)
    write_tree(host.site, files)


def look_for_update(page):
    """Have the browser look now, and wait until it has stored the release or given up."""
    page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            while (registration.installing) await new Promise((later) => setTimeout(later, 50));
        }"""
    )


def wait_for_state(page, state):
    page.wait_for_function("(state) => ashneonOffline.state() === state", arg=state)


def release(page):
    """The page's version, and whether the Python that runs is the next release's."""
    version = page.locator("meta[name=ashneon-version]").get_attribute("content")
    return version, page.evaluate("'nextRelease' in window")


def saves(page):
    return page.evaluate("({ ...localStorage })")


def take(page, action):
    with page.expect_navigation():
        page.evaluate(f"void ashneonOffline.{action}()")
    return ready(page)


def start_table(page):
    page.get_by_role("button", name="Start Cyberpunk").click()
    page.wait_for_url("**/#/t/**")
    return page.url


@pytest.mark.parametrize("header", ["Origin", "User-Agent", "*"])
def test_it_opens_offline_from_a_host_whose_answers_vary(phones, site, tmp_path, header):
    class Varying(SiteHandler):
        def send_header(self, name, value):
            super().send_header(name, f"{value}, {header}" if name == "Vary" else value)

    with Host(site, Varying) as host:
        page = offline_ready(phones.new(host.url, profile=tmp_path / "phone"))
        table = start_table(page)
        # Only the offline copy is left to start from.
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.context.close()
    page = phones.new(host.url, profile=tmp_path / "phone", user_agent="A browser's next version")
    assert address(offline_ready(page)) == table


def test_the_app_reopens_where_it_was_with_no_network(phones, host, tmp_path):
    page = offline_ready(phones.new(profile=tmp_path / "phone"))
    table = start_table(page)
    page.context.close()
    host.stop()
    page = offline_ready(phones.new(profile=tmp_path / "phone"))
    expect(page).to_have_url(table)


def test_a_new_release_is_offered_and_never_forced(phones, host, next_release):
    page = offline_ready(phones.new(offline_copy=True))
    table = start_table(page)
    old = release(page)
    deploy(host, next_release)
    look_for_update(page)
    wait_for_state(page, "update")

    host.stop()
    assert release(reload(page)) == old
    other = phones.tab(page)
    wait_for_state(other, "update")
    version, runs_new_code = release(take(other, "update"))
    assert (version != old[0], runs_new_code) == (True, True)
    wait_for_state(other, "ready")

    # The first tab plays on in the old release until its user takes the update too.
    assert release(page) == old
    wait_for_state(page, "update")
    assert release(take(page, "update")) == (version, True)
    expect(page).to_have_url(table)


def test_an_update_is_taken_though_requests_wake_the_old_worker(phones, host, next_release):
    page = reload(offline_ready(phones.new(offline_copy=True)))
    deploy(host, next_release)
    look_for_update(page)
    wait_for_state(page, "update")
    with page.expect_navigation():
        page.evaluate(
            """() => {
                ashneonOffline.update();
                for (let ms = 0; ms < 200; ms += 2) setTimeout(fetch, ms, "manifest.webmanifest");
            }"""
        )
    assert release(ready(page))[1]


def test_a_half_downloaded_release_changes_nothing(phones, host, site, next_release):
    page = offline_ready(phones.new(offline_copy=True))
    old = release(page)
    app = next(name for name in next_release if name.startswith("assets/app-"))
    phones.expect_error("bad-precaching-response|404")
    for broken in (
        next_release | {"index.html": (site / "index.html").read_bytes()},
        {name: content for name, content in next_release.items() if name != app},
    ):
        deploy(host, broken)
        look_for_update(page)
        wait_for_state(page, "ready")
    host.stop()
    assert release(reload(page)) == old

    deploy(host, next_release)
    host.start()
    look_for_update(page)
    wait_for_state(page, "update")
    assert release(take(page, "update"))[1]


def test_repair_replaces_a_damaged_copy_and_spares_the_saves(phones, host):
    page = offline_ready(phones.new(offline_copy=True))
    table = start_table(page)
    before = saves(page)
    page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            await cache.put(ashneonBoot.urls["msgspec.wasm"], new Response("damaged"));
            await caches.open("another app on this host");
        }"""
    )
    phones.expect_error("net::ERR_")
    page.reload()

    host.stop()
    with page.expect_event("dialog") as refusal:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.get_by_role("button", name="Repair").click()
    assert "needs a connection" in refusal.value.message

    host.start()
    with page.expect_navigation():
        page.get_by_role("button", name="Repair").click()
    expect(offline_ready(ready(page))).to_have_url(table)
    assert saves(page) == before
    assert page.evaluate("caches.has('another app on this host')")


def test_a_cleared_cache_is_filled_again(phones, host):
    page = offline_ready(phones.new(offline_copy=True))
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    offline_ready(reload(page))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    expect(reload(page).get_by_role("button", name="Start Cyberpunk")).to_be_visible()


def test_a_change_to_our_code_leaves_the_runtime_files_alone(site, next_release):
    old = read_tree(site)
    changed = [name for name, content in next_release.items() if old.get(name) != content]
    assert sorted(name.split("-")[0] for name in changed) == ["assets/app", "index.html", "sw.js"]
