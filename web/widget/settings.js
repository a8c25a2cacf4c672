// The element's attributes. Links and snippets store them, so their meaning must never change.
import { languageOf } from '../words/language.js';

export const SETTINGS = ['hp', 'view', 'step', 'moves', 'lang', 'theme', 'spoiler'];
export const DEFAULT_HP = '12 10 4';
export const VIEW_NAMES = /** @type {const} */ (['plan', 'play', 'greedy', 'dp', 'bfs', 'why']);

/** More picks than anyone taps, and few enough to replay on any army. */
const MAX_MOVES = 3000;

/**
 * @typedef {typeof VIEW_NAMES[number]} ViewName
 * @typedef {Record<string, string | number | null>} Changes attribute values; null removes one
 */

/**
 * The nearest `lang`, looking out through any shadow roots.
 * @param {Element} element
 * @returns {string | null | undefined}
 */
function declaredLanguage(element) {
  const root = element.getRootNode();
  const nearest = element.closest('[lang]:not([lang=""])');
  return (
    nearest?.getAttribute('lang') ??
    (root instanceof ShadowRoot ? declaredLanguage(root.host) : null)
  );
}

/**
 * Every setting but `hp`. A value that means nothing gives the default.
 * @param {Element} element
 */
export function readSettings(element) {
  /** @param {string} name */
  const text = (name) => element.getAttribute(name)?.trim().toLowerCase();
  const theme = text('theme');
  const step = text('step') ?? '';
  return {
    view: VIEW_NAMES.find((name) => name === text('view')) ?? 'plan',
    step: /^\d+$/.test(step) ? Number(step) : undefined,
    moves: (text('moves')?.match(/\d+/g) ?? []).slice(0, MAX_MOVES).map(Number),
    language: languageOf(declaredLanguage(element)) ?? languageOf(navigator.language) ?? 'en',
    theme: theme === 'light' || theme === 'dark' ? theme : 'auto',
    spoiler: ![undefined, 'false', '0'].includes(text('spoiler')),
  };
}
