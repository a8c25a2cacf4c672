import army from './army.css';
import frame from './frame.css';
import views from './views.css';

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/**
 * One constructed sheet for each document: a host's `style-src` policy does not block those.
 * @param {ShadowRoot} root
 */
export function adoptStyles(root) {
  const page = root.ownerDocument;
  const sheet = sheets.get(page) ?? new (page.defaultView ?? window).CSSStyleSheet();
  if (!sheets.has(page)) sheet.replaceSync(frame + army + views);
  sheets.set(page, sheet);
  root.adoptedStyleSheets = [sheet];
}
