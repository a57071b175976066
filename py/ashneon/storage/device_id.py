"""The id and the count under which this device marks its changes to a table.

Each table has its own, made when the table is first changed here, and it is in no backup. The
count goes up only when the table is sent or merged: changes that nobody has seen apart need not
be told apart, and that keeps marks short.
"""

from collections.abc import Iterable
from typing import Annotated

from ashneon.core.model import Model, new_id, within
from ashneon.exchange.merge.marks import COUNTS, DEVICE_LENGTH, Device, Marks, highest_count
from ashneon.storage.loading import FORMAT, load_if_valid
from ashneon.storage.save import Save
from ashneon.storage.store import DEVICE_ID, PREFIX, Store


class DeviceId(Model):
    format: int
    id: Device
    count: Annotated[int, within(COUNTS)]

    @property
    def change(self) -> str:
        return f"{self.id}{self.count}"


def device_id(store: Store, save: Save) -> DeviceId:
    return _stored(store, save.id) or keep_device_id(store, save.id, new_device_id(save))


def new_device_id(save: Save) -> DeviceId:
    return DeviceId(FORMAT, new_id()[:DEVICE_LENGTH], highest_count(save.marks.values()) + 1)


def keep_device_id(store: Store, table: str, device: DeviceId) -> DeviceId:
    store.keep(DEVICE_ID + table, device)
    store.write(f"{PREFIX}exchanged:{table}", None)  # what format 1 kept in the place of marks
    return device


def after_seeing(store: Store, save: Save, arrived: Iterable[Marks]) -> DeviceId:
    """What to count a merge under. It is kept only if the merge is made."""
    arrived = list(arrived)
    device = _stored(store, save.id)
    # A count that was never sent from here comes from a copy of this very storage.
    if device is None or any(marks.version.get(device.id, 0) >= device.count for marks in arrived):
        device = new_device_id(save)
    return DeviceId(FORMAT, device.id, max(device.count, highest_count(arrived)) + 1)


def has_unsent_changes(store: Store, save: Save) -> bool:
    device = _stored(store, save.id)
    return device is not None and any(
        marks.version.get(device.id) == device.count for marks in save.marks.values()
    )


def count_as_sent(store: Store, save: Save) -> None:
    """Call it before the table leaves in any form, so that later changes count as later."""
    if has_unsent_changes(store, save):
        device = device_id(store, save)
        keep_device_id(store, save.id, DeviceId(FORMAT, device.id, device.count + 1))


def _stored(store: Store, table: str) -> DeviceId | None:
    return store.load(DEVICE_ID + table, lambda text: load_if_valid(text, DeviceId))
