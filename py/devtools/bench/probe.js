// Runs before each measured page's own scripts, and notes when things happen.
window.bench = {};

const afterPaint = () =>
  new Promise((painted) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => painted(performance.now());
      port2.postMessage(null);
    }),
  );

bench.ready = new Promise((resolve) => {
  const watch = { subtree: true, attributeFilter: ["data-ready"] };
  new MutationObserver(() => resolve(performance.now())).observe(document, watch);
});

bench.readable = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("#app h1")) return;
    observer.disconnect();
    resolve(afterPaint());
  });
  observer.observe(document, { subtree: true, childList: true });
});

// A page that never became readable, as the baseline does not, reports 0.
bench.visited = async () => [await bench.ready, await Promise.race([bench.readable, 0])];

// For the profile: pairs of marks in Chromium's trace.
const stamp = (name) => bench.stamping && console.timeStamp(name);

// The time spent in Python, with its calls to the storage.
let inPython = 0;
const timed = (respond) => (request) => {
  const start = performance.now();
  stamp("python");
  const frame = respond(request);
  stamp("python");
  inPython += performance.now() - start;
  return frame;
};
let glue;
Object.defineProperty(window, "ashneonPage", {
  get: () => glue,
  set: (page) => (glue = { ...page, start: (respond, idle) => page.start(timed(respond), idle) }),
});

function find(selector) {
  const control = document.querySelector(selector);
  if (!control) throw new Error(`Nothing matches ${selector} at ${location.hash}`);
  return control;
}

bench.visit = async (hash) => {
  do await afterPaint();
  while (ashneonPage.addressLags());
  location.hash = hash;
  await afterPaint();
  await afterPaint();
};

// The milliseconds from a tap until the frame that shows its result has been painted, and
// how many of them were Python's.
bench.tap = async (selector) => {
  const control = find(selector);
  control.scrollIntoView({ block: "nearest" });
  await afterPaint();
  const before = find("#app").innerHTML;
  await afterPaint();
  inPython = 0;
  const start = performance.now();
  stamp("tap");
  control.click();
  const end = await afterPaint();
  stamp("tap");
  const refusal = document.querySelector("#app [role=alert]");
  if (refusal) throw new Error(`${selector}: ${refusal.textContent}`);
  if (find("#app").innerHTML === before) throw new Error(`${selector} changed nothing`);
  return [end - start, inPython];
};

// After a tap that built a new screen, the milliseconds that the browser alone needs for it: the
// finished markup goes into <main>, with no Python, morphing, saving or history. Otherwise null.
bench.rebuild = async (selector) => {
  const main = find("main");
  const [before, old] = [main.innerHTML, [...main.children]];
  await bench.tap(selector);
  if (old.some((child) => child.isConnected)) return null;
  const after = main.innerHTML;
  main.innerHTML = before;
  await afterPaint();
  await afterPaint();
  const start = performance.now();
  main.innerHTML = after;
  return (await afterPaint()) - start;
};

// The milliseconds from a tap that starts a job until its result has been painted, and the longest
// that a task waited on the way, between the first frame and the last.
bench.job = async (selector, result) => {
  const start = performance.now();
  find(selector).click();
  let last = await afterPaint();
  let longest = 0;
  for (;;) {
    await new Promise((next) => setTimeout(next));
    if (document.querySelector(result)) return [(await afterPaint()) - start, longest];
    if (!document.querySelector("main progress")) throw new Error("The job has stopped");
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
};

bench.spin = () => {
  const start = performance.now();
  for (let step = 0, sum = 0; step < 2e7; step++) bench.sum = sum = (sum * 3 + step) & 0xffff;
  return performance.now() - start;
};

bench.hammer = (selectors) => selectors.forEach((selector) => find(selector).click());

bench.memory = async () => {
  const pyodide = await (await import(ashneonBoot.urls["interpreter.js"])).started;
  const emscripten = pyodide._module;
  emscripten.enable_pyproxy_allocation_tracing();
  return {
    heap: emscripten.HEAP8.length,
    proxies: emscripten._hiwire_num_refs() + emscripten.pyproxy_alloc_map.size,
  };
};

// On a clock that all pages of one machine share.
const moment = (time) => performance.timeOrigin + time;

// A tap's milliseconds, and the moment of its paint.
bench.tapAt = async (selector) => [(await bench.tap(selector))[0], moment(performance.now())];

// Sets `bench.changed` to the moment at which the next change to the screen is painted.
bench.watch = () => {
  bench.changed = new Promise((resolve) => {
    const observer = new MutationObserver(async () => {
      observer.disconnect();
      resolve(moment(await afterPaint()));
    });
    observer.observe(find("#app"), { subtree: true, childList: true, characterData: true, attributes: true });
  });
};

// The lengths of the messages that the page sends on its lines, and every connection that it makes.
bench.sent = [];
const { send } = RTCDataChannel.prototype;
RTCDataChannel.prototype.send = function (data) {
  if (typeof data !== "string") bench.sent.push(data.byteLength);
  send.call(this, data);
};
const connections = new Set();
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(...given) {
    super(...given);
    connections.add(this);
  }

  close() {
    connections.delete(this);
    super.close();
  }
};
bench.cut = () => connections.forEach((each) => each.connectionState === "connected" && each.close());
