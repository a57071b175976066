// Keeps the address and the title at the screen that is shown. The browser makes a navigation of
// every change, so only a new step for the back button is written before the tap is painted.
import { forgetLag, noteLag } from "../lag.js";

// The frame that the address has yet to follow.
let due = null;

export function showAddress(frame) {
  if (frame.pushes) {
    settle(); // the step that is being left keeps its last state
    write("pushState", frame.hash);
    forgetLag();
  }
  if (!due) requestAnimationFrame(() => setTimeout(settle));
  due = frame;
  if (document.hidden) settle();
}

function settle() {
  if (!due) return;
  if (document.title !== due.title) document.title = due.title;
  if (location.hash !== due.hash) noteLag(location.hash, due.hash);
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
addEventListener("popstate", () => {
  due = null;
  forgetLag();
});
addEventListener("pagehide", settle);
addEventListener("visibilitychange", settle, true);
