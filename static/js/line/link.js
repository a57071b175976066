// One WebRTC connection with one channel. Notes between the two pages travel as JSON. A message
// for Python travels as a note of its size, and then its bytes in pieces.

// The same limit is in exchange/live/line.py.
const MAX_BYTES = 2_000_000;
// The most that every browser takes at once.
const PIECE_BYTES = 16 * 1024;
// With no server to ask, addresses are found at once. A dead interface can keep a browser looking.
const MORE_ADDRESSES_MS = 1500;
const FIRST_ADDRESS_MS = 8000;

/**
 * @typedef {object} Listener
 * @property {(link: Link) => void} opened
 * @property {(link: Link, note: Record<string, unknown>) => void} heard Of each note and piece.
 * @property {(link: Link, text: string | null) => void} received Null for one that is too large.
 * @property {(link: Link) => void} lost
 */

export class Link {
  made = Date.now();
  #connection = new RTCPeerConnection({ iceServers: [] });
  #channel = this.#connection.createDataChannel("table", { negotiated: true, id: 0 });
  #listener;
  /** @type {{ bytes: Uint8Array, filled: number } | null} */
  #arriving = null;
  /** @type {RTCSessionDescriptionInit | undefined} */
  #answer;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#channel.binaryType = "arraybuffer";
    this.#channel.onopen = () => listener.opened(this);
    this.#channel.onclose = () => listener.lost(this);
    this.#channel.onmessage = ({ data }) =>
      typeof data === "string" ? this.#readNote(data) : this.#readPiece(new Uint8Array(data));
  }

  get answered() {
    return this.#connection.remoteDescription !== null;
  }

  /** Opens this end's sockets. Gives its offer, or its answer if it has taken an offer. */
  async describe() {
    const connection = this.#connection;
    await connection.setLocalDescription(this.#answer);
    await new Promise((done) => {
      if (connection.iceGatheringState === "complete") done(null);
      connection.onicecandidate = ({ candidate }) =>
        candidate ? setTimeout(done, MORE_ADDRESSES_MS) : done(null);
      setTimeout(done, FIRST_ADDRESS_MS);
    });
    return connection.localDescription?.sdp ?? "";
  }

  /**
   * Gives an answer with no address in it, and opens no socket until `describe`.
   * @param {string} sdp
   */
  async takeOffer(sdp) {
    await this.#connection.setRemoteDescription({ type: "offer", sdp });
    this.#answer = await this.#connection.createAnswer();
    return this.#answer.sdp ?? "";
  }

  /** @param {string} sdp */
  takeAnswer(sdp) {
    return this.#connection.setRemoteDescription({ type: "answer", sdp });
  }

  /**
   * Takes the answer, or negotiates to the same answer again while nobody has called.
   * @param {string} sdp
   */
  async retakeAnswer(sdp) {
    if (this.answered && this.#connection.iceConnectionState !== "new") return;
    if (this.#connection.signalingState === "stable") await this.#connection.setLocalDescription();
    await this.takeAnswer(sdp);
  }

  /**
   * A browser gives up on an address that stays silent, but tries again when it is told it anew.
   * @param {string[]} candidates
   */
  call(candidates) {
    for (const candidate of candidates) {
      // It is refused once the connection has been closed, and there is then nobody to tell.
      this.#connection.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => {});
    }
  }

  /** @param {Record<string, unknown>} note */
  note(note) {
    this.#write(() => this.#channel.send(JSON.stringify(note)));
  }

  /** @param {string} text */
  send(text) {
    const bytes = new TextEncoder().encode(text);
    this.note({ size: bytes.length });
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      this.#write(() => this.#channel.send(bytes.subarray(at, at + PIECE_BYTES)));
    }
  }

  close() {
    Object.assign(this.#channel, { onopen: null, onclose: null, onmessage: null });
    this.#connection.close();
    this.#arriving = null;
  }

  /** @param {() => void} write */
  #write(write) {
    if (this.#channel.readyState !== "open") return;
    try {
      write();
    } catch {
      // The browser's queue is full. Nothing may follow a gap, so the connection ends here.
      this.close();
      queueMicrotask(() => this.#listener.lost(this));
    }
  }

  /** @param {string} text */
  #readNote(text) {
    const note = parsed(text);
    this.#listener.heard(this, note);
    const { size } = note;
    if (typeof size !== "number" || !Number.isInteger(size) || size < 0) return;
    this.#arriving = size > MAX_BYTES ? null : { bytes: new Uint8Array(size), filled: 0 };
    if (this.#arriving) this.#deliverIfWhole();
    else this.#listener.received(this, null);
  }

  /** @param {Uint8Array} piece */
  #readPiece(piece) {
    this.#listener.heard(this, {});
    const arriving = this.#arriving;
    if (!arriving) return;
    if (arriving.filled + piece.length > arriving.bytes.length) {
      this.#arriving = null;
      this.#listener.received(this, null);
      return;
    }
    arriving.bytes.set(piece, arriving.filled);
    arriving.filled += piece.length;
    this.#deliverIfWhole();
  }

  #deliverIfWhole() {
    const arriving = this.#arriving;
    if (!arriving || arriving.filled < arriving.bytes.length) return;
    this.#arriving = null;
    this.#listener.received(this, new TextDecoder().decode(arriving.bytes));
  }
}

/**
 * @param {string} text
 * @returns {Record<string, unknown>}
 */
function parsed(text) {
  try {
    return text.length <= PIECE_BYTES ? Object(JSON.parse(text)) : {};
  } catch {
    return {};
  }
}
