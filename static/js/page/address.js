// Keeps the address and the title at the screen that is shown. The browser makes a navigation of
// every change, so only a new step for the back button is written before the tap is painted.
import { stored } from "../stored.js";

const KEY = "ashneon:address";
// The frame that the address has yet to follow.
let due = null;
// The hash before and after the last late change.
let lagged = [];

export function showAddress(frame) {
  if (frame.pushes) {
    settle(); // the step that is being left keeps its last state
    write("pushState", frame.hash);
    lagged = [];
  }
  if (!due) requestAnimationFrame(() => setTimeout(settle));
  due = frame;
  if (document.hidden) settle();
}

// A reload that comes right on the heels of a tap asks for the address before it.
export function openingHash() {
  const [before, after] = stored(() => JSON.parse(sessionStorage.getItem(KEY))) ?? [];
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  return reloaded && location.hash === before ? after : location.hash;
}

function settle() {
  if (!due) return;
  if (document.title !== due.title) document.title = due.title;
  if (location.hash !== due.hash) lagged = [location.hash, due.hash];
  if (write("replaceState", due.hash)) due = null;
  else setTimeout(settle, 1000);
}

function write(method, hash) {
  try {
    if (location.hash !== hash) history[method](null, "", hash);
    return true;
  } catch {
    return false; // Safari allows a hundred in half a minute, and a stepper can be tapped faster
  }
}

// After the back button, what was due belongs to another step.
addEventListener("popstate", () => ([due, lagged] = [null, []]));
addEventListener("visibilitychange", settle, true);
addEventListener("pagehide", () => {
  settle();
  stored(() => sessionStorage.setItem(KEY, JSON.stringify(lagged)));
});
