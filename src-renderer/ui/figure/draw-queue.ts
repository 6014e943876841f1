/** After this much drawing, the other charts wait for the window to answer its user. */
const BUDGET_MS = 12;

const waiting = new Set<() => void>();
let spentMs = 0;
let isPauseDue = false;

/** Draws at once if there is time, so that a dragged chart keeps up with the pointer. */
export function drawSoon(draw: () => void): void {
  waiting.add(draw);
  drawSome();
}

function drawSome() {
  if (!isPauseDue && waiting.size > 0) {
    isPauseDue = true;
    setTimeout(() => {
      [spentMs, isPauseDue] = [0, false];
      drawSome();
    });
  }
  for (const draw of waiting) {
    if (spentMs > BUDGET_MS) return;
    waiting.delete(draw);
    const start = performance.now();
    draw();
    spentMs += performance.now() - start;
  }
}
