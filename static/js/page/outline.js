// Where each element and text of a frame begins and ends. The markup is our own (kit/markup.py):
// every element is closed, values are in double quotes, and `<` and `>` in text are escaped.

const PIECE = /<(\/?)([a-z][\w-]*)[^>]*>|[^<]+/g;
const ATTRIBUTE = / ([^ =>/]+)(?:="([^"]*)")?/g;
const ID = / id="([^"]*)"/;
const VOID = new Set(["input", "br", "hr", "img"]);

// A part has its `html`. An element's also has its `start` tag and its `children`.
export function outline(html) {
  const open = [{ children: [] }];
  for (let found; (found = PIECE.exec(html)); ) {
    const text = found[0];
    const name = found[2];
    if (found[1]) {
      const part = open.pop();
      part.html = html.slice(part.from, PIECE.lastIndex);
      continue;
    }
    const part = { name: name ?? "#text", html: text, start: name && text, children: name && [], from: found.index };
    open[open.length - 1].children.push(part);
    if (name && !VOID.has(name) && !text.endsWith("/>")) open.push(part);
  }
  return open[0].children[0];
}

export const idOf = ({ start }) => start?.match(ID)?.[1];
export const inside = ({ html, start }) => html.slice(start.length, html.lastIndexOf("<"));

// The values are as they are written, with their entities.
export function attributesOf({ start }) {
  const values = new Map();
  for (let found; (found = ATTRIBUTE.exec(start)); ) values.set(found[1], found[2] ?? "");
  return values;
}

const reader = document.createElement("textarea");
const letters = {};

function letterOf(entity) {
  if (!letters[entity]) {
    reader.innerHTML = entity;
    letters[entity] = reader.textContent;
  }
  return letters[entity];
}

export const unescaped = (text) => text.replaceAll("&quot;", '"').replace(/&#?\w+;/g, letterOf);
