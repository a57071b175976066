// Joins the lines to the app: their events go in, its effects come out, and the redraws that they
// ask for wait until they can move nothing under a finger.
import { Peer } from "./peer.js";

// A touch's click can come a little after the finger has lifted.
const CLICK_MS = 60;
// A mouse that has opened a menu may never be seen to let go.
const MOUSE_HELD_MS = 1500;
// A page that goes out of sight paints nothing more.
const PAINT_MS = 250;

/** @typedef {import("./peer.js").LineEvent} LineEvent */
/** @typedef {{ text?: string, name: string }} Effect */

/** @type {Map<string, Peer>} */
const peers = new Map();
/** @type {(event: LineEvent) => void} */
let report = () => {};
let draw = () => {};

/**
 * Runs a job in a task of its own, once however often it was asked for meanwhile. A timer would be
 * held back by a second while the page is out of sight.
 * @param {() => void} job
 */
function soon(job) {
  const { port1, port2 } = new MessageChannel();
  let asked = false;
  port1.onmessage = () => {
    asked = false;
    job();
  };
  return () => {
    if (!asked) port2.postMessage(null);
    asked = true;
  };
}

/** @type {Set<number>} */
const pointers = new Set();
let stale = false;
const drawIfFree = soon(() => stale && !pointers.size && draw());

export const showNews = () => stale && draw();

function redraw() {
  stale = true;
  drawIfFree();
}

let unflushed = false;
const flush = soon(() => {
  if (!unflushed) return;
  unflushed = false;
  report({ type: "Painted" });
});

function flushAfterPaint() {
  if (unflushed || ![...peers.values()].some((peer) => peer.up)) return;
  unflushed = true;
  if (document.hidden) return flush();
  const timer = setTimeout(flush, PAINT_MS);
  requestAnimationFrame(() => {
    clearTimeout(timer);
    flush();
  });
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let ageing;

/** Call it after every frame. `data-redraw-in` is the seconds for which an element stays true. */
export function afterFrame() {
  stale = false;
  flushAfterPaint();
  clearTimeout(ageing);
  const waits = [...document.querySelectorAll("[data-redraw-in]")].map((element) =>
    Number(element.getAttribute("data-redraw-in")),
  );
  if (waits.length) ageing = setTimeout(redraw, 1000 * Math.min(...waits));
}

/**
 * @param {(event: LineEvent) => boolean} carry Gives it to the app, and says whether to redraw.
 * @param {(job: () => void) => void} inTurn
 * @param {() => void} drawNews
 */
export function watchLines(carry, inTurn, drawNews) {
  draw = drawNews;
  report = (event) =>
    inTurn(() => {
      if (carry(event)) redraw();
      if (event.type !== "Painted") flushAfterPaint();
    });

  /**
   * @param {number} pointer
   * @param {number} delay
   */
  const release = (pointer, delay) =>
    setTimeout(() => pointers.delete(pointer) && drawIfFree(), delay);
  /** @type {Map<number, ReturnType<typeof setTimeout>>} */
  const releases = new Map();
  /** @param {PointerEvent} event */
  function follow({ type, pointerId, pointerType }) {
    clearTimeout(releases.get(pointerId));
    if (!pointers.size) releases.clear();
    if (type !== "pointerdown") return void releases.set(pointerId, release(pointerId, CLICK_MS));
    pointers.add(pointerId);
    if (pointerType === "mouse") releases.set(pointerId, release(pointerId, MOUSE_HELD_MS));
  }
  addEventListener("pointerdown", follow, true);
  addEventListener("pointerup", follow, true);
  addEventListener("pointercancel", follow, true);

  /** @param {"waking" | "network"} reason */
  function check(reason) {
    for (const peer of peers.values()) peer.check(reason);
  }
  // So that after a reload the other end says at once that it must be paired again.
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) for (const peer of peers.values()) peer.drop();
  });
  document.addEventListener("resume", () => check("waking"));
  addEventListener("online", () => check("network"));
  document.addEventListener("visibilitychange", () => {
    pointers.clear();
    if (!document.hidden) check("waking");
  });
}

export const cameraStarted = () => report({ type: "CameraStarted" });

/**
 * @param {string} peer
 * @param {string} [offer]
 */
function pair(peer, offer) {
  // Never within the event that asked for it, whose other effects come first.
  /** @param {LineEvent} event */
  const tell = (event) => queueMicrotask(() => report({ ...event, peer }));
  try {
    const made = new Peer(Boolean(offer), tell, () => peers.delete(peer));
    peers.set(peer, made);
    made.describe(offer);
  } catch {
    tell({ type: "LineClosed", for_good: true }); // a browser's policy can forbid connections
  }
}

/** @type {Record<string, (effect: Effect) => void>} */
export const lineEffects = {
  offer: ({ name }) => pair(name),
  answer: ({ name, text }) => pair(name, text),
  accept: ({ name, text = "" }) => peers.get(name)?.accept(text),
  send: ({ name, text = "" }) => peers.get(name)?.send(text),
  drop: ({ name }) => peers.get(name)?.drop(),
};
