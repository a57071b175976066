// One listener for each kind of event. What a control does is in its `data-do`, written by Python.
import { showNews } from "../line/lines.js";
import { watchAddress } from "./address.js";
import { readPicture } from "./codes.js";
import { device } from "./device.js";
import { readFile } from "./files.js";
import { unsent } from "./morph.js";
import { shown } from "./paint.js";
import { afterInput, afterKey } from "./runs.js";
import { firstHalf, repeated, shieldAfter } from "./shield.js";
import { askForTurn, inTurn } from "./turns.js";

const FIELDS = "[data-do]:is(input, textarea, select)";
const NUMBERS = "input[role=spinbutton]";
const ARROWS = { ArrowUp: "button:last-of-type", ArrowDown: "button" };
const NAMED_KEYS = { "+": "Plus", "=": "Plus", "-": "-", Escape: "Escape" };
const PAUSE_MS = 200;
const SECOND_PRESS_MS = 700;
const number = (text) => (text ? Number(text) : null);

// A morph skips a field whose markup is unchanged, whatever has been typed into it.
function showSaved(field) {
  if (field.options) for (const option of field.options) option.selected = option.defaultSelected;
  else if (field.value !== field.defaultValue) field.value = field.defaultValue;
}

export function listen(send, catchUp) {
  // Leaving a field for a button is one gesture: if the field is refused, the button must not
  // go ahead with the old value.
  let refused = false;
  let pressing = false;
  let pause;
  let targetKey = {};

  function enter(field, step = 0) {
    const live = field.dataset.live === "";
    const held = field.getAttribute("aria-valuenow");
    const event = {
      type: "Typed",
      action: field.dataset.do,
      field: field.name,
      label: field.getAttribute("aria-label"),
      text: step ? held : field.value,
      low: number(field.getAttribute("aria-valuemin")),
      high: number(field.getAttribute("aria-valuemax")),
      amount: "amount" in field.dataset ? number(held) : null,
      limit: number(field.dataset.limit),
      step,
      live,
    };
    const drawn = send(event, (frame) => {
      refused = frame.refused && !live;
      // Refused words stay in their box to be mended; a number goes back to what is saved.
      if (frame.refused && event.limit) field.setAttribute("aria-invalid", "true");
      else unsent.delete(field);
    });
    if (!unsent.has(field)) showSaved(field);
    // What is typed next replaces the number, as it does on entering the field.
    if (held && field === document.activeElement) field.select();
    return drawn;
  }

  // Safari leaves the focus in a field when a button is tapped, so no change event comes.
  function flush(spared) {
    // A stepper counts on from what it shows, so it must show what another window wrote.
    catchUp();
    for (const field of [...unsent.keys()]) {
      if (!field.isConnected) unsent.delete(field);
      else if (field !== spared && !field.hasAttribute("aria-invalid")) enter(field);
    }
  }

  const flushInTurn = () => unsent.size && inTurn(flush);
  // This can run late, when the next field is half typed.
  const flushLeft = (left) => unsent.size && inTurn(() => flush(document.activeElement !== left && document.activeElement));

  function act(control, attribute, action) {
    const { step } = control.dataset;
    if (step) {
      const field = control.parentElement.querySelector("input");
      const label = field.getAttribute("aria-label");
      // It counts on from what it shows, and news has waited for the finger to lift.
      showNews();
      return field.isConnected && field.getAttribute("aria-label") === label ? enter(field, Number(step)) : null;
    }
    return send({ type: "Tapped", action: (control.isConnected && control.dataset[attribute]) || action });
  }

  function prepare(control, { attribute = "do", then } = {}) {
    const action = control.dataset[attribute];
    return () => {
      flush();
      const frame = refused ? null : act(control, attribute, action);
      refused = false;
      then?.(frame);
    };
  }

  const tap = (control, options) => inTurn(prepare(control, options));
  const tapAgain = (click, control) => control && prepare(control, { then: shieldAfter(click, control) })();

  async function pick(input) {
    for (const file of [...input.files]) {
      const event = await (file.type.startsWith("image/") ? readPicture : readFile)(file, Number(input.dataset.limit));
      inTurn(() => send(event));
    }
    input.value = "";
  }

  function shortcut({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
    // On a Cyrillic or Greek layout, a key stands for the Latin letter in its place.
    const letter = (/^(?!\p{Script=Latin})\p{L}$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();
    const name = NAMED_KEYS[key] ?? (/^[a-z0-9]$/.test(letter) && letter);
    if (altKey || !name) return null;
    if (!ctrlKey && !metaKey) return shown.shortcuts && `[aria-keyshortcuts="${name}"]`;
    return { z: shiftKey ? "#redo button" : "#undo button", y: "#redo button" }[letter];
  }

  const on = (type, handler) => document.addEventListener(type, handler);
  on("pointerdown", ({ target }) => {
    refused = false;
    askForTurn();
    // An iPhone has a minus only on its full keyboard.
    if (target.matches("[data-amount]") && device().iphone) target.inputMode = "text";
  });
  on("click", (event) => {
    const { target } = event;
    const control = target.closest("#app button:is([data-do], [data-step])");
    const first = firstHalf(event);
    // Judged in turn, since only then is it known what the first half did.
    if (first) inTurn(() => tapAgain(event, repeated(first, control)));
    else if (control) tap(control, { then: shieldAfter(event, control) });
    else if (target.matches("textarea[readonly]")) target.select();
  });
  on("input", (event) => {
    const { target, inputType } = event;
    if (!target.matches(FIELDS)) return;
    unsent.set(target, target.getAttribute("aria-label"));
    target.removeAttribute("aria-invalid");
    askForTurn();
    const { live } = target.dataset;
    clearTimeout(pause);
    // A phone's keyboard pastes line by line, and each line would redraw the whole preview.
    if (live === "" && target.matches("textarea")) pause = setTimeout(flushInTurn, PAUSE_MS);
    else if (live === "" || (live === "paste" && inputType === "insertFromPaste")) flushInTurn();
    afterInput(target, event);
  });
  on("change", ({ target }) => {
    if (target.type === "file") pick(target);
    // A redraw that removes a focused field makes it report a change; wait until it is over.
    else if (unsent.has(target) && !pressing) queueMicrotask(() => flushLeft(target));
  });
  // A press takes the focus from a field. A redraw then could move the button before its click.
  on("mousedown", () => (pressing = true));
  for (const end of ["mouseup", "dragend", "contextmenu", "focusin"]) {
    on(end, ({ target }) => {
      if (end === "focusin" && !target.matches(FIELDS)) return;
      if (pressing) setTimeout(flushLeft);
      pressing = false;
    });
  }
  on("focusin", ({ target }) => target.matches(NUMBERS) && target.select());
  // A click would put a caret beside the number, and a typed 3 make 30 of 0.
  on("mousedown", (event) => {
    const { target, button } = event;
    if (button || !target.matches(NUMBERS) || unsent.has(target)) return;
    event.preventDefault();
    target.focus();
    target.select();
  });
  on("keydown", (event) => {
    const { target } = event;
    refused = false;
    // A held Enter would go on to press whatever takes the button's place.
    if (event.repeat && event.key === "Enter" && !target.matches("textarea, [data-step], [data-repeats]")) {
      event.preventDefault();
    } else if (target.matches(`.stepper ${NUMBERS}`) && event.key in ARROWS) {
      event.preventDefault();
      tap(target.parentElement.querySelector(ARROWS[event.key]));
    }
    afterKey(event);
    if (event.defaultPrevented) return;
    if (target.matches("input, textarea, select")) {
      const form = event.key === "Enter" && !event.isComposing && target.matches("input") && target.closest("[data-submit]");
      // So that the letter keys work again.
      if (event.key === "Escape" && !event.isComposing) target.blur();
      if (form) tap(form, { attribute: "submit" });
      return;
    }
    const selector = !event.repeat && shortcut(event);
    if (!selector) return;
    const keyed = document.querySelector(selector);
    if (keyed) event.preventDefault();
    // The screen that a target's digit opens has digits of its own, which record a result.
    if (event.key === targetKey.key && event.timeStamp - targetKey.timeStamp < SECOND_PRESS_MS) return;
    targetKey = keyed?.matches(".person, .ns-foes *") ? event : {};
    // Keys may queue while another window has the turn, and each is for the screen before it.
    inTurn(() => {
      const control = document.querySelector(selector);
      if (control) prepare(control)();
    });
  });
  // A phone gives no other warning before it discards a page.
  on("visibilitychange", () => document.hidden && flush());
  addEventListener("pagehide", () => flush());
  watchAddress(flushInTurn, (event, beforePaint) => inTurn(() => send(event, beforePaint)));
}
