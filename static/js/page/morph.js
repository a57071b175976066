// Changes the page from one frame's markup to the next.
import { Idiomorph } from "idiomorph";

// Fields whose text the app has not accepted yet, each with the label it had when typed in.
export const unsent = new Map();

const parser = document.createElement("template");

// Another screen (`arrives`) has nothing worth keeping, and building it is quicker than morphing.
export function morph(html, arrives) {
  // Given a string, Idiomorph would make a whole new document to parse it in.
  parser.innerHTML = html;
  const app = document.querySelector("#app");
  // Nothing may be taken out once Idiomorph has begun: it counts on finding every id that it has noted.
  const body = document.createDocumentFragment();
  if (arrives) {
    app.querySelector("#main")?.replaceChildren();
    body.append(...parser.content.querySelector("#main").childNodes); // Idiomorph would copy them
  }
  // New dice must be new elements, or they would not tumble.
  const throws = [...parser.content.querySelectorAll("[data-throw]")].map(({ dataset }) => dataset.throw);
  for (const old of app.querySelectorAll("[data-throw]")) if (!throws.includes(old.dataset.throw)) old.replaceChildren();
  Idiomorph.morph(app, parser.content, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed(old, fresh) {
        if (unsent.has(old) && unsent.get(old) !== fresh.getAttribute("aria-label")) unsent.delete(old);
        // A code's picture is the page's own work, and a camera may be halfway through reading it.
        return !old.isEqualNode(fresh) && !(old.dataset?.qr && old.cloneNode().isEqualNode(fresh));
      },
      beforeAttributeUpdated(name, element, change) {
        // The app does not know which folds the user has opened.
        if (name === "open") return change !== "remove";
        return !(unsent.has(element) && ["value", "aria-invalid"].includes(name));
      },
    },
  });
  app.querySelector("#main").append(body);
}
