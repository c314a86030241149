/** Safari limits how often the history may change. */
const SETTLE_MS = 200;

/** After a reload, the browser goes back to the reader's place before the widgets have their height. */
export function keepPlace(widgetsStarted: () => Promise<unknown>): void {
  const place: unknown = history.state?.scrollY;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const remember = () => {
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState({ ...history.state, scrollY }, ""), SETTLE_MS);
  };
  addEventListener("load", async () => {
    // Each widget says why it could not start.
    await widgetsStarted().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve));
    if (typeof place === "number") scrollTo({ top: place, behavior: "instant" });
    addEventListener("scroll", remember);
  });
}
