// One listener for each kind of event. What a control does is in its `data-do`, written by Python.
import { readFile } from "./files.js";
import { shown, unsent } from "./paint.js";

const FIELDS = "[data-do]:is(input, textarea, select)";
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

  function enter(field, step = 0) {
    const live = field.dataset.live === "";
    const event = {
      type: "Typed",
      action: field.dataset.do,
      field: field.name,
      label: field.getAttribute("aria-label"),
      text: field.value,
      low: number(field.min),
      high: number(field.max),
      limit: number(field.dataset.limit),
      step,
      live,
    };
    send(event, (frame) => {
      refused = frame.refused && !live;
      // Refused words stay in their box to be mended; a number goes back to what is saved.
      if (frame.refused && event.limit) field.setAttribute("aria-invalid", "true");
      else unsent.delete(field);
    });
    if (!unsent.has(field)) showSaved(field);
  }

  // Safari leaves the focus in a field when a button is tapped, so no change event comes.
  function flush() {
    // A stepper counts on from what it shows, so it must show what another window wrote.
    catchUp();
    for (const field of [...unsent.keys()]) {
      if (!field.isConnected) unsent.delete(field);
      else if (!field.hasAttribute("aria-invalid")) enter(field);
    }
  }

  function tap(control, attribute = "do") {
    const action = control.dataset[attribute];
    flush();
    if (refused) refused = false;
    else if (control.dataset.step) enter(control.parentElement.querySelector("input"), Number(control.dataset.step));
    else send({ type: "Tapped", action: (control.isConnected && control.dataset[attribute]) || action });
    refused = false;
  }

  async function pick(input) {
    const [file] = input.files;
    if (!file) return;
    const event = await readFile(file, Number(input.dataset.limit));
    input.value = "";
    send(event);
  }

  function shortcut({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
    // On a Cyrillic or Greek layout, a key stands for the Latin letter in its place.
    const letter = (/^(?!\p{Script=Latin})\p{L}$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();
    if (altKey || !/^[a-z1-9]$/.test(letter)) return null;
    if (!ctrlKey && !metaKey) return shown.shortcuts && `[aria-keyshortcuts="${letter}"]`;
    return { z: shiftKey ? "#redo button" : "#undo button", y: "#redo button" }[letter];
  }

  const on = (type, handler) => document.addEventListener(type, handler);
  on("pointerdown", () => (refused = false));
  on("click", ({ target }) => {
    const control = target.closest("#app button:is([data-do], [data-step])");
    if (control) tap(control);
    else if (target.matches("textarea[readonly]")) target.select();
  });
  on("input", ({ target, inputType }) => {
    if (!target.matches(FIELDS)) return;
    unsent.set(target, target.getAttribute("aria-label"));
    target.removeAttribute("aria-invalid");
    const { live } = target.dataset;
    if (live === "" || (live === "paste" && inputType === "insertFromPaste")) enter(target);
  });
  on("change", ({ target }) => {
    if (target.type === "file") pick(target);
    // A redraw that removes a focused field makes it report a change; wait until it is over.
    else if (unsent.has(target)) queueMicrotask(flush);
  });
  on("focusin", ({ target }) => target.type === "number" && target.select());
  on("keydown", (event) => {
    const { target } = event;
    refused = false;
    if (target.matches("input, textarea, select")) {
      const form = event.key === "Enter" && !event.isComposing && target.matches("input") && target.closest("[data-submit]");
      if (form) tap(form, "submit");
      return;
    }
    const selector = !event.repeat && shortcut(event);
    const control = selector && document.querySelector(selector);
    if (!control) return;
    event.preventDefault();
    tap(control);
  });
  // A phone gives no other warning before it discards a page.
  on("visibilitychange", () => document.hidden && flush());
  addEventListener("pagehide", flush);
  addEventListener("hashchange", () => {
    const { hash } = location;
    flush();
    send({ type: "Visited", hash });
  });
}
