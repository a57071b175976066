// The camera runs only while a `[data-camera]` is on the page and the page is in sight.
// It passes on the text of each code that it sees. See exchange/codes/scanning.py.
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
let onStart = () => {};

export const cameraNames = () => running?.names ?? {};

export function watchCamera(code, fault, started) {
  [onCode, onFault, onStart] = [code, fault, started];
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
  const { camera: facing, lens = "" } = box?.dataset ?? {};
  if (running && running.video === video && running.facing === facing && running.lens === lens) return;
  stop(running?.stream);
  running = video ? { video, facing, lens } : null;
  if (running) start(running);
}

function stop(stream) {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

// By name, since some browsers give a camera a new id at every visit. Names show once one is allowed.
async function cameras() {
  const found = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind, label }) => kind === "videoinput" && label);
  const twins = (label) => found.filter((each) => each.label === label);
  return new Map(found.map((each) => [`${each.label.slice(0, 200)} ${twins(each.label).indexOf(each) + 1}`, each.deviceId]));
}

async function open({ facing, lens }) {
  const film = (which) => navigator.mediaDevices.getUserMedia({ video: { ...which, width: { ideal: 1280 }, height: { ideal: 720 } } });
  const usual = () => film({ facingMode: facing });
  // A chosen camera that will not start must not hide the button that leads to the others.
  const chosen = (exact) => film({ deviceId: { exact } }).catch(usual);
  const known = lens && (await cameras()).get(lens);
  if (known) return chosen(known);
  const stream = await usual();
  const named = lens && (await cameras()).get(lens);
  if (!named) return stream;
  stop(stream);
  return chosen(named);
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
    run.stream = await open(run);
    const all = await cameras();
    const { deviceId } = run.stream.getVideoTracks()[0].getSettings();
    run.names = { cameras: [...all.keys()], camera: [...all.keys()].find((name) => all.get(name) === deviceId) ?? "" };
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
  onStart();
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
