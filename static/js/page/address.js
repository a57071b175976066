// Keeps the address and the title at the screen that is shown. Either change wakes the browser's
// own process, so both wait until the tap has been painted.

// The frame that they have yet to follow, and whether it is a new step for the back button.
let due = null;

export function showAddress({ hash, title, pushes }) {
  if (pushes) settle(); // the step that is being left keeps its last state
  const waiting = due;
  due = { hash, title, pushes: pushes || waiting?.pushes };
  if (document.hidden) settle();
  else if (!waiting) requestAnimationFrame(() => setTimeout(settle));
}

function settle() {
  if (!due) return;
  const { hash, title, pushes } = due;
  try {
    if (location.hash !== hash) history[pushes ? "pushState" : "replaceState"](null, "", hash);
    due = null;
  } catch {
    // Safari allows a hundred of these in half a minute, and a stepper can be tapped faster.
    setTimeout(settle, 1000);
  }
  if (document.title !== title) document.title = title;
}

// After the back button, what was due belongs to another step.
addEventListener("popstate", () => (due = null));
addEventListener("pagehide", settle);
addEventListener("visibilitychange", settle, true);
