// Changes the page from one frame's markup to the next.
import { Idiomorph } from "idiomorph";

// Fields whose text the app has not accepted yet, each with the label it had when typed in.
export const unsent = new Map();

const parser = document.createElement("template");

// Another screen (`arrives`) has nothing worth keeping, and building it is quicker than morphing.
export function morph(html, arrives) {
  // Given a string, Idiomorph would make a whole new document to parse it in.
  parser.innerHTML = html;
  Idiomorph.morph(document.querySelector("#app"), parser.content, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed(old, fresh) {
        if (unsent.has(old) && unsent.get(old) !== fresh.getAttribute("aria-label")) unsent.delete(old);
        if (arrives && old.id === "main") old.replaceChildren();
        if (old.isEqualNode(fresh)) return false;
        // A code's picture is the page's own work, and a camera may be halfway through reading it.
        if (old.dataset?.qr && old.cloneNode().isEqualNode(fresh)) return false;
        // New dice must be new elements, or they would not tumble.
        if (old.getAttribute?.("data-throw") !== fresh.getAttribute?.("data-throw")) old.replaceChildren();
        return true;
      },
      beforeAttributeUpdated: (name, field) => !(unsent.has(field) && ["value", "aria-invalid"].includes(name)),
    },
  });
}
