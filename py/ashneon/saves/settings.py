"""What belongs to the device, not to a table."""

from ashneon.core.model import Line, Model
from ashneon.saves.door import FORMAT, admit_if_sound
from ashneon.saves.locker import PREFIX, Locker
from ashneon.saves.logbook import Moment
from ashneon.saves.save import to_text

# These two are bare strings, because the page reads them before Python starts.
LANGUAGE = f"{PREFIX}language"
PLACE = f"{PREFIX}place"
SETTINGS = f"{PREFIX}settings"
# With a table's id: the card last looked at, so that a player comes back to their own.
CARD = f"{PREFIX}card:"


class Settings(Model):
    format: int
    backed_up: Moment = 0
    reminded: Moment = 0
    public_address: Line = ""
    shortcuts: bool = True


def read_settings(locker: Locker) -> Settings:
    return locker.load(SETTINGS, lambda text: admit_if_sound(text, Settings) or Settings(FORMAT))


def write_settings(locker: Locker, settings: Settings) -> None:
    locker.write(SETTINGS, to_text(settings))
