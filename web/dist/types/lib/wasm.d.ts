export type Army = import('./validate.js').Army;
export type Exports = Record<string, (...args: number[]) => number>;
/** The bytes are kept as hex, which gzips a sixth smaller than base64 does. */
export declare function wasmBytes(): Uint8Array<ArrayBuffer>;
/** The exports, compiled on first use so that importing cannot fail. */
export declare const wasm: () => Exports;
/** @param {Army} hp */
export declare const armyAttacks: (hp: Army) => number;
/** @param {Army} hp */
export declare function armyPlan(hp: Army): {
    targets: number[];
    times: number;
}[];
/**
 * The army after some attacks of its plan, and the next attack's targets.
 * @param {Army} hp
 * @param {number} attacks
 */
export declare function followPlan(hp: Army, attacks: number): {
    hp: Int32Array<ArrayBuffer>;
    targets: number[];
};
/**
 * The army after at most `limit` greedy attacks, how many were made, and the next one's targets.
 * @param {Army} hp
 * @param {number} limit
 */
export declare function playGreedy(hp: Army, limit: number): {
    hp: Int32Array<ArrayBuffer>;
    targets: number[];
    attacks: number;
};
/**
 * Greedy's first wasted attack, and the army just before it; null if the first `limit` waste none.
 * @param {Army} hp
 * @param {number} limit
 */
export declare function greedyMistake(hp: Army, limit: number): {
    attack: number;
    hp: Int32Array<ArrayBuffer>;
} | null;
/**
 * C's MutaliskProof, or null for an army that needs no attack.
 * @param {Army} hp
 */
export declare function rawProof(hp: Army): {
    attacks: number;
    prices: number[];
    price: {
        needed: number;
        available: number;
    };
    kind: number;
    reason: {
        needed: number;
        available: number;
    };
    largest: number[];
} | null;
/**
 * The cheapest nines, threes and ones that destroy one SCV, or null if `attacks` hits cannot.
 * @param {number} hp
 * @param {{ attacks: number, prices: number[] }} proof
 */
export declare function cheapestKill(hp: number, { attacks, prices }: {
    attacks: number;
    prices: number[];
}): {
    hits: number[];
    cost: number;
} | null;
/** @param {[number, number, number]} triple */
export declare function search(triple: [number, number, number]): {
    attacks: number;
    layers: {
        fresh: number;
        repeated: number;
        states: Uint8Array<ArrayBuffer>;
    }[];
    path: number[][];
};
