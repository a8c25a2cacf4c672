// What an author pastes. Posts store these: see docs/embedding.md before any change.
import { linkTo } from './url.js';

/** @typedef {import('./url.js').Settings} Settings */

/**
 * Braces too, which Liquid and MDX would read as code.
 * @param {string} text
 */
const escaped = (text) =>
  text.replace(/[&<>"'{}\n\r]/g, (char) => `&#${char.charCodeAt(0)};`).replaceAll('&#38;', '&amp;');

/**
 * The page's address, from what a person would type.
 * @param {string} address
 * @returns {string | null} null unless it is a web address
 */
export function pageAddress(address) {
  const typed = address.trim();
  const whole = /^[a-z][a-z+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`;
  if (!/^https?:\/\/[^\s/]\S*$/i.test(whole)) return null;
  try {
    const { origin, pathname } = new URL(whole);
    const page = pathname.replace(/\/embed\.html$/, '/');
    return origin + (/(\/|\.html)$/.test(page) ? page : `${page}/`);
  } catch {
    return null;
  }
}

/**
 * Tall enough for the widget on a phone, where the fields and tiles of a larger army wrap.
 * @param {number[]} hp
 */
function frameHeight(hp) {
  const perRow = hp.some((value) => value > 9999) ? 2 : 5;
  return hp.length <= 3 ? 430 : 380 + 120 * Math.ceil(Math.min(hp.length, 20) / perRow);
}

/**
 * @param {string} page
 * @param {Settings} settings
 * @param {number[]} hp
 * @param {string} title
 */
export function snippetsFor(page, settings, hp, title) {
  const folder = new URL('.', page).href;
  const link = linkTo(page, settings);
  const frame = linkTo(`${folder}embed.html`, settings);
  if (!link || !frame) return null;
  const attributes = Object.entries(settings).map(
    ([name, value]) => ` ${name}="${escaped(value)}"`,
  );
  return {
    link,
    frame,
    iframe: `<iframe src="${escaped(frame)}" title="${title}" width="100%" height="${frameHeight(hp)}" frameborder="0" loading="lazy"></iframe>`,
    script: `<script src="${escaped(folder)}dist/embed.js" defer></script>
<mutalisk-solver${attributes.join('')}>
  <a href="${escaped(link)}">${title}</a>
</mutalisk-solver>`,
  };
}
