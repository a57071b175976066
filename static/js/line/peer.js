// One pairing: its current connection, a heartbeat on it, and the spares that take its place.
import { Link } from "./link.js";
import { GmSpares, PhoneSpares } from "./spares.js";

const BEAT_MS = 1000;
const SILENCE_MS = 3500;
// From a phone reading the GM's answer until it gives up. Its screen names a cause much sooner.
const CONNECT_MS = 30_000;
// The GM's end cannot know when its answer is read.
const ANSWER_SHOWN_MS = 120_000;
// For the last words to leave.
const PARTING_MS = 1000;

/** @typedef {{ type: string } & Record<string, unknown>} LineEvent See session/wire.py. */

export class Peer {
  up = false;
  #report;
  #onEnd;
  #link;
  #spares;
  /** When the other end last spoke; 0 until it has. Unlike `performance`, it runs during sleep. */
  #heard = 0;
  #beaten = Date.now();
  #deadline = Number.POSITIVE_INFINITY;
  #timer;
  #ended = false;

  /**
   * @param {boolean} isGm
   * @param {(event: LineEvent) => void} report
   * @param {() => void} onEnd
   */
  constructor(isGm, report, onEnd) {
    this.#report = report;
    this.#onEnd = onEnd;
    /** @type {import("./link.js").Listener} */
    const listener = {
      // Several calls may get through. The phone picks one, and the GM's end follows its voice.
      opened: (link) => isGm || this.#adopt(link),
      heard: (link, note) => this.#hear(link, note),
      received: (_link, text) =>
        this.#ended ||
        report(text === null ? { type: "LineOversized" } : { type: "LineReceived", text }),
      lost: (link) => this.#lose(link),
    };
    this.#link = new Link(listener);
    this.#spares = new (isGm ? GmSpares : PhoneSpares)(listener, (note) => this.#link.note(note));
    this.#timer = setInterval(() => this.#beat(), BEAT_MS);
  }

  /** @param {string} [offer] The phone's, on the GM's device. */
  async describe(offer) {
    try {
      if (offer) {
        this.#deadline = Date.now() + ANSWER_SHOWN_MS;
        await this.#link.takeOffer(offer);
      }
      this.#report({ type: "LineDescribed", sdp: await this.#link.describe() });
    } catch {
      this.#end();
    }
  }

  /** @param {string} answer */
  accept(answer) {
    this.#deadline = Date.now() + CONNECT_MS;
    if (this.#spares instanceof PhoneSpares) this.#spares.learnAddresses(answer);
    this.#link.takeAnswer(answer).catch(() => this.#end());
  }

  /** @param {string} text */
  send(text) {
    if (this.up) this.#link.send(text);
  }

  drop() {
    this.#link.note({ bye: true });
    this.#stop();
  }

  /** @param {"waking" | "network"} reason To doubt the line before its silence has run out. */
  check(reason) {
    if (!this.#heard) return;
    const silence = Date.now() - this.#heard;
    // At once, so that a page that wakes does not show what it last knew as the present.
    if (silence > SILENCE_MS) this.#fall();
    if (!this.up || silence > 2 * BEAT_MS) this.#call(reason);
  }

  #beat() {
    const now = Date.now();
    const slept = now - this.#beaten > SILENCE_MS;
    this.#beaten = now;
    if (!this.#heard) {
      if (now > this.#deadline) this.#end();
      return;
    }
    if (now - this.#heard > SILENCE_MS) this.#fall();
    // What a page reads on waking may have waited since before the line died, and proves nothing.
    if (slept || !this.up) this.#call(slept ? "waking" : "silence");
    if (this.#spares instanceof GmSpares) this.#spares.keepWaiting(this.up);
    this.#sendBeat();
  }

  #sendBeat() {
    this.#link.note({ held: [...this.#spares.links.keys()] });
  }

  /** @param {"silence" | "waking" | "network"} reason */
  #call(reason) {
    if (this.#spares instanceof PhoneSpares) this.#spares.call(reason);
  }

  /** @param {Link} link */
  #adopt(link) {
    if (this.#ended || (link === this.#link && this.#heard)) return;
    this.#fall();
    if (link !== this.#link) this.#link.close();
    this.#link = link;
    this.#spares.release(link);
    this.#sendBeat();
    this.#rise();
  }

  /**
   * @param {Link} link
   * @param {Record<string, unknown>} note
   */
  #hear(link, note) {
    this.#adopt(link);
    if (this.#ended) return;
    if (note.bye) return this.#end();
    // An end that took the line for dead has thrown messages away, so both must start afresh.
    if (note.again) this.#fall();
    else if (!this.up) link.note({ again: true });
    this.#rise();
    this.#spares.hear(note);
  }

  /** @param {Link} link */
  #lose(link) {
    if (link !== this.#link) return this.#spares.discard((spare) => spare === link);
    if (this.#ended) return;
    this.#fall();
    this.#call("silence");
  }

  #rise() {
    this.#heard = Date.now();
    if (this.up) return;
    this.up = true;
    this.#report({ type: "LineOpened" });
  }

  #fall() {
    if (!this.up) return;
    this.up = false;
    const silence = Math.max(0, Math.round((Date.now() - this.#heard) / 1000));
    this.#report({ type: "LineClosed", silence });
  }

  #end() {
    if (this.#ended) return;
    this.#stop();
    this.#report({ type: "LineClosed", for_good: true });
  }

  #stop() {
    this.#ended = true;
    this.up = false;
    clearInterval(this.#timer);
    this.#spares.discard(() => true);
    setTimeout(() => this.#link.close(), PARTING_MS);
    this.#onEnd();
  }
}
