// Numbers as they are typed, and as they are written to the file.

import { InputError, quote } from "retrocast/pack";

/** Without the dust that sums of decimals gather. Adding 0 turns -0 into 0. */
export const tidy = (value: number): number => Number(value.toFixed(6)) + 0;

/** For a place that was aimed at, whose further digits mean nothing. */
export const toThousandths = (value: number): number => Number(value.toFixed(3)) + 0;

/** One number, or a list of them. Brackets and commas pass, so JSON can be pasted. */
export function parseNumbers(text: string): number | number[] | undefined {
  const numbers = (text.match(/[^\s,[\]]+/g) ?? []).map((word) => {
    if (Number.isFinite(Number(word))) return Number(word);
    throw new InputError(`${quote(word)} is not a number`);
  });
  return numbers.length > 1 ? numbers : numbers[0];
}
