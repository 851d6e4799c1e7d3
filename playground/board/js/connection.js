// What Streamlit's page says about its connection, its script, its widgets and the open tab.

const app = () => /** @type {HTMLElement} */ (document.querySelector("[data-test-connection-state]"));

export const isScriptRunning = () => app().dataset.testScriptState !== "notRunning";

export function isTabInSight() {
  const box = document.querySelector(".st-key-panel")?.getBoundingClientRect();
  return Boolean(box?.width && box.top < innerHeight);
}

/** @param {() => void} report called when a widget may be about to send its value, which Streamlit does from a timer */
export function watchWidgets(report) {
  for (const type of ["click", "change", "focusout"]) {
    addEventListener(type, ({ target }) => /** @type {Element} */ (target).closest?.(".lp-board") || report(), true);
  }
}

/** @param {(away: boolean) => void} report called when the server goes away, and when it is back */
export function watchConnection(report) {
  // Streamlit's dialog about the connection would lock the board, which works on and has its own notice.
  const dialogs = new MutationObserver(() => {
    /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=stDialog] [aria-label=Close]"))?.click();
  });
  new MutationObserver(() => {
    const away = app().dataset.testConnectionState !== "CONNECTED";
    if (away) dialogs.observe(document.body, { childList: true, subtree: true });
    else dialogs.disconnect();
    report(away);
  }).observe(app(), { attributeFilter: ["data-test-connection-state"] });
}
