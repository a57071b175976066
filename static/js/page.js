// The glue between the page and Python: events go in as JSON, frames come out and are drawn.
import { afterFrame, cameraStarted, watchLines } from "./line/lines.js";
import { addressLags, visited } from "./page/address.js";
import { watchCamera } from "./page/camera.js";
import { device, perform, watchDevice } from "./page/device.js";
import { paint } from "./page/paint.js";
import { frameOf } from "./page/regions.js";
import { storage } from "./page/storage.js";
import { listen } from "./page/taps.js";
import { TURN, inTurn, joinTurns } from "./page/turns.js";

// A lone surrogate is not Unicode, and Python's parser would refuse the whole event.
const wellFormed = (_key, value) =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;

// Long enough for dice to land, and for the next tap of a quick run to come.
const LULL_MS = 400;

function ask(python, ...request) {
  try {
    return python(...request);
  } catch (error) {
    // The app reports its own exceptions. This is the runtime itself stopping.
    dispatchEvent(new CustomEvent("ashneon:crash", { detail: error }));
    throw error;
  }
}

function start(respond, idle) {
  // One small step a task, so that a tap never waits for more than one.
  let lull;
  // Messages, since a browser holds back each of a run of timers by 4 ms, and by a second out of sight.
  const { port1, port2 } = new MessageChannel();
  let run = 0;
  port1.onmessage = ({ data }) => data === run && work();

  function work() {
    const next = ask(idle);
    if (next === "redraw") send({ type: "Refreshed", progress: true });
    else if (next) port2.postMessage(run);
  }

  const tell = (event) => JSON.parse(ask(respond, JSON.stringify({ event, device: device() }, wellFormed)));

  function carry(event) {
    const { effects, redraw } = tell(event);
    for (const effect of effects) perform(effect, send);
    return redraw;
  }

  function send(event, beforePaint) {
    // First, so that no idle step is left to call a runtime that this event stops.
    run += 1;
    clearTimeout(lull);
    const frame = frameOf(tell(event));
    lull = setTimeout(work, frame.working ? 0 : LULL_MS);
    beforePaint?.(frame);
    paint(frame, event);
    for (const effect of frame.effects) perform(effect, send);
    afterFrame();
    return frame;
  }

  // One tap in another window writes several keys; one redraw serves them all.
  let stale = false;
  function refreshSoon() {
    stale = true;
    setTimeout(catchUp);
  }

  function catchUp() {
    if (!stale) return;
    stale = false;
    send({ type: "Refreshed" });
  }

  watchLines(carry, inTurn, () => inTurn(() => send({ type: "Refreshed", news: true })));
  send(visited());
  listen(send, catchUp);
  addEventListener("storage", ({ key }) => key !== "ashneon:screen" && key !== TURN && refreshSoon());
  // The news of another tab's writes can come later than the writes.
  joinTurns(refreshSoon);
  watchDevice(refreshSoon);
  watchCamera((text) => inTurn(() => send({ type: "Scanned", text })), refreshSoon, cameraStarted);
  document.documentElement.toggleAttribute("data-ready", true);
}

globalThis.ashneonPage = { start, storage, addressLags };
