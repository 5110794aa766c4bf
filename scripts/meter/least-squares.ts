// Finds the numbers that make a set of errors small, and above all the largest. It is the Gauss-Newton method.

export interface Sample {
  /** The indices of the numbers that its error depends on. */
  uses: number[];
  errorAt(numbers: number[]): number;
}

/** How much more a large error matters than its square says. The aim is that no routine is far out. */
const OUTLIER_WEIGHT = 300;
/** Past this, an error comes near the 1.5 times that is allowed, and its excess is weighed again. */
const TOLERATED = Math.log(1.44);
const EXCESS_WEIGHT = 3000;
/** For finding a slope. */
const NUDGE = 1e-5;
const LONGEST_STEP = 1;
const DAMPING = 0.05;

/** `pulls` says how much each number's distance from 0 matters, beside an error of the same size. */
export function minimise(samples: Sample[], pulls: number[], start: number[], steps: number): number[] {
  let numbers = start;
  for (let step = 0; step < steps; step++) {
    const curvatures = pulls.map((pull, row) => pulls.map((_, column) => (row === column ? pull + DAMPING : 0)));
    const gradient = pulls.map((pull, index) => pull * numbers[index]);
    for (const { uses, errorAt } of samples) {
      const error = errorAt(numbers);
      const slopes = uses.map((index) => (errorAt(numbers.with(index, numbers[index] + NUDGE)) - error) / NUDGE);
      const excess = Math.sign(error) * Math.max(Math.abs(error) - TOLERATED, 0);
      const lossSlope = error + OUTLIER_WEIGHT * error ** 3 + EXCESS_WEIGHT * excess;
      const lossCurvature = 1 + 3 * OUTLIER_WEIGHT * error ** 2 + (excess ? EXCESS_WEIGHT : 0);
      for (const [i, row] of uses.entries()) {
        gradient[row] += slopes[i] * lossSlope;
        for (const [j, column] of uses.entries()) curvatures[row][column] += slopes[i] * slopes[j] * lossCurvature;
      }
    }
    const moves = solve(curvatures, gradient);
    const scale = Math.min(1, LONGEST_STEP / Math.max(...moves.map(Math.abs)));
    numbers = numbers.map((number, index) => number - scale * moves[index]);
  }
  return numbers;
}

/** By Gauss-Jordan elimination. The matrix is positive definite, so no pivot is zero. */
function solve(matrix: number[][], sums: number[]): number[] {
  let rows = matrix.map((row, index) => [...row, sums[index]]);
  for (const pivot of sums.keys()) {
    const unit = rows[pivot].map((cell) => cell / rows[pivot][pivot]);
    rows = rows.map((row, index) => (index === pivot ? unit : row.map((cell, at) => cell - row[pivot] * unit[at])));
  }
  return rows.map((row) => row[sums.length]);
}
