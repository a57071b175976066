// Changes the page from one frame's markup to the next. The two are compared as text, so what is
// unchanged is neither parsed nor looked at. Where only values and words differ they are set in
// place, and Idiomorph gets the smallest element that holds every change of structure.
import { Idiomorph } from "idiomorph";
import { attributesOf, idOf, inside, outline, unescaped } from "./outline.js";

// Fields whose text the app has not accepted yet, each with the label it had when typed in.
export const unsent = new Map();

// Their markup does not say all that they show.
const OPAQUE = /^<(?:textarea|select|pre)[ >]| data-qr="/;
const SCREEN = ["main", "dock"];

const parser = document.createElement("template");
// The outline of what the page holds, unless it may hold something else.
let held = null;

// Another screen (`arrives`) has nothing worth keeping, and building it is quicker than morphing.
export function morph(html, arrives) {
  const app = document.querySelector("#app");
  const fresh = outline(html);
  const comparable = held && !unsent.size;
  const left = comparable ? update(app.firstChild, held, fresh, arrives) : { node: app, html };
  if (left) reshape(left, arrives);
  held = unsent.size ? null : fresh;
}

// Returns the element whose children are left to be reshaped, with their markup.
function update(node, old, fresh, arrives) {
  if (!fresh.children) return void (node.data = unescaped(fresh.html));
  // New dice must be new elements, or they would not tumble.
  const rethrown = old.start !== fresh.start && setAttributes(node, old, fresh).includes("data-throw");
  if (rethrown || (arrives && SCREEN.includes(node.id))) return void (node.innerHTML = inside(fresh));
  if (!old.children.length && !fresh.children.length) return;

  const changes = changedChildren(node, old, fresh, arrives);
  if (!changes && keepsNothing(node, old, fresh)) return void (node.innerHTML = inside(fresh));
  const left = changes?.map((change) => update(...change, arrives)).filter(Boolean);
  return left?.length <= 1 ? left[0] : { node, html: inside(fresh) };
}

// Each changed child with its old and new part, or nothing unless the children pair off.
function changedChildren(node, old, fresh, arrives) {
  const changes = [];
  if (old.children.length !== fresh.children.length) return;
  if (node.childNodes.length !== old.children.length) return; // the browser read it otherwise
  for (let place = 0; place < fresh.children.length; place++) {
    const before = old.children[place];
    const after = fresh.children[place];
    if (before.html === after.html && !(arrives && after.name === "main")) continue;
    const child = node.childNodes[place];
    const alike = before.name === after.name && idOf(before) === idOf(after);
    if (!alike || (child.localName ?? child.nodeName) !== after.name) return;
    if (after.start && (OPAQUE.test(before.start) || OPAQUE.test(after.start))) return;
    changes.push([child, before, after]);
  }
  return changes;
}

// Whether no focus, scrolling or animation is lost with its children. A button that is held down
// would lose its click.
function keepsNothing(node, old, fresh) {
  if (!old.children.length || !fresh.children.length || node instanceof SVGElement) return true;
  return node.closest("button:not(:active)") && !node.closest(".tray");
}

// Returns the names of those that it changed.
function setAttributes(element, old, fresh) {
  const [before, after] = [attributesOf(old), attributesOf(fresh)];
  const changed = [];
  after.forEach((value, name) => {
    if (before.get(name) === value) return;
    element.setAttribute(name, unescaped(value));
    changed.push(name);
  });
  before.forEach((_value, name) => after.has(name) || element.removeAttribute(name));
  if (fresh.name === "input" && element.value !== element.defaultValue) element.value = element.defaultValue;
  return changed;
}

function reshape({ node, html }, arrives) {
  // Given a string, Idiomorph would make a whole new document to parse it in.
  parser.innerHTML = html;
  Idiomorph.morph(node, parser.content, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed(old, fresh) {
        if (unsent.has(old) && unsent.get(old) !== fresh.getAttribute("aria-label")) unsent.delete(old);
        if (arrives && old.id === "main") old.replaceChildren();
        if (old.isEqualNode(fresh)) return false;
        // A code's picture is the page's own work, and a camera may be halfway through reading it.
        if (old.dataset?.qr && old.cloneNode().isEqualNode(fresh)) return false;
        if (old.getAttribute?.("data-throw") !== fresh.getAttribute?.("data-throw")) old.replaceChildren();
        return true;
      },
      beforeAttributeUpdated: (name, field) => !(unsent.has(field) && ["value", "aria-invalid"].includes(name)),
    },
  });
}
