// QR codes, from text to picture and back. What they say is up to Python: see exchange/codes/parts.py.

// Slow enough for a camera in dim light, and under the three flashes a second that WCAG allows.
const PART_MS = 250;
// A photo is made no larger than this, which keeps it within an iPhone's limit for a canvas.
const LONGEST_SIDE = 2400;

let loading;
let failures = 0;

// A browser remembers an import that failed, so each new try has an address of its own.
export function library() {
  loading ??= import(ashneonBoot.urls["qr.js"] + (failures ? `#${failures}` : "")).catch(() => {
    loading = null;
    failures += 1;
  });
  return loading;
}

let showing = null;

// `data-qr` holds the texts to show in turn, with spaces between.
export async function drawCode() {
  const box = document.querySelector("[data-qr]");
  const wanted = box?.dataset.qr;
  if (showing?.box === box && showing.wanted === wanted && box.firstChild) return;
  const own = (showing = box && { box, wanted });
  if (!box) return;
  const qr = await library();
  if (showing !== own) return;
  if (!qr) return box.replaceChildren(box.dataset.failed);
  const texts = wanted.split(" ");
  const pictures = [];
  (function show(at) {
    if (showing !== own) return;
    box.innerHTML = pictures[at] ??= qr.encode(texts[at], "svg", { ecc: "low", border: 4 });
    if (texts.length > 1) setTimeout(show, PART_MS, (at + 1) % texts.length);
  })(0);
}

let canvas;

// The text of the code in a video's frame or a picture, or "".
export function readCode(qr, source, width, height, timeLimit) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  canvas ??= document.createElement("canvas");
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  // What is transparent would be read as black.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, size.width, size.height);
  context.drawImage(source, 0, 0, size.width, size.height);
  try {
    return qr.decode(context.getImageData(0, 0, size.width, size.height), { effort: Infinity, timeLimit });
  } catch {
    return ""; // how the library says that it found none
  }
}

export async function readPicture(file) {
  const [qr, picture] = await Promise.all([library(), createImageBitmap(file).catch(() => null)]);
  if (!qr || !picture) return { type: "Reported", outcome: qr ? "not_read" : "no_reader" };
  const text = readCode(qr, picture, picture.width, picture.height, 1000);
  picture.close();
  return { type: "Scanned", text, picture: true };
}
