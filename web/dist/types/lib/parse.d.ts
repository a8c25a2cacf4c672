/** @param {string} text */
declare function read(text: string): {
    body: string;
    bracketed: boolean;
    tokens: string[];
    countFits: boolean;
};
export type Reading = ReturnType<typeof read>;
/**
 * Reads the judge's format: the count, then that many HP values. A list in brackets has no count.
 * @param {string} text
 * @returns {number[]}
 */
export declare function parseInput(text: string): number[];
/**
 * Reads HP values with no count.
 * @param {string} text
 */
export declare const parseList: (text: string) => number[];
/**
 * Reads one HP value.
 * @param {string} text
 * @param {number} index its position in the army, for the error
 */
export declare function parseValue(text: string, index: number): number;
/**
 * Reads either form. The first number is a count only if it has a line to itself; where it shares
 * the line and yet fits as a count, the result says so.
 * @param {string} text
 */
export declare function parseEither(text: string): {
    hp: number[];
    unsure: boolean;
};
export {};
