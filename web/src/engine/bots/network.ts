/** The arithmetic of both games' networks. `python -m training.offline` writes their weights. */

import type { View } from "../../api/types";
import chkobba2 from "./weights/chkobba2.json?url";
import chkobba4 from "./weights/chkobba4.json?url";
import stovkahra from "./weights/stovkahra.json?url";

/** The units of every hidden layer. */
export const WIDTH = 32;

export type Weights = Record<"first" | "second" | "third" | "policy" | "outcomes", Float32Array>;

/** A layer's weights are whole multiples of `step`. An empty row is all zeros. */
type Stored = Record<string, { step: number; width: number; rows: number[][] }>;

export function weightsUrl(view: View): string {
  if (view.game === "stovkahra") return stovkahra;
  return view.rules.players === 2 ? chkobba2 : chkobba4;
}

export function readWeights(stored: Stored): Weights {
  const layers = Object.entries(stored).map(([name, { step, width, rows }]) => {
    const layer = new Float32Array(rows.length * width);
    for (const [at, row] of rows.entries()) layer.set(row, at * width);
    return [name, layer.map((weight) => weight * step)];
  });
  return Object.fromEntries(layers);
}

/** A layer's input: the rows of its weights that are active, each with a scale. */
export class SparseInput {
  private readonly starts = new Int32Array(64);
  private readonly scales = new Float64Array(64);
  private size = 0;

  add(row: number, scale = 1): void {
    this.starts[this.size] = row * WIDTH;
    this.scales[this.size++] = scale;
  }

  /** Sets the units to the ReLU of the scaled sum of the rows, and empties the input. */
  forward(weights: Float32Array, units: Float64Array): void {
    const { starts, scales, size } = this;
    // Four units at a time, so that their sums stay in registers.
    for (let unit = 0; unit < WIDTH; unit += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let feature = 0; feature < size; feature++) {
        const at = (starts[feature] as number) + unit;
        const scale = scales[feature] as number;
        a += scale * (weights[at] as number);
        b += scale * (weights[at + 1] as number);
        c += scale * (weights[at + 2] as number);
        d += scale * (weights[at + 3] as number);
      }
      units[unit] = relu(a);
      units[unit + 1] = relu(b);
      units[unit + 2] = relu(c);
      units[unit + 3] = relu(d);
    }
    this.size = 0;
  }
}

// Without a branch, which the processor could not predict.
const relu = (sum: number) => (sum + Math.abs(sum)) / 2;
