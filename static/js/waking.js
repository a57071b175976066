// Shows a picture of the app while Python starts: the user's last screen, or on a first visit the
// home screen from the build. A tap on it waits, and goes through only if the picture was true.
import { version } from "./offline.js";
import { stored } from "./stored.js";

const KEY = "ashneon:screen";
const LONGEST_PICTURE = 200_000;
const NOTE_MS = 8000;
const GUARDED = ["click", "keydown", "beforeinput", "input"];
const CONTROLS = "button, label, input, select, textarea";
const STATES = ["aria-label", "aria-pressed", "aria-checked", "value", "selected"];
const root = document.documentElement;
const one = (selector) => document.querySelector(selector);
const buttons = () => [...document.querySelectorAll("#app button")];

// Taken as the page goes out of sight and dropped when it is back, so that a crash cannot leave
// an old one behind.
function keepPicture() {
  const drop = () => stored((storage) => storage.removeItem(KEY));
  function take() {
    const app = one("#app").cloneNode(true);
    for (const passing of app.querySelectorAll(".message, .banners")) passing.remove();
    const main = one("#main");
    const fold = main.scrollTop + main.clientHeight;
    const text = JSON.stringify({
      version,
      hash: location.hash,
      language: root.lang,
      theme: root.dataset.theme,
      scroll: main.scrollTop,
      inSight: [...main.children].filter((block) => block.offsetTop < fold).length,
      html: app.innerHTML,
    });
    if (text.length < LONGEST_PICTURE) stored((storage) => storage.setItem(KEY, text));
  }
  drop();
  addEventListener("pagehide", take);
  addEventListener("visibilitychange", () => (document.hidden ? take() : drop()));
}

function picture() {
  const hash = location.hash || stored((storage) => storage.getItem("ashneon:place")) || "#/";
  const last = stored((storage) => JSON.parse(storage.getItem(KEY)));
  if (last?.version === version && last.hash === hash && last.language === root.lang) return last;
  // The built home screen lists no tables, which would frighten someone who has some.
  const keys = stored(Object.keys) ?? [];
  if (hash !== "#/" || keys.some((key) => key.startsWith("ashneon:table:"))) return null;
  return { theme: "home", scroll: 0, html: one(`#home-${root.lang}`).innerHTML };
}

// What a tap's meaning depends on. Inside a table that is all that the user can read: "Next turn"
// is the same action whoever is acting, and one action may spell out a default or leave it out.
function meaning() {
  if (!one("#app .frame:not(.outside)")) return JSON.stringify(buttons().map(({ dataset }) => dataset.do));
  const controls = [...document.querySelectorAll("#app :is(button, input, option)")].map((control) => [
    control.dataset.do?.split(/[,}]/)[0], // its type
    control.textContent,
    STATES.map((name) => control.getAttribute(name)),
  ]);
  return JSON.stringify([controls, one("#top")?.textContent, one("#main").textContent]);
}

function show({ theme, html, scroll, inSight = Infinity }, painted) {
  root.dataset.theme = theme;
  one("#app").innerHTML = html;
  // Dice that tumbled again would look like a new roll.
  const holdStill = () => one("#app").getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
  // What lies below the fold need not hold up the first frame.
  const later = [...one("#main").children].slice(inSight);
  for (const block of later) block.remove();
  one("#main").scrollTop = scroll;
  holdStill();
  painted.then(() => {
    one("#main").append(...later);
    holdStill();
  });
}

// Returns what to call once Python has drawn the real screen.
export function showLastScreen(painted) {
  const shown = picture();
  if (shown) show(shown, painted);
  let promised;
  painted.then(() => (promised = meaning()));
  let awoke = Infinity;
  let wasTrue = false;
  let pressed = 0;
  let held = null;
  let scroll = shown?.scroll ?? 0;

  function note(kind) {
    root.dataset.tap = kind;
    if (kind === "missed") setTimeout(() => delete root.dataset.tap, NOTE_MS);
  }

  function guard(event) {
    // While Python starts, the browser holds events back, and then aims them at the new screen.
    const began = event.type === "click" && event.detail ? pressed : event.timeStamp;
    if (began >= awoke || wasTrue || event.target.closest("#boot, a")) return;
    const asleep = awoke === Infinity;
    if (event.type === "keydown" && !/^\w$/.test(event.key)) return;
    if (event.type === "click" && !event.target.closest(CONTROLS)) return;
    event.stopPropagation();
    if (event.type !== "keydown") event.preventDefault();
    const button = event.type === "click" && event.target.closest("button");
    if (!asleep || !button) return note("missed");
    held ??= { button, place: buttons().indexOf(button) };
    held.button.classList.add("held");
    note(held.button === button ? "held" : "busy");
  }

  addEventListener("pointerdown", ({ timeStamp }) => (pressed = timeStamp), true);
  for (const type of GUARDED) addEventListener(type, guard, true);
  one("#main")?.addEventListener("scroll", ({ target }) => (scroll = target.scrollTop));

  return function handOver() {
    awoke = performance.now();
    wasTrue = meaning() === promised;
    if (root.dataset.tap !== "missed") delete root.dataset.tap;
    if (wasTrue) one("#main").scrollTop = scroll;
    if (held && wasTrue) buttons()[held.place].click();
    else if (held) note("missed");
    keepPicture();
  };
}
