// The second half of a double tap lands on the same spot, on whatever the first half drew there.
// So for a moment that spot is covered, unless the same control is still under it and is one that
// people tap in runs. A cover, and not a filter on clicks, since a script that drives the page
// sees it and waits, where it would lose a click that was ignored.
import { afterPaint } from "../frames.js";
import { shown } from "./paint.js";

const MOMENT_MS = 400;
// How far the second tap may stray, in pixels.
const FINGER = 28;
const POINTER = 8;
const TOGGLES = "[aria-pressed], [aria-checked], [aria-expanded]";

const shield = Object.assign(document.createElement("div"), { className: "shield" });
// It takes no focus from a field; and with a listener, a browser does not aim past it.
shield.addEventListener("mousedown", (event) => event.preventDefault());

let reach = POINTER;
let unpainted = null;
let lifting;
// Safari calls every click a mouse's.
addEventListener("pointerdown", ({ pointerType }) => (reach = pointerType === "mouse" ? POINTER : FINGER), true);

function describe(control) {
  const action = JSON.parse(control.dataset.do ?? "{}");
  return {
    place: shown.place,
    name: control.getAttribute("aria-label") ?? control.textContent,
    type: action.type,
    move: JSON.stringify(action.move ?? action),
  };
}

// The first tap's `deed` is explained in app/wire.py.
function mayRepeat(first, control) {
  if (!control || control.matches(TOGGLES)) return false;
  const second = describe(control);
  const same = (key) => first[key] === second[key];
  if (!same("place")) return false;
  if (control.matches("[data-step]")) return same("name");
  if (control.matches("[data-repeats]")) return same("name") && same("move");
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

// Passes a click on to `tap`, which calls back with the frame that it drew, if any.
export function shielded({ clientX: x, clientY: y, detail }, control, tap) {
  if (!detail) return tap(); // a key or a script, which has no spot
  // A slow phone delivers the second tap before it has painted the first.
  const near = unpainted && Math.abs(x - unpainted.x) <= reach && Math.abs(y - unpainted.y) <= reach;
  if (near && !mayRepeat(unpainted, control)) return;
  const first = (unpainted = { ...describe(control), x, y });
  tap((frame) => {
    first.deed = frame?.deed;
    afterPaint(() => {
      if (unpainted !== first) return;
      unpainted = null;
      lift();
      const under = first.place === shown.place && document.elementFromPoint(x, y)?.closest("button");
      if (!mayRepeat(first, under)) cover(first);
    });
  });
}
