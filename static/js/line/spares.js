// Connections that are agreed over a live line and opened only when it is lost. docs/live.md has
// the steps. With each heartbeat an end lists those that it holds, and the other drops the rest.
import { Link } from "./link.js";

const SPARES = 4;
const MAX_CANDIDATES = 16;
// An offer that has no answer by now went down with its line.
const ANSWER_MS = 20_000;
// A call that has not got through gets another beside it after this, and then ever more slowly.
const CALL_MS = 10_000;
// Firefox waits for a call for only five seconds after each negotiation, and says so in no other way.
const IS_IMPATIENT = navigator.userAgent.includes("Firefox/");
const CANDIDATE = /^a=(candidate:.*)\r?\n/gm;

/** @typedef {import("./link.js").Listener} Listener */
/** @typedef {(note: Record<string, unknown>) => void} Tell */

/** @param {string} sdp */
const candidatesOf = (sdp) => [...sdp.matchAll(CANDIDATE)].map(([, candidate]) => candidate);
/** @param {string} candidate */
const addressOf = (candidate) => candidate.split(" ")[4] ?? "";
/** @param {string} address */
const isHidden = (address) => address.endsWith(".local");

class Spares {
  /** @type {Map<number, Link>} */
  links = new Map();

  /**
   * @param {Listener} listener
   * @param {Tell} tell
   */
  constructor(listener, tell) {
    this.listener = listener;
    this.tell = tell;
  }

  /** @param {Link} chosen Has become the line. */
  release(chosen) {
    for (const [id, link] of this.links) if (link === chosen) this.links.delete(id);
  }

  /** @param {(link: Link, id: number) => boolean} unwanted */
  discard(unwanted) {
    for (const [id, link] of this.links) {
      if (!unwanted(link, id)) continue;
      link.close();
      this.links.delete(id);
    }
  }
}

/** The GM's end offers them, and waits on each with its sockets open. */
export class GmSpares extends Spares {
  #count = 0;
  /** @type {WeakMap<Link, string>} */
  #answers = new WeakMap();

  /** @param {Record<string, unknown>} note */
  hear({ held, spare, sdp }) {
    if (Array.isArray(held)) {
      this.discard((link, id) =>
        this.#answers.has(link) ? !held.includes(id) : Date.now() - link.made > ANSWER_MS,
      );
      while (this.links.size < SPARES) this.#offer();
    } else if (typeof spare === "number" && typeof sdp === "string") {
      const link = this.links.get(spare);
      if (!link || this.#answers.has(link)) return;
      // With no address to call, it waits for as long as it takes.
      this.#answers.set(link, sdp.replace(CANDIDATE, ""));
      if (!IS_IMPATIENT) this.#wait(link);
    }
  }

  /**
   * At each heartbeat. An impatient browser begins to wait only when the line is lost.
   * @param {boolean} isUp
   */
  keepWaiting(isUp) {
    if (!IS_IMPATIENT) return;
    if (isUp) this.discard((link) => link.answered);
    else for (const link of this.links.values()) this.#wait(link);
  }

  /** @param {Link} link */
  #wait(link) {
    const answer = this.#answers.get(link);
    if (answer) link.retakeAnswer(answer).catch(() => this.discard((each) => each === link));
  }

  #offer() {
    const spare = ++this.#count;
    const link = new Link(this.listener);
    this.links.set(spare, link);
    link.describe().then(
      (sdp) => this.links.has(spare) && this.tell({ spare, sdp }),
      () => {}, // it is discarded as unanswered
    );
  }
}

/** The phone's end answers them, and calls on one when it has to. */
export class PhoneSpares extends Spares {
  /** @type {string[]} */
  #addresses = [];
  /** @type {WeakMap<Link, string[]>} */
  #candidates = new WeakMap();
  /** @type {WeakMap<Link, number>} */
  #calledAt = new WeakMap();

  /**
   * A browser whose camera is off hides its addresses behind names that many networks cannot look
   * up. Those from the pairing, when it was on, stand in for them.
   * @param {string} sdp
   */
  learnAddresses(sdp) {
    const addresses = candidatesOf(sdp).map(addressOf);
    this.#addresses = addresses.filter((address) => !isHidden(address));
  }

  /** @param {Record<string, unknown>} note */
  hear({ held, spare, sdp }) {
    if (Array.isArray(held)) {
      const now = Date.now();
      // The line is up, so a call that still has not got through is not needed.
      this.discard(
        (link, id) => !held.includes(id) || now - (this.#calledAt.get(link) ?? now) > CALL_MS,
      );
    } else if (typeof spare === "number" && typeof sdp === "string") {
      if (!this.links.has(spare) && this.links.size < 2 * SPARES) this.#answer(spare, sdp);
    }
  }

  /** @param {Link} chosen */
  release(chosen) {
    super.release(chosen);
    this.discard((link) => this.#calledAt.has(link));
  }

  /**
   * Keeps every call ringing. A new one has fresh sockets, but uses up a spare, so the last ones
   * are kept for the better reasons.
   * @param {"silence" | "waking" | "network"} reason
   */
  call(reason) {
    const ready = [...this.links.values()].filter((link) => this.#candidates.has(link));
    const calls = ready.filter((link) => this.#calledAt.has(link));
    const unused = ready.filter((link) => !calls.includes(link));
    for (const link of calls) link.call(this.#candidates.get(link) ?? []);
    const waited = Date.now() - Math.max(...calls.map((link) => this.#calledAt.get(link) ?? 0));
    const isWorthIt = {
      silence: unused.length > 2 && waited > CALL_MS * calls.length,
      waking: unused.length > 1 && waited > 1000,
      network: waited > 1000,
    }[reason];
    const [link] = unused;
    if (!link || (calls.length && !isWorthIt)) return;
    this.#calledAt.set(link, Date.now());
    link.describe().catch(() => this.discard((each) => each === link));
    link.call(this.#candidates.get(link) ?? []);
  }

  /**
   * @param {number} spare
   * @param {string} offer
   */
  async #answer(spare, offer) {
    const link = new Link(this.listener);
    this.links.set(spare, link);
    try {
      const sdp = await link.takeOffer(offer.replace(CANDIDATE, ""));
      const candidates = candidatesOf(offer).flatMap((each) => this.#revealed(each));
      this.#candidates.set(link, candidates.slice(0, MAX_CANDIDATES));
      this.tell({ spare, sdp });
    } catch {
      this.discard((each) => each === link);
    }
  }

  /** @param {string} candidate */
  #revealed(candidate) {
    const name = addressOf(candidate);
    if (!/ udp /i.test(candidate)) return [];
    if (!isHidden(name) || !this.#addresses.length) return [candidate];
    return this.#addresses.map((address) => candidate.replace(name, address));
  }
}
