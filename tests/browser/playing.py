"""Short words for what the journeys do all the time."""

import re
import time

from playwright.sync_api import expect

from devtools.phones import START_TIMEOUT_MS

# The stream starts anew at each input, since the app also draws from it whenever it is idle.
# The count is in the window's name, which outlasts a reload.
SEEDED_ENTROPY = """(() => {
    let state;
    const restart = () => {
        window.name = Number(window.name) + 1;
        state = Math.imul(Number(window.name), 0x632be5ab);
    };
    const next = () => {
        let mixed = (state = (state + 0x9e3779b9) | 0);
        mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
        mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
        return mixed ^ (mixed >>> 16);
    };
    restart();
    for (const type of ["click", "keydown"]) document.addEventListener(type, restart, true);
    crypto.getRandomValues = (numbers) => {
        for (const index of numbers.keys()) numbers[index] = next();
        return numbers;
    };
})()"""
ONLY_ONES = "void (crypto.getRandomValues = (bytes) => bytes.fill(0))"


def seeded(page):
    """The same taps now roll the same dice in every run. For one page of a test, or ids clash."""
    page.add_init_script(SEEDED_ENTROPY)
    page.evaluate(SEEDED_ENTROPY)
    return page


def at_rest(page):
    """Wait for what follows a tap's paint, and for the fonts, before measuring anything."""
    page.evaluate(
        """async () => {
            for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
            await document.fonts.ready;
        }"""
    )
    return page


def wait_until(page, is_true):
    """For what neither a locator nor a script in the page can wait for."""
    deadline = time.monotonic() + START_TIMEOUT_MS / 1000
    while not is_true():
        assert time.monotonic() < deadline, "Waited in vain"
        page.wait_for_timeout(10)


def button(page, name):
    """By the start of its name. "Roll" does not mean the toggle that stands before it."""
    start = re.compile(f"^{re.escape(name)}(?!\\w| in secret)")
    return page.get_by_role("button", name=start).first


def tap(page, *names):
    for name in names:
        button(page, name).click()


def fill(page, label, value):
    boxes = page.get_by_role("textbox", name=label, exact=True)
    field = boxes.or_(page.get_by_role("spinbutton", name=label, exact=True))
    field.fill(str(value))
    field.press("Tab")


def start_cyberpunk(page):
    tap(page, "Start Cyberpunk", "Take all four")
    return page


def downloaded(page, button):
    with page.expect_download() as download:
        tap(page, button)
    return download.value.path().read_text("utf-8")


def pick(page, content, name="backup.json"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label(re.compile("a (CSV )?file$")).set_input_files(file)


def shown_link(page):
    return page.get_by_role("textbox", name="Link", exact=True).input_value()


def says(page, words, role="main"):
    expect(page.get_by_role(role).first).to_contain_text(words)


def saved_tables(page):
    values = page.evaluate("({ ...localStorage })")
    return {key: text for key, text in values.items() if re.search(":(table|log):", key)}


def python(page, code):
    """Run it in the page's own interpreter."""
    ask = """async (code) => {
        const { started } = await import(ashneonBoot.urls["interpreter.js"]);
        return (await started).runPython(code);
    }"""
    return page.evaluate(ask, code)
