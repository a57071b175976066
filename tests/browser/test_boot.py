"""The first visit, and what the page says when it goes wrong."""

import gzip
import json
import re
from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest
from playwright.sync_api import expect

from ashneon.serve import SiteHandler
from devtools import bytecode, notices
from devtools.bench.tables import party_link
from devtools.bench.visits import OFFLINE_BUDGET, gzipped
from devtools.browsers import Host
from devtools.build import site_files
from devtools.phones import START_TIMEOUT_MS, address, check_access, offline_ready, ready, reload
from devtools.project import read_tree, write_tree
from tests.browser.playing import python, start_cyberpunk, tap


def test_a_first_visit_shows_home_and_progress_and_fetches_each_file_once(phones, site):
    half, rest = Event(), Event()
    sent = Counter()

    class SlowLine(SiteHandler):
        def do_GET(self):
            body = self.send_head()
            sent[self.path] += bool(body)
            if self.path.endswith((".wasm", ".bin")):
                half.wait()
                self.wfile.write(body[: len(body) // 2])
                rest.wait()
                body = body[len(body) // 2 :]
            self.wfile.write(body)

    with Host(site, SlowLine) as host:
        page = phones.new(host.url, offline_copy=True, wait=False, locale="pl-PL")
        expect(page.get_by_role("button", name="Neuroshim").first).to_be_visible()
        bar = page.get_by_role("progressbar", name="Wczytywanie aplikacji…")
        expect(bar).to_have_attribute("value", "0")
        check_access(page)
        half.set()
        expect(bar).to_have_attribute("value", re.compile(r"^0\.[3-6]"))
        rest.set()
        offline_ready(ready(page))
        expect(bar).to_be_hidden()
        page.context.close()  # before its server, or a late font would be an error

    assert [path for path, times in sent.items() if times > 1] == []


@pytest.mark.parametrize(
    ("file", "fault", "errors"),
    [
        ("/app-", "missing", "status of 503"),
        (".wasm", "cut", "ERR_CONTENT_LENGTH_MISMATCH"),
        ("/stdlib-", "missing", "status of 503"),
        ("/pyscript-", "missing", "status of 503"),
    ],
    ids=["app", "wasm", "stdlib", "pyscript"],
)
def test_a_failed_download_says_so_and_can_be_retried(phones, site, file, fault, errors):
    mended = Event()

    class BadLine(SiteHandler):
        def do_GET(self):
            if mended.is_set() or file not in self.path:
                super().do_GET()
            elif fault == "cut":
                self.wfile.write(self.send_head()[:100_000])
                self.close_connection = True
            else:
                self.send_error(503)

    phones.expect_error(errors)
    with Host(site, BadLine) as host:
        page = phones.new(host.url, wait=False)
        expect(page.get_by_role("alert")).to_contain_text(
            "could not be downloaded", use_inner_text=True
        )
        expect(page.get_by_role("alert").locator("pre")).to_contain_text(file.strip("/-"))
        check_access(page)
        mended.set()
        with page.expect_navigation():
            page.get_by_role("button", name="Try again").click()
        expect(ready(page).get_by_role("button", name="Start Cyberpunk")).to_be_visible()
        page.context.close()  # before its server, or a late font would be an error


def test_a_browser_that_cannot_run_the_app_is_told_what_can(phones):
    chose_polish = "localStorage.setItem('ashneon:language', 'pl')"
    page = phones.new(script=f"delete window.WebAssembly; {chose_polish}", wait=False)
    expect(page.get_by_text("Ta przeglądarka nie uruchomi aplikacji")).to_be_visible()
    expect(page.get_by_role("button", name="Spróbuj ponownie")).to_be_visible()

    page = phones.new(java_script_enabled=False, wait=False)
    expect(page.locator("#boot")).to_contain_text("needs JavaScript", use_inner_text=True)


def test_a_crash_at_start_shows_the_file_and_line(phones, tmp_path):
    sources = bytecode.app_sources()
    sources["main.py"] = b"def fail():\n    faill()\nfail()\n" + sources["main.py"]
    write_tree(tmp_path, site_files(sources))
    phones.expect_error("NameError: name 'faill'")
    with Host(tmp_path) as host:
        page = phones.new(host.url, wait=False)
        expect(page.get_by_role("button", name="Repair")).to_be_visible()
        details = page.get_by_role("alert").locator("pre")
        expect(details).to_contain_text('File "main.py", line 2, in fail')
        expect(details).to_contain_text("Did you mean: 'fail'?")
        page.context.close()  # before its server, or a late font would be an error


def test_a_rejection_that_is_not_ours_does_not_stop_the_start(phones):
    phones.expect_error("an extension")
    page = phones.new(
        script="""
            const noise = setInterval(() => {
                if (document.documentElement?.hasAttribute("data-ready")) clearInterval(noise);
                Promise.reject(new Error("from an extension"));
                Promise.reject("an extension's plain text");
            }, 20);"""
    )
    assert phones.problems
    tap(page, "Start Cyberpunk", "Take all four")


def test_a_rejection_inside_pyscript_shows_the_failure(phones):
    phones.expect_error("Cannot define")
    broken = "customElements.define = () => { throw new Error('Cannot define'); };"
    # Or Python, which starts beside PyScript, may be ready before the rejection is reported.
    stalled = "WebAssembly.instantiate = () => new Promise(() => {});"
    page = phones.new(script=broken + stalled, wait=False)
    expect(page.get_by_role("button", name="Repair")).to_be_visible()
    expect(page.get_by_role("alert").locator("pre")).to_contain_text("Cannot define")


def test_the_offline_copy_keeps_to_its_size_budget(site):
    assert gzipped(read_tree(site)) <= OFFLINE_BUDGET


def test_the_python_files_need_no_compression_by_the_host(site):
    files = [file.read_bytes() for file in site.glob("assets/*.bin")]
    assert len(files) == 2
    for content in files:
        assert len(gzip.compress(content)) > 0.98 * len(content)


def test_the_site_works_under_a_sub_path_of_a_plain_host(phones, site):
    class PlainHost(SimpleHTTPRequestHandler):
        def guess_type(self, path):
            unknown = path.endswith((".wasm", ".webmanifest", ".woff2"))
            return "application/octet-stream" if unknown else super().guess_type(path)

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=site.parent))
    Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/{site.name}/"
    try:
        page = offline_ready(phones.new(address, offline_copy=True))
    finally:
        server.shutdown()
        server.server_close()
    page.goto(f"{address}index.html?fbclid=1")
    expect(ready(page).get_by_role("button", name="Start Cyberpunk")).to_be_visible()


def test_the_app_is_installable_and_keeps_its_policy_offline(phones, host, site, tmp_path):
    page = offline_ready(phones.new(profile=tmp_path))
    chromium = page.context.new_cdp_session(page)
    assert chromium.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    for icon in json.loads((site / "manifest.webmanifest").read_bytes())["icons"]:
        width = int.from_bytes((site / icon["src"]).read_bytes()[16:20])
        assert icon["sizes"] == f"{width}x{width}"

    host.stop()
    assert "default-src 'self'" in page.reload().headers["content-security-policy"]
    licences = ready(page).evaluate("async () => (await fetch('licences.txt')).text()")
    about = phones.tab(page, "#/about").get_by_role("main").inner_text()
    for work in ("pyodide", "@pyscript/core", "msgspec", "idiomorph", "qr ", *notices.IN_RUNTIME):
        assert f"=\n{work}" in licences
        assert work in about
    assert "SIL Open Font License" in licences
    assert licences.count("\nModified: ") == about.count("(modified)") == 2
    assert "uqr" not in about


def test_the_app_starts_where_the_user_blocks_all_storage(phones, tmp_path):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    write_tree(tmp_path, {"Default/Preferences": json.dumps(blocked).encode()})
    page = phones.new(profile=tmp_path)
    page.get_by_role("button", name="Start Cyberpunk").click()
    expect(page.get_by_role("alert")).to_contain_text("blocks storage")


def loaded_games(page):
    modules = python(page, "import sys; ' '.join(sys.modules)")
    return set(re.findall(r"ashneon\.games\.(\w+)", modules))


def test_only_the_open_game_is_loaded_and_its_rehearsal_saves_nothing(page):
    page.clock.install()
    assert loaded_games(page) == set()
    start_cyberpunk(page)
    tap(page, "All tables", "Start Neuroshima", "Quick rules", "Tally")
    reload(page)
    saved = page.evaluate("({ ...localStorage })")
    page.clock.run_for(2000)
    assert loaded_games(page) == {"neuroshima"}
    assert page.evaluate("({ ...localStorage })") == saved
    tap(page, "All tables")
    address(page)
    assert loaded_games(reload(page)) == set()


def test_a_gms_link_opens_with_the_games_model_and_the_rest_follows_in_a_lull(phones):
    # No lull comes until the test lets it.
    held = """const { setTimeout: later } = window;
        window.setTimeout = (job, ms, ...rest) =>
            ms === 400 ? void (window.lull = job) : later(job, ms, ...rest);"""
    page = phones.new(party_link(), script=held)
    expect(page.get_by_role("heading", name="Pick your character")).to_be_visible()
    subjects = "import sys; ' '.join(sys.modules)"
    loaded = set(re.findall(r"ashneon\.games\.(\w+\.\w+)", python(page, subjects)))
    assert loaded == {"neuroshima.model", "neuroshima.rules"}
    page.evaluate("lull()")
    assert "neuroshima.fight" in python(page, subjects)
    assert loaded_games(page) == {"neuroshima"}


def test_python_starts_before_the_apps_own_code_has_come(phones):
    page, requests = phones.new("about:blank", wait=False), []
    page.add_init_script(
        """const { instantiate } = WebAssembly;
        WebAssembly.instantiate = (...given) => ((window.started = true), instantiate(...given));"""
    )
    page.route("**/app-*.bin", lambda route: requests.append(route))
    with page.expect_request("**/app-*.bin", timeout=START_TIMEOUT_MS):
        page.goto(phones.host.url, wait_until="commit")
    page.wait_for_function("() => window.started", timeout=START_TIMEOUT_MS)
    requests[0].continue_()
    expect(ready(page).get_by_role("button", name="Start Cyberpunk")).to_be_visible()
