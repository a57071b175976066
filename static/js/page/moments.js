// When to do what a tap should not wait for.

// A hidden page paints nothing.
export function afterPaint(action) {
  if (document.hidden) action();
  else requestAnimationFrame(() => setTimeout(action));
}
