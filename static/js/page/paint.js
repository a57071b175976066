// Puts a frame on the page, sparing focus, scrolling and what is being typed.
import { showAddress } from "./address.js";
import { aimCamera } from "./camera.js";
import { drawCode } from "./codes.js";
import { keepAwake } from "./device.js";
import { morph, unsent } from "./morph.js";

const root = document.documentElement;
const one = (selector) => document.querySelector(selector);

export let shown = {};

const scrolls = new Map();
let followed;
let followedAside;
let messageRoom = 0;

export function paint(frame, event) {
  const before = shown;
  const moved = frame.place !== before.place;
  const focused = document.activeElement;
  // News from another device must not move a field that is being typed in.
  const typedAt = event.news && focused.matches("main :is(input, textarea, select)") ? focused.getBoundingClientRect().top : null;
  shown = frame;
  if (moved) scrolls.set(before.place, one("main")?.scrollTop);
  // A title can follow a name as it is typed, so only leaving a screen drops its text.
  if (frame.arrives || event.type === "Visited") unsent.clear();

  if (root.lang !== frame.language) root.lang = frame.language;
  if (root.dataset.theme !== frame.theme || !before.theme) setTheme(frame.theme);
  if (frame.arrives || frame.html !== before.html) morph(frame.html, frame.arrives);
  const repeats = frame.announcement && !["Refreshed", "Scanned"].includes(event.type);
  if (repeats || frame.announcement !== before.announcement) announce(frame.announcement);
  keepAwake(frame.awake);

  if (moved && event.type !== "Typed") one("main").scrollTop = (frame.keeps_scroll && scrolls.get(frame.place)) || 0;
  if (typedAt !== null && focused.isConnected) one("main").scrollTop += focused.getBoundingClientRect().top - typedAt;
  const lost = !focused.isConnected || frame.arrives;
  if (lost && before.place) (one("h1") ?? one("main")).focus({ preventScroll: true });
  // A field that a tap has opened takes the keyboard, within that tap as a phone demands.
  if (event.type === "Tapped") one("main [data-focus] input")?.focus();
  requestAnimationFrame(() => {
    makeRoomForMessage(moved);
    if (typedAt === null) reveal(moved);
  });
  drawCode();
  aimCamera();
  showAddress(frame);
}

function setTheme(theme) {
  root.dataset.theme = theme;
  one("meta[name=theme-color]").content = getComputedStyle(root).getPropertyValue("--ground");
}

function announce(words) {
  // A new node, so that two equal rolls are both read out.
  one("#announcer").replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
}

// Lets the last row scroll clear of a message. The room outlasts the message, until the screen is
// left, so that nothing moves under a finger.
function makeRoomForMessage(moved) {
  const room = Math.max(one(".message")?.offsetHeight ?? 0, moved ? 0 : messageRoom);
  if (room !== messageRoom) one("#app").style.setProperty("--message-room", `${room}px`);
  messageRoom = room;
}

// Brings into view the chosen name in a strip, and a new throw or the fighter whose turn came.
function reveal(moved) {
  for (const chip of document.querySelectorAll('.strip [aria-pressed="true"]')) {
    const strip = chip.parentElement.getBoundingClientRect();
    const { left, right } = chip.getBoundingClientRect();
    if (left < strip.left || right > strip.right) chip.parentElement.scrollLeft += (left + right - strip.left - strip.right) / 2;
  }
  // An upright display has one column, and its heading already names who acts.
  const lastRoll = matchMedia("(max-width: 699px)").matches ? one(".last-roll [data-throw]") : null;
  const target = lastRoll ?? one('main [aria-current="true"]:not(.order-from-gm *)') ?? one('main [data-throw]:not([data-throw="0"])');
  const identity = target && (target.dataset.throw || target.id || target);
  if (target && (moved || identity !== followed)) target.scrollIntoView({ block: "nearest" });
  followed = identity;
  const acting = one('.side [aria-current="true"]');
  if (acting && acting.id !== followedAside) acting.scrollIntoView({ block: "nearest" });
  followedAside = acting?.id;
}
