// Present mode. The style sheets do the work; this only sets a class and asks for the whole screen.

const page = document.documentElement;

export const isPresenting = () => page.classList.contains("lp-present");

/** @param {boolean} wanted */
export function present(wanted) {
  page.classList.toggle("lp-present", wanted);
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  // A frame may not be allowed the whole screen. Present mode then fills the frame.
  if (wanted) page.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
