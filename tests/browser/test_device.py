"""Browsers and devices that do less than they seem to promise."""

import pytest
from playwright.sync_api import expect

from devtools.phones import check_access
from tests.browser.playing import downloaded, fill, pick, says, start_cyberpunk, tap

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) AppleWebKit/605.1.15"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15"
NOTE_EXPORTS = """
    window.exported = [];
    const note = (module) => {
        exported.push(...WebAssembly.Module.exports(module).map(({ name }) => name));
        return module;
    };
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (bytes) => compile(bytes).then(note);
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
"""
GC_EXPORTS = {"trampoline_call", "JsvError_Check"}


@pytest.mark.parametrize(
    ("agent", "fingers", "compiled"),
    [(IPHONE, 5, set()), (MAC, 5, set()), (MAC, 0, GC_EXPORTS)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_ios_plays_without_webassembly_gc(phones, agent, fingers, compiled):
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {fingers} }});"
    page = phones.new(user_agent=agent, script=touch + NOTE_EXPORTS)
    tap(start_cyberpunk(page), "Firearms", "Roll 9", "Log")
    says(page, "Firearms")
    assert GC_EXPORTS & set(page.evaluate("exported")) == compiled


def test_an_iphone_app_is_known_as_installed_by_navigator_standalone(phones):
    page = phones.new("#/backup", user_agent=IPHONE)
    says(page, "seven days")
    page.evaluate("navigator.standalone = true; dispatchEvent(new Event('ashneon:offline'))")
    expect(page.get_by_role("main")).not_to_contain_text("seven days")


def test_a_refused_wake_lock_is_asked_for_until_it_is_held(phones):
    page = phones.new(
        script="""
            window.asked = 0;
            navigator.wakeLock.request = async () => {
                asked += 1;
                if (!window.allowed) throw new DOMException("Low battery", "NotAllowedError");
                return (window.lock = Object.assign(new EventTarget(), { release() {} }));
            };"""
    )
    tap(start_cyberpunk(page), "Fight", "Roll initiative")
    refused = page.evaluate("window.allowed = true, asked")
    assert refused
    tap(page, "Next turn", "Undo")
    assert page.evaluate("asked") == refused + 1
    page.evaluate("lock.dispatchEvent(new Event('release'))")
    tap(page, "Next turn")
    assert page.evaluate("asked") == refused + 2


def test_shortcuts_follow_the_letter_on_latin_layouts_and_the_place_on_others(page):
    def press(key, code):
        page.dispatch_event("body", "keydown", {"key": key, "code": code, "ctrlKey": True})

    start_cyberpunk(page)
    press("я", "KeyZ")
    expect(page.locator(".message")).to_contain_text("Undone")
    press("y", "KeyZ")  # as on a German keyboard
    expect(page.locator(".message")).to_contain_text("Redone")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_message_lets_the_last_row_scroll_clear_and_then_leaves(phones, motion):
    page = phones.new(reduced_motion=motion, viewport={"width": 360, "height": 640})
    tap(start_cyberpunk(page), "Edit", "Delete")
    message = page.locator(".message")
    message.hover()
    page.wait_for_function(
        """() => {
            const main = document.querySelector("main");
            main.scrollTop = main.scrollHeight;
            const { top } = document.querySelector(".message").getBoundingClientRect();
            return main.scrollTop && main.lastElementChild.getBoundingClientRect().bottom <= top;
        }"""
    )
    expect(message).to_be_visible()
    expect(message).to_be_hidden()


NO_DOWNLOADS = "HTMLAnchorElement.prototype.click = () => {};"


def test_a_chat_apps_browser_hands_a_backup_to_the_share_sheet(phones):
    sheet = """
        navigator.canShare = () => true;
        navigator.share = async ({ files: [file] }) => {
            if (window.fault) throw new DOMException("", fault);
            window.sent = file;
        };"""
    page = start_cyberpunk(phones.new(script=NO_DOWNLOADS + sheet))
    tap(page, "All tables", "Backup", "Back up now")
    check_access(page)
    page.evaluate("window.fault = 'NotAllowedError'")
    tap(page, "Send the file")
    says(page, "would not send", "alert")
    says(page, "No backup yet")
    page.evaluate("window.fault = ''")
    tap(page, "Send the file", "I have it")
    says(page, "Last backup: today")
    name, text = page.evaluate("async () => [sent.name, await sent.text()]")
    assert name.endswith(".txt")
    other = phones.new("#/backup")
    pick(other, text.encode(), name)
    says(other, "It will be added as")


def test_a_backup_is_copied_and_pasted_where_there_is_no_clipboard_api(phones, host):
    page = start_cyberpunk(phones.new(host.insecure_url, script=NO_DOWNLOADS))
    tap(page, "All tables", "Backup", "Back up now", "Copy the text")
    expect(page.locator(".message")).to_contain_text("is copied")
    other = phones.new("#/open")
    other.get_by_role("textbox", name="Paste a link here").press("ControlOrMeta+V")
    says(other, "It will be added as")


def test_a_file_that_is_not_utf8_is_refused_with_that_cause(phones, page):
    tap(start_cyberpunk(page), "Edit")
    fill(page, "Name", "Żółć")
    page.goto(f"{phones.host.url}#/backup")
    backup = downloaded(page, "Back up now")
    for encoding in ("cp1250", "utf-16"):
        tap(page, "Dismiss")
        pick(page, backup.encode(encoding, "replace"))
        says(page, "not UTF-8", "alert")
    pick(page, backup.encode("utf-8-sig"))
    expect(page.get_by_role("alert")).to_be_hidden()
