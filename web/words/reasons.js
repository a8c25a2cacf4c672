// Why one attack fewer fails, in plain words.
import { counted, grouped } from './language.js';

/**
 * @typedef {import('../lib/proof.js').Argument} Argument
 * @typedef {object} Facts
 * @property {string} k the attacks that are too few
 * @property {string} attacks the same with its English noun
 * @property {string} needed
 * @property {string} available
 * @property {number[]} scvs numbered from 1
 * @property {number[]} prices
 * @typedef {Record<Argument['reason']['kind'], (facts: Facts) => string>} Reasons
 */

/** @type {Reasons} */
const en = {
  'too-big': (f) =>
    `SCV ${f.scvs[0]} has ${f.needed} HP. One SCV takes at most 9 per attack, so ${f.attacks} can deal it only ${f.available}.`,
  'total-damage': (f) =>
    `The SCVs have ${f.needed} HP in all. An attack deals at most 9 + 3 + 1 = 13, so ${f.attacks} can deal only ${f.available}.`,
  'two-largest': (f) =>
    `SCVs ${f.scvs.join(' and ')} have ${f.needed} HP together. Two SCVs take at most 9 + 3 = 12 per attack, so ${f.attacks} can deal them only ${f.available}.`,
  'hit-count': (f) =>
    `Even with the strongest hits, destroying every SCV takes ${f.needed} hits. An attack has three, so ${f.attacks} can land only ${f.available}.`,
  nines: (f) =>
    `In ${f.attacks}, threes alone are too weak: the SCVs need ${f.needed} nines between them. An attack has one nine, which makes only ${f.available}.`,
  parity: (f) =>
    `Every hit is odd: 9 = 1 + 8 and 3 = 1 + 2. The 1s deal an SCV at most ${f.k}, so the rest of its HP takes whole eights and twos. That comes to ${f.needed} in all, but ${f.attacks} can supply only ${f.available}.`,
  prices: (f) =>
    `Let a nine cost ${f.prices[0]}, a three ${f.prices[1]} and a one ${f.prices[2]}. The cheapest ways to destroy the SCVs cost ${f.needed} in all, but the hits of ${f.attacks} are worth only ${f.available}.`,
};

/** @type {Reasons} */
const ko = {
  'too-big': (f) =>
    `SCV ${f.scvs[0]}의 체력은 ${f.needed}입니다. SCV 하나는 공격 한 번에 최대 9를 받으므로, ${f.k}번으로는 ${f.available}까지만 깎을 수 있습니다.`,
  'total-damage': (f) =>
    `체력의 합은 ${f.needed}입니다. 공격 한 번의 데미지는 최대 9 + 3 + 1 = 13이므로, ${f.k}번으로는 ${f.available}까지만 깎을 수 있습니다.`,
  'two-largest': (f) =>
    `SCV ${f.scvs.join(', ')}의 체력 합은 ${f.needed}입니다. SCV 둘은 공격 한 번에 최대 9 + 3 = 12를 받으므로, ${f.k}번으로는 ${f.available}까지만 깎을 수 있습니다.`,
  'hit-count': (f) =>
    `가장 센 타격만 써도 모두 파괴하려면 ${f.needed}대를 때려야 합니다. 공격 한 번에 3대이므로, ${f.k}번으로는 ${f.available}대뿐입니다.`,
  nines: (f) =>
    `${f.k}번 안에 끝내려면 3 데미지만으로는 부족해서 9 데미지가 모두 ${f.needed}개 필요합니다. 9는 공격마다 하나이므로 ${f.available}개뿐입니다.`,
  parity: (f) =>
    `데미지를 9 = 1 + 8, 3 = 1 + 2로 나눠 봅시다. 1씩으로는 SCV마다 최대 ${f.k}만큼 깎으므로, 남은 체력은 8과 2 단위로 채워야 합니다. 모두 ${f.needed}만큼 필요한데, ${f.k}번으로는 ${f.available}뿐입니다.`,
  prices: (f) =>
    `데미지 9, 3, 1에 각각 ${f.prices.join('원, ')}원의 가격을 매겨 봅시다. SCV를 모두 가장 싸게 파괴해도 ${f.needed}원이 드는데, 공격 ${f.k}번은 ${f.available}원어치뿐입니다.`,
};

/**
 * @param {Argument} argument
 * @param {import('./language.js').Language} language
 */
export const explain = ({ attacks, prices, reason }, language) =>
  ({ en, ko })[language][reason.kind]({
    k: grouped(attacks),
    attacks: counted(attacks, 'attack'),
    needed: grouped(reason.needed),
    available: grouped(reason.available),
    scvs: reason.scvs.map((scv) => scv + 1),
    prices,
  });
