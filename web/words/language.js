/** @typedef {'en' | 'ko'} Language */

/**
 * The language that a tag such as `ko-KR` names, if we speak it.
 * @param {string | null | undefined} tag
 * @returns {Language | undefined}
 */
export function languageOf(tag) {
  const primary = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return primary === 'ko' || primary === 'en' ? primary : undefined;
}

/**
 * A whole number with commas, as both languages write it.
 * @param {number} number
 */
export const grouped = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ',');

/**
 * An English count: "1 attack", "2 attacks".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
