// The camera runs only while a `[data-camera]` is on the page and the page is in sight.
// It passes on the text of each code that it sees. See app/scanning.py.
import { library, readCode } from "./codes.js";

// Each pause is a random share of this, or a slow phone could keep step with a code and miss a part.
const PAUSE_MS = 100;
const EFFORT_MS = 30;
// A code that stays in view is passed on no more often than this.
const REPEAT_MS = 1000;
const FAULTS = { NotAllowedError: "refused", SecurityError: "refused", NotFoundError: "missing" };

export let cameraFault = "";
let running = null;
let onCode = () => {};
let onFault = () => {};

export function watchCamera(code, fault) {
  [onCode, onFault] = [code, fault];
  document.addEventListener("visibilitychange", aimCamera);
}

export function retryCamera() {
  cameraFault = "";
  onFault();
}

// Call it whenever the page has changed.
export function aimCamera() {
  const box = document.querySelector("[data-camera]");
  if (!box) cameraFault = "";
  const video = !document.hidden && !cameraFault && box?.querySelector("video");
  if (running && running.video === video && running.facing === box.dataset.camera) return;
  stop(running?.stream);
  running = video ? { video, facing: box.dataset.camera } : null;
  if (running) start(running);
}

function stop(stream) {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

async function start(run) {
  function fail(fault) {
    if (running !== run) return;
    cameraFault = fault;
    aimCamera();
    onFault();
  }
  if (!navigator.mediaDevices?.getUserMedia) return fail(isSecureContext ? "missing" : "insecure");
  const loading = library();
  try {
    const video = { facingMode: run.facing, width: { ideal: 1280 }, height: { ideal: 720 } };
    run.stream = await navigator.mediaDevices.getUserMedia({ video });
  } catch ({ name }) {
    return fail(FAULTS[name] ?? "busy");
  }
  // The screen may have been left while the browser asked for permission.
  if (running !== run) return stop(run.stream);
  const [track] = run.stream.getVideoTracks();
  track.addEventListener("ended", () => fail("busy"));
  // A laptop's camera does not say where it looks. People aim at one best as at a mirror.
  document.documentElement.classList.toggle("facing-me", track.getSettings().facingMode !== "environment");
  Object.assign(run.video, { muted: true, srcObject: run.stream });
  run.video.play().catch(() => {}); // it rejects when the stream is stopped first
  const qr = await loading;
  if (qr) look(run, qr, new Map());
  else fail("no_reader");
}

function look(run, qr, passedOn) {
  if (running !== run) return;
  const { video } = run;
  const text = video.videoWidth && readCode(qr, video, video.videoWidth, video.videoHeight, EFFORT_MS);
  const now = performance.now();
  for (const [earlier, at] of passedOn) if (now - at > REPEAT_MS) passedOn.delete(earlier);
  setTimeout(look, Math.random() * PAUSE_MS, run, qr, passedOn);
  if (!text || passedOn.has(text)) return;
  passedOn.set(text, now);
  onCode(text);
}
