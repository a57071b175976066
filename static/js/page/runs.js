// Moving on from field to field, in a `run` of kit/fields.py. Leaving a field sends it.

const CELLS = "[data-full]";

function moveOn(field, kinds) {
  const fields = [...field.closest("[data-run]").querySelectorAll(kinds)];
  const next = fields[fields.indexOf(field) + 1];
  if (!next) return field.blur();
  next.focus();
}

export function afterInput(field, { inputType = "" }) {
  if (!field.matches(CELLS) || !inputType.startsWith("insert") || !/^\d+$/.test(field.value)) return;
  const number = Number(field.value);
  // A number past the limit stays, so that its message is about the field in hand.
  const fits = number <= Number(field.getAttribute("aria-valuemax"));
  if (fits && (number === 0 || number * 10 > Number(field.dataset.full))) moveOn(field, CELLS);
}

export function afterKey(event) {
  const { target, key, isComposing } = event;
  if (isComposing || !target.matches("[data-run] input")) return;
  const isCell = target.matches(CELLS);
  if (key !== "Enter" && !(isCell && key === " ")) return;
  event.preventDefault();
  moveOn(target, isCell ? CELLS : "input, select, textarea");
}
