export type Army = import('./validate.js').Army;
export type Successor = {
    /**
     * to each of the three SCVs
     */
    damage: number[];
    /**
     * what is left, clamped at 0
     */
    hp: number[];
    /**
     * that cell of the table
     */
    attacks: number;
};
export type Layer = {
    /**
     * states first reached in this layer
     */
    fresh: number;
    /**
     * moves into this layer that met a visited state
     */
    repeated: number;
    /**
     * the fresh states, three HP values each, in the order found
     */
    states: Uint8Array;
};
/**
 * The army's cell in the bottom-up table, and the six cells that it comes from.
 * @param {[hp: Army] | [first: number, ...rest: number[]]} args
 * @returns {{ attacks: number, successors: Successor[] }}
 */
export declare function solveByTable(...args: [hp: Army] | [first: number, ...rest: number[]]): {
    attacks: number;
    successors: Successor[];
};
/**
 * The table's cells for one HP of the third SCV, indexed by the first SCV's HP, then the second's.
 * @param {number} third
 * @returns {number[][]}
 */
export declare function tableSlice(third: number): number[][];
/**
 * The breadth-first search: its layers, from the start to the goal, and the path that it finds.
 * @param {[hp: Army] | [first: number, ...rest: number[]]} args
 * @returns {{ attacks: number, layers: Layer[], path: number[][] }}
 */
export declare const solveBySearch: (...args: [hp: Army] | [first: number, ...rest: number[]]) => {
    attacks: number;
    layers: Layer[];
    path: number[][];
};
