"""The job that the app is for."""

from playwright.sync_api import expect

from devtools.phones import offline_ready
from tests.browser.playing import fill, says, start_cyberpunk, tap


def test_play_close_the_browser_lose_the_network_and_play_on(phones, host, tmp_path):
    page = offline_ready(phones.new(profile=tmp_path))
    says(page, "Ready for offline use")
    tap(page, "Start Neuroshima", "Quick rules", "Blank card")
    fill(page, "Name", "Żaneta")
    fill(page, "Agility", 14)
    tap(page, "Done", "Agility", "Hard", "My dice", "5", "9", "12")
    says(page, "Passed")
    page.context.close()
    host.stop()

    page = phones.new(profile=tmp_path)
    says(page, "Target 14 − 5 = 9")
    tap(page, "Undo", "Log")
    expect(page.locator("s")).to_contain_text("Żaneta")
    # Neither this game, nor Polish, nor the QR code was used while there was a network.
    tap(page, "All tables")
    tap(start_cyberpunk(page), "Fight", "Roll initiative", "Next turn", "All tables", "Polski")
    tap(page, "Table 2", "Wyślij", "Jedna karta", "Kod QR")
    expect(page.get_by_role("img", name="Kod QR").locator("svg")).to_be_visible()
