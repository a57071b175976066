// What the app may know of the device, and what it may ask of it. See session/wire.py.
import { onIos } from "../ios.js";
import { lineEffects } from "../line/lines.js";
import { cameraFault, cameraNames, retryCamera } from "./camera.js";
import { canShareFiles, copy, download, share, shareFile } from "./files.js";
import { leaveTurns } from "./turns.js";

const wide = matchMedia("(min-width: 1100px)");
const standalone = matchMedia("(display-mode: standalone)");
let persistent = null;
let installPrompt = null;
let changed = () => {};

addEventListener("beforeinstallprompt", (event) => {
  installPrompt = event;
  changed();
});

export const device = () => ({
  languages: navigator.languages,
  address: location.href.split(/[?#]/)[0],
  version: document.querySelector("meta[name=ashneon-version]").content,
  offline: ashneonOffline.state(),
  wide: wide.matches,
  can_share: Boolean(navigator.share),
  can_share_files: canShareFiles,
  can_copy: Boolean(navigator.clipboard),
  can_install: Boolean(installPrompt),
  camera_fault: cameraFault,
  ...cameraNames(),
  secure: isSecureContext,
  can_connect: Boolean(globalThis.RTCPeerConnection && navigator.mediaDevices),
  persistent,
  iphone: onIos,
  // An app on an iPhone's home screen may report only one of these.
  installed: standalone.matches || navigator.standalone === true,
});

export function watchDevice(onChange) {
  changed = onChange;
  wide.addEventListener("change", onChange);
  addEventListener("ashneon:offline", onChange);
  document.addEventListener("visibilitychange", () => document.hidden || onChange());
  Promise.resolve(navigator.storage?.persisted?.())
    .then((answer) => (persistent = answer ?? null), () => {})
    .then(onChange);
}

const effects = {
  // Before the first tap, browsers refuse with an error in the console.
  buzz: () => void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.([80, 60, 80])),
  ...lineEffects,
  download,
  share_file: async (file) => (await shareFile(file)) ? null : "file_not_shared",
  copy_file: async ({ text }) => (await copy(text)) ? "file_copied" : "file_not_copied",
  copy: async ({ text }) => (await copy(text)) ? "copied" : "not_copied",
  share_text: async ({ text }) => (await share({ text })) ? null : "not_shared",
  share: async ({ text, name }) => (await share({ url: text, title: name })) ? null : "not_shared",
  print: () => print(),
  camera: retryCamera,
  close: () => leaveTurns(() => close()),
  async persist({ name }) {
    persistent = await navigator.storage.persist();
    changed();
    if (!persistent && name === "aloud") return "not_persistent";
  },
  install() {
    installPrompt.prompt();
    installPrompt = null;
    changed();
  },
  update: () => void ashneonOffline.update(),
  repair: () => void ashneonOffline.repair(),
};

export async function perform(effect, send) {
  const outcome = await effects[effect.kind](effect);
  if (outcome) send({ type: effect.kind.endsWith("_file") ? "FileReported" : "Reported", outcome });
}

let wakeLock = null;
let awake = false;

// Safari grants the lock only within a tap, and not every tap draws a frame.
addEventListener("click", () => keepAwake(awake));

// The browser may refuse the lock, and drops it when the page is hidden. The next frame asks again.
export async function keepAwake(wanted) {
  awake = wanted;
  const held = wakeLock;
  if (wanted && !held && navigator.wakeLock && !document.hidden) {
    const asked = (wakeLock = navigator.wakeLock.request("screen").catch(() => null));
    const lock = await asked;
    if (lock) await new Promise((released) => lock.addEventListener("release", released));
    if (wakeLock === asked) wakeLock = null;
  } else if (!wanted && held) {
    wakeLock = null;
    (await held)?.release();
  }
}
