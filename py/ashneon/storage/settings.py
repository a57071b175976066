"""What belongs to the device, not to a table."""

from msgspec.structs import replace

from ashneon.core.model import Line, Model
from ashneon.storage.loading import FORMAT, load_if_valid
from ashneon.storage.log_lines import Moment
from ashneon.storage.save import to_text
from ashneon.storage.store import PREFIX, Store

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
    code_on_display: bool = True
    front_camera: Line = ""
    """The name of the camera chosen for pairing; the next is that for scanning."""
    back_camera: Line = ""


def read_settings(store: Store) -> Settings:
    return store.load(SETTINGS, lambda text: load_if_valid(text, Settings) or Settings(FORMAT))


def write_settings(store: Store, settings: Settings) -> None:
    store.write(SETTINGS, to_text(replace(settings, format=FORMAT)))
