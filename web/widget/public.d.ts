/** `<mutalisk-solver>`. Its settings are attributes: docs/element.md. */
export class MutaliskSolver extends HTMLElement {
  /** The fewest attacks, or null while the input is not an army. */
  get attacks(): number | null;
}

/** The `detail` of the element's `change` event. */
export interface ChangeDetail {
  readonly hp: number[] | null;
  readonly attacks: number | null;
}

declare global {
  interface HTMLElementTagNameMap {
    'mutalisk-solver': MutaliskSolver;
  }
}
