"""One short journey in each engine: start, roll, reload from the snapshot, and open a link."""

from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from devtools.phones import START_TIMEOUT_MS


def wait(engine, question):
    """Ask until the answer is true. A redraw or a reload can spoil any one attempt."""
    patience = WebDriverWait(engine, START_TIMEOUT_MS / 1000, 0.1, [WebDriverException])
    return patience.until(lambda _engine: question())


def find(engine, selector):
    return wait(engine, lambda: engine.find_element(By.CSS_SELECTOR, selector))


def ready(engine):
    find(engine, "html[data-ready]:not([data-boot]), html[data-boot=failed]")
    assert find(engine, "#boot pre").get_attribute("textContent") == ""


def tap(engine, *names):
    for name in names:
        named = f"starts-with(normalize-space(), '{name}') or starts-with(@aria-label, '{name}')"
        path = f"//*[@id='app']//button[{named}]"
        wait(engine, lambda path=path: engine.find_element(By.XPATH, path).click() is None)


def text(engine, selector):
    script = "return document.querySelector(arguments[0]).textContent"
    return engine.execute_script(script, selector)


def test_start_roll_reload_and_open_a_link(engine, host):
    engine.get(host.url)
    ready(engine)
    find(engine, "html[data-offline-ready]")
    assert find(engine, "html[data-snapshot]").get_attribute("data-snapshot") == "stored"
    tap(engine, "Start Cyberpunk", "Take all four", "Send", "One card")
    link = find(engine, "textarea[readonly]").get_property("value")

    tap(engine, "Cards", "Firearms", "Roll 9 dice")
    find(engine, "main [data-throw]:not([data-throw='0'])")
    rolled = text(engine, "main")
    assert "Juno" in text(engine, "#announcer")

    engine.refresh()
    ready(engine)
    assert text(engine, "main") == rolled
    assert find(engine, "html[data-snapshot]").get_attribute("data-snapshot") == "restored"

    # As on a phone that has no such card. The page beside the app cannot put the saves back.
    engine.get(host.url + "licences.txt")
    engine.execute_script("localStorage.clear()")
    engine.get(link)
    ready(engine)
    tap(engine, "Add the card")
    wait(engine, lambda: "#/t/" in engine.current_url)
    assert "Juno" in text(engine, "#app")
