// For tests and the benchmark: a camera in any browser, which sees the codes that it is given.
(() => {
  if ("standInCamera" in globalThis) return;
  const [SIDE, CELL, FRAME_MS] = [480, 4, 120];
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {boolean[][][]} */
  let codes = [];
  let frame = 0;

  function draw() {
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, SIDE, SIDE);
    pen.fillStyle = "#000";
    for (const [y, row] of (codes[frame++ % codes.length] ?? []).entries()) {
      for (const [x, dark] of row.entries()) if (dark) pen.fillRect(x * CELL, y * CELL, CELL, CELL);
    }
  }

  navigator.mediaDevices.getUserMedia = async () => {
    const stream = canvas.captureStream();
    const timer = setInterval(() => (stream.active ? draw() : clearInterval(timer)), FRAME_MS);
    return stream;
  };

  /** @param {string[]} texts */
  async function show(texts) {
    const { encode } = await import(Reflect.get(globalThis, "ashneonBoot").urls["qr.js"]);
    codes = texts.map((text) => encode(text, "raw", { ecc: "low", border: 4 }));
  }
  Object.assign(globalThis, { standInCamera: { show } });
})();
