// Runs a step as the frame after next begins, so that it holds up neither the painting of the next
// one nor its way to the screen. That is still before a script has seen two frames and calls the page still.
export const afterPaint = (step) => requestAnimationFrame(() => requestAnimationFrame(step));
