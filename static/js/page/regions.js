// Makes a frame whole again from Python's `Answer`: see session/wire.py.

const ICON = /><use href="#(i-[\w-]+)"><\/use>/g;
const icons = {};
let regions = [];

// A <use> makes the browser build and style a hidden copy of the symbol, which shapes in place do not.
const shapes = (_use, id) => (icons[id] ??= ` viewBox="0 0 24 24">${document.getElementById(id).innerHTML}`);

export function frameOf(answer) {
  regions = answer.regions.map((region) => (typeof region === "number" ? regions[region] : region.replace(ICON, shapes)));
  return Object.assign(answer.frame, { html: regions.join("</button>") });
}
