import { JUDGE_HP, JUDGE_SCVS } from '../../lib/limits.js';
import { fromValues } from '../entry.js';
import { button } from './controls.js';
import { notice } from './notice.js';

const EXAMPLE = [55, 60, 53];

/**
 * Limits a view to the judge's armies, and says so beyond them.
 * @param {import('../context.js').View} view
 * @returns {import('../context.js').View}
 */
export const judgeOnly = (view) => (context) => {
  const { hp, t, edit } = context;
  if (hp.length <= JUDGE_SCVS && Math.max(...hp) <= JUDGE_HP) return view(context);
  return notice(t.judgeOnly, [button(t.tryArmy(EXAMPLE), () => edit(fromValues(EXAMPLE)))]);
};
