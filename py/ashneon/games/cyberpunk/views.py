"""Importing a screen's file registers what draws it."""
# ruff: noqa: F401

import ashneon.games.cyberpunk.character.card_screen
import ashneon.games.cyberpunk.character.editor_screen
import ashneon.games.cyberpunk.character.new_card_screen
import ashneon.games.cyberpunk.character.print_screen
import ashneon.games.cyberpunk.fight.after.screen
import ashneon.games.cyberpunk.fight.attack.screen
import ashneon.games.cyberpunk.fight.enemies.encounters_screen
import ashneon.games.cyberpunk.fight.enemies.new_enemies_screen
import ashneon.games.cyberpunk.fight.order.choose_fighters_screen
import ashneon.games.cyberpunk.fight.order.display_screen
import ashneon.games.cyberpunk.fight.order.screen
import ashneon.games.cyberpunk.fight.order.several_screen
import ashneon.games.cyberpunk.fight.seat.screen
import ashneon.games.cyberpunk.health.condition_screen
import ashneon.games.cyberpunk.health.first_aid_screen
import ashneon.games.cyberpunk.lab.screen
import ashneon.games.cyberpunk.playtest.notes_screen
import ashneon.games.cyberpunk.playtest.rating_screen
import ashneon.games.cyberpunk.playtest.report_screen
import ashneon.games.cyberpunk.rolls.opposed_screen
import ashneon.games.cyberpunk.rolls.tray_screen
import ashneon.games.cyberpunk.ruleset.handout_screen
import ashneon.games.cyberpunk.ruleset.reference_screen
import ashneon.games.cyberpunk.ruleset.rulings_screen
import ashneon.games.cyberpunk.ruleset.screen
import ashneon.games.cyberpunk.ruleset.skills_screen
import ashneon.games.cyberpunk.ruleset.traits_screen
