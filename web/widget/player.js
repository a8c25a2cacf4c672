const STEP_MS = 1100;

/**
 * Plays a view by pressing its own Next button until that has no more to give.
 * @param {ShadowRoot} root
 * @param {(changes: import('./settings.js').Changes) => void} set changes attributes, and pauses
 */
export function createPlayer(root, set) {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  let advancing = false;
  const next = () =>
    /** @type {HTMLElement | null} */ (root.querySelector('.next:not([aria-disabled="true"])'));

  function pause() {
    if (advancing) return;
    clearInterval(timer);
    timer = undefined;
  }

  function advance() {
    advancing = true;
    next()?.click();
    advancing = false;
    if (!next()) set({});
  }

  function toggle() {
    if (timer !== undefined) return pause();
    if (!next()) set({ step: 0 });
    timer = setInterval(advance, STEP_MS);
  }

  return { pause, toggle, isPlaying: () => timer !== undefined };
}
