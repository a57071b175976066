"""A seeded player who taps and types at random, and so reaches what no journey thought of."""

import random
import re
from collections import Counter

AWKWARD = """<x-ray a="b">'Zażółć' & {0} %s \\ 🎲</textarea>"""
# These leave the table, need a browser, or put half of the screens out of reach.
AVOIDED = (
    "app.SetLanguage",
    "app.Delete",
    "app.Erase",
    "app.Copy",
    "app.Ask",
    "app.SetMine",
    '"type":""',
    '"about"',
)


def play_at_random(phone, seed, steps, *, curious=False):
    """Yields after each step. A `curious` player prefers what they have seldom tried."""
    tried = Counter()
    chance = random.Random(seed)
    inside = phone.frame.hash
    for _ in range(steps):
        if not phone.frame.hash.startswith("#/t/"):
            phone.visit(inside)
        inside = phone.frame.hash
        controls = [
            each
            for each in phone.all("button", "input", "textarea", "select")
            if ("data-do" in each.attrs or "data-step" in each.attrs)
            and not any(word in each.attrs.get("data-do", "") for word in AVOIDED)
        ]
        phone.now += 20
        kinds = [_kind(each) for each in controls]
        alike = Counter(kinds)
        weights = [
            _appeal(each) / (alike[kind] * (1 + tried[kind]) ** 2 if curious else 1)
            for each, kind in zip(controls, kinds, strict=True)
        ]
        (control,) = chance.choices(controls, weights)
        tried[_kind(control)] += 1
        if control.tag == "button":
            phone.press(control)
        else:
            phone.type_into(control, _input_for(control, chance))
        yield


def _kind(control):
    """Controls are alike when their actions have the same types and fields."""
    action = control.attrs.get("data-do", "")
    return tuple(re.findall(r'"type":"[^"]*"|"[a-z_]+":', action))


def _appeal(control):
    if "primary" in control.attrs.get("class", ""):
        return 8
    return 0.3 if "data-step" in control.attrs or "app." in control.attrs["data-do"] else 1


def _input_for(field, chance):
    if field.tag == "select":
        return chance.choice([each.value for each in field.walk() if each.tag == "option"])
    if "aria-valuemin" in field.attrs:
        low, high = int(field.attrs["aria-valuemin"]), int(field.attrs["aria-valuemax"])
        return str(chance.choice([low, high, high + 1, chance.randint(low, high), ""]))
    return chance.choice([AWKWARD, AWKWARD, "12", "null", "", "Łuk", "w" * 60])
