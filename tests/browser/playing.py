"""Short words for what the journeys do all the time."""

import re

from playwright.sync_api import expect


def tap(page, *names):
    """Buttons by the start of their names."""
    for name in names:
        page.get_by_role("button", name=re.compile(f"^{re.escape(name)}(?!\\w)")).first.click()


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
    page.get_by_label(re.compile("a file$")).set_input_files(file)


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
