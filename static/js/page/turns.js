// Tabs that are in sight together take turns to change the storage.
//
// Each tab reads its own copy of localStorage, which others' writes reach late but in order. So the
// turn is handed over in localStorage itself: a tab that reads its name there has all that was
// written before. A Web Lock proves no such thing, and plain HTTP has none. A lone tab finds no
// name, and never waits.
import { stored } from "../stored.js";

export const TURN = "ashneon-turn";
const ASK_EVERY_MS = 8;
// After this the tab that has the turn is taken to have died.
const PATIENCE_MS = 2000;
const LAST_WRITE_MS = 100;

const me = crypto.getRandomValues(new Uint32Array(2)).join("-");
const channel = stored(() => new BroadcastChannel(TURN));
const holder = () => stored((local) => local.getItem(TURN));
const giveTo = (tab) => stored((local) => local.setItem(TURN, tab));
const mine = () => [null, me].includes(holder());
const greet = () => document.hidden || channel?.postMessage(null);

const waiting = [];
let wasAway = false;
let leaving = false;
let onReturn = () => {};

export function joinTurns(callback) {
  onReturn = callback;
  // A closed tab may have left its name behind, which is best found out before the next tap.
  const claim = () => mine() || inTurn(() => {});
  addEventListener("focus", claim);
  claim();
}

// Ahead of a tap, so that the tap itself need not wait.
export function askForTurn() {
  if (!mine()) channel?.postMessage(me);
}

// Runs the job at once if it can, and jobs always in order. A page going out of sight cannot wait.
export function inTurn(job) {
  waiting.push(job);
  if (mine() || document.hidden) work();
  else if (waiting.length === 1) wait(performance.now());
}

function wait(since) {
  if (!waiting.length) return;
  wasAway = true;
  if (mine()) return work();
  if (performance.now() - since > PATIENCE_MS) {
    giveTo(me);
    return work();
  }
  askForTurn();
  setTimeout(wait, ASK_EVERY_MS, since);
}

function work() {
  if (wasAway) onReturn();
  wasAway = false;
  while (waiting.length) waiting.shift()();
}

function retire() {
  work();
  if (holder() === me) stored((local) => local.removeItem(TURN));
}

// Before a window closes itself: what it writes on its way out may never arrive.
export function leaveTurns(close) {
  leaving = true;
  setTimeout(retire);
  setTimeout(() => {
    close();
    setTimeout(() => (leaving = false), PATIENCE_MS); // the browser may refuse
  }, LAST_WRITE_MS);
}

channel?.addEventListener("message", ({ data: asker }) => {
  if (document.hidden || leaving || !mine()) return;
  if (asker) {
    work();
    wasAway = true;
  }
  giveTo(asker ?? me);
});
addEventListener("storage", ({ key }) => {
  if (key !== TURN && key !== null) return;
  if (holder() === null) greet();
  else if (document.hidden && holder() === me) retire();
});
// On the window, so that it comes after the last of what was typed has been sent.
addEventListener("visibilitychange", () => (document.hidden ? retire() : greet()));
addEventListener("pagehide", retire);
greet();
