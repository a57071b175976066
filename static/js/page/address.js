// Keeps the address bar at the screen that is shown.
import { afterPaint } from "./moments.js";

// The hash that the address has yet to take.
let due = null;

export function showAddress(hash, pushes) {
  // The back button must know of a step at once, and of the screen that was left as it last was.
  if (pushes) write("replaceState");
  due = hash;
  if (pushes) write("pushState");
  // The browser makes a navigation even of this, which would hold up the tap's frame.
  else if (hash !== location.hash) afterPaint(settle);
}

const settle = () => write("replaceState");

function write(method) {
  try {
    if (due !== null && due !== location.hash) history[method](null, "", due);
    due = null;
  } catch {
    // Safari allows a hundred of these in half a minute, and a stepper can be tapped faster.
    setTimeout(settle, 1000);
  }
}

// After the back button, the hash that was due belongs to another step.
addEventListener("popstate", () => (due = null));
addEventListener("pagehide", settle);
addEventListener("visibilitychange", settle, true);
