// The second half of a double tap lands on the same spot, on whatever the first half drew there.
// So for a moment that spot is covered, unless the same control is still under it and is one that
// people tap in runs. A cover, and not a filter on clicks, since a script that drives the page
// sees it and waits, where it would lose a click that was ignored. If the first tap moved such a
// control from under the finger, the taps that follow on that spot still go to it.
import { afterPaint } from "../frames.js";
import { shown } from "./paint.js";

const MOMENT_MS = 400;
// How far the second tap may stray, in pixels.
const FINGER = 28;
const POINTER = 8;
const TOGGLES = "[aria-pressed], [aria-checked], [aria-expanded]";
const TAPPED_IN_RUNS = "#app button:enabled:is([data-step], [data-repeats], .keypad *)";

const shield = Object.assign(document.createElement("div"), { className: "shield" });
// It takes no focus from a field; and with a listener, a browser does not aim past it.
shield.addEventListener("mousedown", (event) => event.preventDefault());

let reach = POINTER;
let latest = null;
let lifting;
// Safari calls every click a mouse's.
addEventListener("pointerdown", ({ pointerType }) => (reach = pointerType === "mouse" ? POINTER : FINGER), true);

function describe(control) {
  const action = JSON.parse(control.dataset.do ?? "{}");
  return {
    place: shown.place,
    name: control.getAttribute("aria-label") ?? control.textContent,
    field: control.dataset.step && control.parentElement.querySelector("input").name,
    type: action.type,
    move: JSON.stringify(action.move ?? action),
    // A counting button may name the number that it leads to.
    counted: JSON.stringify(action.move ?? action, (_key, value) => (typeof value === "number" ? 0 : value)),
  };
}

// The first tap's `deed` is explained in session/wire.py.
function mayRepeat(first, control) {
  if (!control?.isConnected || control.matches(TOGGLES)) return false;
  const second = describe(control);
  const same = (key) => first[key] === second[key];
  if (!same("place")) return false;
  if (control.matches("[data-step]")) return same("name") && same("field");
  if (control.matches("[data-repeats]")) return same("name") && same("counted");
  if (first.deed === "roll") return same("move");
  // The last of the real dice makes the roll, so its key has another type of action.
  return first.deed === "choice" && same("name") && (same("type") || control.matches(".keypad *"));
}

function cover({ x, y }) {
  shield.style.cssText = `left:${x - reach}px;top:${y - reach}px;width:${2 * reach}px;height:${2 * reach}px`;
  document.body.append(shield);
  lifting = setTimeout(lift, MOMENT_MS);
}

function lift() {
  clearTimeout(lifting);
  shield.remove();
}

// The tap that this click is the second half of, if any.
export function firstHalf({ clientX: x, clientY: y, detail, target }) {
  const near = detail && latest && Math.abs(x - latest.x) <= reach && Math.abs(y - latest.y) <= reach;
  // A slow phone delivers the second tap before it has painted the first.
  return near && (!latest.painted || target === shield) ? latest : null;
}

// The control that a second half goes to, if any: the one under it, or the first's in its new place.
export function repeated(first, under) {
  if (mayRepeat(first, under)) return under;
  const moved = [...document.querySelectorAll(TAPPED_IN_RUNS)].filter((control) => mayRepeat(first, control));
  return moved.length === 1 ? moved[0] : null;
}

// Notes a click on a control. Returns what to call with the frame that the click drew, if any.
export function shieldAfter({ clientX: x, clientY: y, detail }, control) {
  if (!detail) return undefined; // a key or a script, which has no spot
  const first = (latest = { ...describe(control), x, y });
  return (frame) => {
    first.deed = frame?.deed;
    afterPaint(() => {
      if (latest !== first) return;
      first.painted = true;
      lift();
      const under = first.place === shown.place && document.elementFromPoint(x, y)?.closest("button");
      if (!mayRepeat(first, under)) cover(first);
    });
  };
}
