import { launchChromium } from "../chromium.js";
import { fromRoot } from "../run.js";

const PILES = 100;
const EDITS = 200;

/**
 * Runs in the page. Each edit replaces every pile at the start of a frame, and is timed until the task
 * after that frame, by when the browser has solved, rendered, laid out and painted.
 * @param {{ piles: number, edits: number }} size
 */
async function timeEdits({ piles, edits }) {
  const game = document.body.appendChild(document.createElement("nim-game"));
  game.setAttribute("game", "nim-k");
  await new Promise((resolve) => game.addEventListener("nim-change", resolve));
  await game.updateComplete;
  const input = /** @type {HTMLInputElement} */ (game.renderRoot.querySelector("[name=piles]"));
  const times = [];
  for (let edit = 0; edit < edits; edit++) {
    const sizes = Array.from({ length: piles }, (_, pile) => ((pile + edit) * 37 + pile * pile) % 64);
    // At the pace of fast typing, so that drawing the last edit does not compete for the processor.
    await new Promise((resolve) => setTimeout(resolve, 100));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    input.value = sizes.join(" ");
    input.dispatchEvent(new Event("input"));
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    times.push(performance.now() - start);
    const shown = game.renderRoot.querySelector("[part=sums] td:last-child")?.textContent;
    if (Number(shown) !== sizes.filter((size) => size % 2).length) throw new Error("The table is stale.");
  }
  return times;
}

/** Times an edit to 100 piles in the built widget, from the keystroke to the painted frame. */
export async function benchWidget() {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 760, height: 900 } });
    await page.addScriptTag({ path: fromRoot("dist/nim-game.js") });
    const times = (await page.evaluate(timeEdits, { piles: PILES, edits: EDITS })).sort((a, b) => a - b);
    const within = (/** @type {number} */ share) => times[Math.ceil(share * EDITS) - 1] ?? Number.NaN;
    return { medianMs: within(0.5), slowMs: within(0.95), worstMs: within(1) };
  } finally {
    await browser.close();
  }
}
