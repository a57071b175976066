// Keeps the browser's history, address and title where the frames say; session/trail.py decides.
// The browser makes a navigation of every change, so only a new step is written before the
// tap is painted. Each entry's state is its number and the trail, for a reload to go on from.
import { forgetLag, noteLag } from "../lag.js";
import { afterPaint } from "../frames.js";

const PATIENCE_MS = 1000;

let at = history.state?.step ?? 0;
let trail = history.state?.trail ?? "";
let written = location.hash;
// The frames that the address has yet to follow, oldest first.
let due = [];
// The browser goes to another step in its own time, and nothing can be written until it has.
let journey = null;
let visiting = false;

export const visited = (added = false) => ({ type: "Visited", hash: location.hash, step: at, added, trail });
export const addressLags = () => due.length > 0;

export function showAddress(frame) {
  if (visiting) return;
  const last = due.at(-1);
  if (last?.step === frame.step && !frame.trail) Object.assign(last, { hash: frame.hash, title: frame.title });
  else due.push({ ...frame });
  if (frame.pushes || document.hidden) settle();
  else if (!last) afterPaint(settle);
}

function settle() {
  try {
    while (due.length && !journey) follow(due[0]);
  } catch {
    setTimeout(settle, PATIENCE_MS); // Safari allows a hundred writes in half a minute
  }
}

function follow(frame) {
  trail = frame.trail || trail;
  if (frame.step === at || frame.pushes) {
    if (frame.pushes) forgetLag();
    else if (location.hash !== frame.hash) noteLag(location.hash, frame.hash);
    if (frame.trail || location.hash !== frame.hash) write(frame.pushes ? "pushState" : "replaceState", frame);
    if (document.title !== frame.title) document.title = frame.title;
    due.shift();
    return;
  }
  // A reload on the way must not find the form that was just closed.
  if (frame.arrives) write("replaceState", { ...frame, step: at });
  history.go(frame.step - at);
  // A step that the browser has dropped is never reached, and this one serves for it.
  journey = setTimeout(() => arrive(frame.step), 3 * PATIENCE_MS);
}

function write(method, { step, hash }) {
  history[method]({ step, trail }, "", hash);
  at = step;
  written = location.hash;
}

function arrive(step) {
  clearTimeout(journey);
  journey = null;
  at = step;
  settle();
}

// `leave` runs while the old screen is still up; its frames belong to a step that is behind us.
export function watchAddress(leave, send) {
  function moved() {
    const { state } = history;
    if (journey && state?.step === due[0].step) return arrive(state.step);
    // Entering the address that is already there keeps the step, but wipes its state.
    if (!state && location.hash === written) return write("replaceState", { step: at, hash: written });
    due = [];
    forgetLag();
    arrive(state?.step ?? at + 1);
    const event = visited(!state);
    visiting = true;
    leave();
    send(event, () => (visiting = false));
  }
  addEventListener("popstate", moved);
  // A script that pushes an address itself has only this way to say so.
  addEventListener("hashchange", ({ isTrusted }) => isTrusted || moved());
}

addEventListener("pagehide", () => {
  const asked = location.hash;
  settle();
  if (journey) noteLag(asked, due.at(-1).hash);
});
addEventListener("visibilitychange", settle, true);
