"""The whole app on CPython, driven by role and name as a player would drive it.

phone = Window()
phone.tap("Start Cyberpunk")
phone.roll(5, 5, 1)  # the next faces; after them the dice are seeded
phone.fill("Name", "Juno")
assert "Juno" in phone.text
"""

import random
import re
from html.parser import HTMLParser

from msgspec.structs import replace

from ashneon.app.app import App
from ashneon.session.wire import Device, Picked, Refreshed, Tapped, Typed, Visited
from ashneon.storage.memory import MemoryStorage

VOID = {"input", "br", "hr", "img"}
FIELDS = {"input", "textarea", "select"}


class Element:
    def __init__(self, tag, attrs, parent):
        self.tag, self.attrs, self.parent, self.children = tag, attrs, parent, []

    def walk(self):
        waiting = [self]
        while waiting:
            yield (element := waiting.pop())
            waiting += [each for each in reversed(element.children) if type(each) is Element]

    def _words(self, spoken):
        for child in self.children:
            if isinstance(child, str):
                yield child
            elif not (spoken and child.attrs.get("aria-hidden") == "true"):
                yield from (" ", *child._words(spoken), " ")

    @property
    def text(self):
        return " ".join("".join(self._words(spoken=False)).split())

    @property
    def name(self):
        return self.attrs.get("aria-label") or " ".join("".join(self._words(spoken=True)).split())

    @property
    def value(self):
        return "".join(self.children) if self.tag == "textarea" else self.attrs.get("value")


class _Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = self.open = Element("root", {}, None)
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        element = Element(tag, dict(attrs), self.open)
        self.open.children.append(element)
        if tag not in VOID:
            self.open = element

    def handle_endtag(self, tag):
        assert tag == self.open.tag, f"</{tag}> closes <{self.open.tag}>"
        self.open = self.open.parent

    def handle_data(self, data):
        self.open.children.append(data)


class LoadedDice:
    def __init__(self, seed=0):
        self.faces = []
        self._random = random.Random(seed)

    def roll(self, sides):
        return self.faces.pop(0) if self.faces else self._random.randint(1, sides)


class Window:
    """One window. Share `storage` for a second one. An unexpected exception fails the test."""

    def __init__(self, location="", *, storage=None, language="en", seed=0, **device):
        self.storage = storage or MemoryStorage()
        self.device = Device(languages=(language,), **device)
        self.dice = LoadedDice(seed)
        self.now = 1_800_000_000
        self.crashes_allowed = False
        # The browser's history: each entry's hash and the trail that it keeps.
        self._entries, self._at = [(location, "")], 0
        self.reload()

    def reload(self):
        self.app = App(self.storage, self.dice, lambda: self.now)
        location, self._trail = self._entries[self._at]
        self.send(Visited(location, self._at, trail=self._trail))
        return self.send(Refreshed())

    def send(self, event):
        frame = self.frame = self.app.handle(event, self.device)
        self._trail = frame.trail or self._trail
        if frame.pushes:
            self._add_entry()
            assert frame.step == self._at
        self._at = frame.step
        self._entries[self._at] = (frame.hash, self._trail)
        self._page = None
        message = self.app.session.message
        assert self.crashes_allowed or not (message and message.details), message.details
        return self

    @property
    def page(self):
        """Parsed when it is looked at, which takes longer than the tap."""
        self._page = self._page or _Parser(self.frame.html).root
        return self._page

    def _add_entry(self):
        self._at += 1
        self._entries[self._at :] = [None]

    def visit(self, location):
        self._add_entry()
        return self.send(Visited(location[max(location.find("#"), 0) :], self._at, added=True))

    def back(self):
        """The browser's button; `tap("Back")` is the header's arrow."""
        assert self.can_go_back, "Back would leave the app"
        return self._traverse(self._at - 1)

    def forward(self):
        return self._traverse(self._at + 1) if self._at + 1 < len(self._entries) else self

    def _traverse(self, step):
        self._at = step
        return self.send(Visited(self._entries[step][0], step))

    @property
    def can_go_back(self):
        return self._at > 0

    def refresh(self, **device):
        """Another window wrote, or the device changed."""
        self.device = replace(self.device, **device)
        return self.send(Refreshed())

    def wait(self):
        """Leave the app alone until its long jobs are done."""
        while lull := self.app.session.jobs.step():
            if lull == "redraw":
                self.send(Refreshed(progress=True))
        return self

    def pick(self, text):
        return self.send(Picked(len(text.encode()), text))

    def roll(self, *faces):
        self.dice.faces = list(faces)
        return self

    def all(self, *tags):
        return [element for element in self.page.walk() if element.tag in tags]

    def find(self, name, tags=("button",), nth=None):
        """The only one with that whole name, else with that part, or matching a pattern."""
        elements = self.all(*tags)
        if isinstance(name, re.Pattern):
            found = [each for each in elements if name.search(each.name)]
        else:
            found = [each for each in elements if each.name == name]
            # The undo button quotes other buttons' words.
            found = found or [
                each
                for each in elements
                if name in each.name and (each.name.startswith(name) or not _is_undo(each))
            ]
        names = [each.name for each in found or elements]
        assert len(found) == 1 or (found and nth is not None), f"{name!r} among {names}"
        return found[nth or 0]

    def tap(self, name, nth=None):
        return self.press(self.find(name, nth=nth))

    def press(self, button):
        if "data-step" not in button.attrs:
            return self.send(Tapped(button.attrs["data-do"]))
        field = next(each for each in button.parent.walk() if each.tag == "input")
        return self.type_into(field, field.value, int(button.attrs["data-step"]))

    def key(self, name):
        """Press a shortcut, which goes to the first control that has it."""
        return self.press(
            next(e for e in self.page.walk() if e.attrs.get("aria-keyshortcuts") == name)
        )

    def part(self, name):
        """The text of the one region or list with that label."""
        (found,) = (
            e for e in self.all("aside", "section", "ol", "ul") if e.attrs.get("aria-label") == name
        )
        return found.text

    def field(self, label, nth=None):
        return self.find(label, FIELDS, nth)

    def fill(self, label, text, nth=None):
        """Type into a field and leave it. For a select, give the option's label."""
        field = self.field(label, nth)
        if field.tag == "select":
            (text,) = (
                each.value for each in field.walk() if each.tag == "option" and each.text == text
            )
        return self.type_into(field, str(text))

    def type_into(self, field, text, step=0):
        attrs = field.attrs
        low, high, held, limit = (
            int(attrs[key]) if key in attrs else None
            for key in ("aria-valuemin", "aria-valuemax", "aria-valuenow", "data-limit")
        )
        return self.send(
            Typed(
                attrs["data-do"],
                attrs["name"],
                field.name,
                text,
                low,
                high,
                step,
                limit,
                "data-live" in attrs,
                held if "data-amount" in attrs else None,
            )
        )

    def undo(self):
        return self._tap_within("undo")

    def redo(self):
        return self._tap_within("redo")

    def _tap_within(self, key):
        (slot,) = (each for each in self.page.walk() if each.attrs.get("id") == key)
        return self.press(slot.children[0])

    @property
    def text(self):
        return self.page.text

    @property
    def main(self):
        return self.all("main")[0].text

    @property
    def title(self):
        return self.all("h1")[0].text

    @property
    def alert(self):
        return " ".join(each.text for each in self.page.walk() if each.attrs.get("role") == "alert")

    @property
    def table(self):
        """The open table as the storage holds it."""
        return self.app.session.save.table

    @property
    def effect(self):
        return self.frame.effects[0]


def _is_undo(button):
    return button.parent.attrs.get("id") in ("undo", "redo")
