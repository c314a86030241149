/** A little too tall, the widget shrinks. Any more, and the frame scrolls. */
const ZOOMS = [1, 0.96, 0.92, 0.88, 0.84, 0.8];
const MOST_AIR_PX = 24;

const redrawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** A frame cannot size itself, and its height was chosen with other fonts. So the widget fits itself to the frame. */
export function fitToFrame(widget: HTMLElement): void {
  if (window === parent) return;
  const page = document.documentElement;
  const spare = () => innerHeight - document.body.getBoundingClientRect().height;
  const setAir = (pixels: number) => widget.style.setProperty("--nimsum-air", `${pixels}px`);
  const setZoom = (zoom: number) => widget.style.setProperty("zoom", `${zoom}`);
  let latest = 0;

  async function fit() {
    const run = ++latest;
    // A scroll bar would narrow what is being measured.
    page.style.overflow = "hidden";
    setAir(0);
    for (const zoom of [...ZOOMS, 1]) {
      setZoom(zoom);
      await redrawn();
      if (run !== latest) return;
      if (spare() >= 0) break;
    }
    const room = spare();
    setAir(10);
    const filledByOne = (room - spare()) / 10;
    setAir(room > 1 && filledByOne ? Math.min(MOST_AIR_PX, (room - 1) / filledByOne) : 0);
    page.style.overflow = "";
  }

  // Only at rest: whatever the reader then opens scrolls, and moves nothing.
  widget.addEventListener("nim-change", fit, { once: true });
  addEventListener("resize", fit);
}
