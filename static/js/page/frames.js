// Off the tap's own frame, and yet before a script has seen two frames and calls the page still.
export const afterPaint = (step) => requestAnimationFrame(() => requestAnimationFrame(step));
