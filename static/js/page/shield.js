// The second half of a double tap lands on the same spot, on whatever the first half drew there.
// So for a moment that spot is covered, unless the same control is still under it and is one that
// people tap in runs. A cover, and not a filter on clicks, since a script that drives the page
// sees it and waits, where it would lose a click that was ignored.
import { shown } from "./paint.js";

const MOMENT_MS = 400;
// How far the second tap may stray, in pixels.
const FINGER = 28;
const POINTER = 8;
const TOGGLES = "[aria-pressed], [aria-checked], [aria-expanded]";

const shield = Object.assign(document.createElement("div"), { className: "shield", hidden: true });
// It takes no focus from a field; and with a listener, a browser does not aim past it.
shield.addEventListener("mousedown", (event) => event.preventDefault());

let reach = POINTER;
let latest = null;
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

// `deed` is what the first tap did: see app/wire.py.
function mayRepeat(first, deed, control) {
  if (!control || control.matches(TOGGLES)) return false;
  const second = describe(control);
  const same = (key) => first[key] === second[key];
  if (!same("place")) return false;
  if (control.matches("[data-step]")) return same("name");
  if (control.matches("[data-repeats]")) return same("name") && same("move");
  if (deed === "roll") return same("move");
  // The last of the real dice makes the roll, so its key has another type of action.
  return deed === "choice" && same("name") && (same("type") || control.matches(".keypad *"));
}

// Call before a click is acted on. Returns what to call afterwards, with the frame if it drew one.
export function guardSpot({ clientX: x, clientY: y, detail }, control) {
  if (!detail) return () => {}; // a key or a script, which has no spot
  const first = (latest = describe(control));
  if (!shield.isConnected) document.body.append(shield);
  shield.style.cssText = `left:${x - reach}px;top:${y - reach}px;width:${2 * reach}px;height:${2 * reach}px`;
  shield.hidden = Boolean(control.dataset.step);

  return (frame) => {
    function judge() {
      const under = document.elementsFromPoint(x, y).find((element) => element !== shield);
      shield.hidden = mayRepeat(first, frame?.deed, under?.closest("button"));
    }
    const whileLatest = (step) => () => latest === first && step();
    const lift = () => (shield.hidden = true);
    // A slow phone delivers the second tap before it paints the first, and scrolls only then.
    if (frame?.arrives) shield.hidden = false;
    else whileLatest(judge)();
    requestAnimationFrame(
      whileLatest(() => {
        if (!frame?.arrives) judge();
        setTimeout(whileLatest(lift), MOMENT_MS);
      }),
    );
  };
}
