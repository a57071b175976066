"""Links and files between real browsers."""

import json
import zlib

from playwright.sync_api import expect

from ashneon.exchange.links import link
from ashneon.storage.loading import FORMAT
from devtools.phones import check_access, reload
from tests.browser.playing import (
    downloaded,
    fill,
    pick,
    saved_tables,
    says,
    shown_link,
    start_cyberpunk,
    tap,
)

AWKWARD = """<img src=x onerror=alert(1)>"Żółć' & 🎲"""


def test_a_table_goes_to_a_new_phone_and_a_card_comes_back(phones):
    gm = phones.new(permissions=["clipboard-read", "clipboard-write"])
    tap(gm, "Start Neuroshima", "Rulebook 1.5", "Take all four", "Send", "Chosen cards", "QR code")
    expect(gm.get_by_role("img", name="QR code").locator("svg")).to_be_visible()
    says(gm, "other phones cannot open this link")
    tap(gm, "Copy link")
    expect(gm.get_by_role("status")).to_have_text("Copied.")
    assert gm.evaluate("navigator.clipboard.readText()") == shown_link(gm)
    check_access(gm)

    player = phones.new(shown_link(gm) + ").")
    says(player, "Pick your character", "heading")
    assert not saved_tables(player)
    check_access(player)
    tap(player, "Tally", "Tracking", "Roll 3d20")
    says(player, "Target")
    tap(player, "Cards", "Edit")
    fill(player, "Name", AWKWARD)
    tap(player, "Gear")
    fill(player, "Gear", AWKWARD)
    tap(player, "Send", "One card")
    address = shown_link(player)

    tap(gm, "Receive")
    gm.get_by_label("Paste a link here").fill(f"Here ({address[:90]}\n{address[90:]}). Bye")
    tap(gm, "Open the link")
    says(gm, "Will be")
    check_access(gm)
    gm.get_by_role("button", name="Update", exact=True).click()
    says(gm, AWKWARD)
    tap(gm, "Log")
    says(gm, AWKWARD)
    expect(gm.locator("img")).to_have_count(0)
    tap(gm, "Undo", "Cards")
    says(gm, "Tally")


def test_a_backup_resaved_by_an_editor_restores_on_another_phone(phones, page):
    tap(start_cyberpunk(page), "Edit")
    fill(page, "Notes", AWKWARD)
    tap(page, "Table", "Backup")
    backup = downloaded(page, "Back up now")
    tap(page, "I have it")
    says(page, "Last backup: today")
    check_access(page)

    resaved = json.dumps(json.loads(backup), indent=2, sort_keys=True, ensure_ascii=False)
    other = phones.new("#/backup")
    pick(other, resaved.replace("\n", "\r\n").encode("utf-8-sig"), "Copy of backup.txt")
    says(other, "It will be added as")
    check_access(other)
    tap(other, "Restore")
    check_access(other)
    tap(reload(other), "Table 1")
    says(other, AWKWARD)
    tap(other, "Log")
    assert "Juno · Notes: changed" in downloaded(other, "Export the log")


def test_bad_links_and_files_are_named_and_change_nothing(page, host):
    tap(start_cyberpunk(page), "Send", "One card")
    payload = shown_link(page).partition("#/share/")[2]
    excerpt = json.loads(link.decode(payload))
    (juno,) = excerpt["content"]["cards"]
    before = saved_tables(page)

    def table(**content):
        return json.dumps(excerpt | {"kind": "table", "content": content, "marks": {}}).encode()

    deflate = zlib.compressobj(wbits=-15)
    bomb = link.spell_payload(deflate.compress(b" " * 50_000_000) + deflate.flush())
    contents = {
        "newer version": json.dumps(excerpt | {"format": FORMAT + 1}).encode(),
        "used twice": table(cards=[juno, juno]),
        "which is not there": table(fight={"acting": "nobody"}),
        "can be at most 30": table(cards=[juno | {"boxes": 31}]),
        "levels deep": b"[" * 500_000,
        "not made by Ash & Neon": b'{"hero": "Conan"}',
    }
    payloads = {
        "cut short": payload[:-9],
        "altered": payload[:20] + payload[20:].swapcase(),
        "limit of 2 MB": bomb,
    } | {cause: link.encode(content) for cause, content in contents.items()}
    for cause, bad in payloads.items():
        page.goto(f"{host.url}#/share/{bad}")
        says(page, cause, "alert")
    check_access(page)

    page.goto(f"{host.url}#/backup")
    files = contents | {"cut short": table(cards=[juno])[:-9], "limit of 32 MB": b" " * 32_000_001}
    for cause, content in files.items():
        pick(page, content)
        says(page, cause, "alert")
    assert saved_tables(page) == before


def test_over_plain_http_play_saving_and_links_work(phones, host):
    gm = start_cyberpunk(phones.new(host.insecure_url, offline_copy=True))
    assert not gm.evaluate("isSecureContext")
    tap(gm, "Fight", "Roll initiative", "Next turn")
    tap(reload(gm), "Send", "Initiative order")
    expect(gm.get_by_role("button", name="Copy link")).to_have_count(0)
    says(phones.new(shown_link(gm)), "Round 1")
    tap(gm, "Table", "Backup")
    assert "Juno" in downloaded(gm, "Back up now")
