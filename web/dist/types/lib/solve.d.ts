export type Army = import('./validate.js').Army;
export type Run = {
    /**
     * positions in the army, in hit order: 9, 3, 1
     */
    targets: number[];
    times: number;
};
export type Proof = import('./proof.js').Argument & {
    costs: (number | null)[];
};
export type Solution = {
    attacks: number;
    plan: Run[];
    proof: Proof | null;
};
/**
 * The fewest attacks that destroy an army, given as one list or as loose numbers.
 * @param {[hp: Army] | [first: number, ...rest: number[]]} args
 * @returns {number}
 */
export declare function minAttacks(...args: [hp: Army] | [first: number, ...rest: number[]]): number;
/**
 * The fewest attacks, a plan that takes so many, and the proof that one fewer fails.
 * @param {[hp: Army] | [first: number, ...rest: number[]]} args
 * @returns {Solution}
 */
export declare function solve(...args: [hp: Army] | [first: number, ...rest: number[]]): Solution;
