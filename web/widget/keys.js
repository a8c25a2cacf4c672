// Shortcuts, and keeping keys from hosts that turn pages or open search on them.

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === 'Tab' || event.key === 'Escape') return;
  event.stopPropagation();

  const target = /** @type {Element} */ (event.target);
  if (event.type !== 'keydown' || event.defaultPrevented) return;
  if (target.matches('input, select, textarea')) return;
  // The physical key, so that letters work while the keyboard types Hangul.
  const key = /^Key[A-Z]$/.test(event.code) ? event.code.slice(3) : event.key;
  const root = /** @type {ShadowRoot} */ (event.currentTarget);
  const button = root.querySelector(`[aria-keyshortcuts~="${CSS.escape(key)}"]`);
  if (!button) return;
  event.preventDefault();
  /** @type {HTMLElement} */ (button).click();
}

/**
 * Makes each `aria-keyshortcuts` key press its button.
 * @param {ShadowRoot} root
 */
export function handleKeys(root) {
  for (const type of ['keydown', 'keypress', 'keyup']) {
    root.addEventListener(type, /** @type {EventListener} */ (onKey));
  }
}
