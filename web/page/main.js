// index.html: keeps the URL, the page's look and its sections in step with the widget.
import { parseEither } from '../lib/parse.js';
import '../widget/index.js';
import { DEFAULT_HP, readSettings } from '../widget/settings.js';
import { showCalls } from './calls.js';
import { byId } from './dom.js';
import { showShare } from './share.js';
import { followUrl, linkTo, settingsOf } from './url.js';

/** Safari refuses more than about three URL changes a second. */
const SETTLE_MS = 350;

const widget = /** @type {import('../widget/index.js').MutaliskSolver} */ (byId('solver'));
const spoiler = /** @type {HTMLInputElement} */ (byId('spoiler'));

function showLook() {
  const settings = readSettings(widget);
  document.documentElement.lang = settings.language;
  document.documentElement.dataset.theme = settings.theme;
  spoiler.checked = settings.spoiler;
}

function showSections() {
  const { language, spoiler } = readSettings(widget);
  const settings = { hp: DEFAULT_HP, ...settingsOf(widget), lang: language };
  const hp = widget.attacks === null ? null : parseEither(settings.hp).hp;
  showShare(hp, settings);
  showCalls(hp, spoiler);
}

function saveInUrl() {
  const [page] = location.href.split(/[?#]/);
  history.replaceState(null, '', linkTo(page, settingsOf(widget)) ?? page);
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let settling;

function onChange() {
  showLook();
  // Large armies wait for a pause in the typing.
  const large = (widget.getAttribute('hp')?.length ?? 0) >= 1000;
  if (!large) showSections();
  clearTimeout(settling);
  settling = setTimeout(() => {
    if (large) showSections();
    saveInUrl();
  }, SETTLE_MS);
}

// The markup's language is for readers without scripts; the browser's now takes over.
document.documentElement.removeAttribute('lang');
followUrl(widget);
showLook();
showSections();
new MutationObserver(onChange).observe(widget, { attributes: true });

byId('language').addEventListener('click', () => {
  widget.lang = readSettings(widget).language === 'ko' ? 'en' : 'ko';
});
byId('theme').addEventListener('click', () => {
  const dark = widget.shadowRoot?.querySelector('.dark');
  widget.setAttribute('theme', dark ? 'light' : 'dark');
});
spoiler.addEventListener('change', () => {
  if (spoiler.checked) widget.setAttribute('spoiler', '');
  else widget.removeAttribute('spoiler');
});
byId('share').addEventListener('input', showSections);
