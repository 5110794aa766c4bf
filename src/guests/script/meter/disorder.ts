// How far a list was from being in order, which decides how long an insertion sort takes.

/** Of a longer list, only this many elements are followed. */
const MOST_FOLLOWED = 256;

/** Evenly spaced elements of a list that is about to be sorted. */
export function beforeSort(list: unknown): unknown[] {
  const followed: unknown[] = [];
  const { length = 0 } = Array.isArray(list) || ArrayBuffer.isView(list) ? (list as unknown[]) : [];
  const gap = Math.ceil(length / MOST_FOLLOWED);
  for (let at = 0; at < length; at += gap) followed.push((list as unknown[])[at]);
  return followed;
}

/** The pairs of elements that were the wrong way round. The sorted list gives the order, so no comparison is called again. */
export function pairsOutOfOrder(followed: unknown[], sorted: unknown[]): number {
  const places = new Map<unknown, number>();
  for (const element of followed) places.set(element, 0);
  for (let at = 0; at < sorted.length; at++) if (places.has(sorted[at])) places.set(sorted[at], at);
  const ranks = followed.map((element) => places.get(element) as number);
  let pairs = 0;
  for (let next = 1; next < ranks.length; next++) {
    const rank = ranks[next];
    let at = next;
    for (; at > 0 && ranks[at - 1] > rank; at--) ranks[at] = ranks[at - 1];
    ranks[at] = rank;
    pairs += next - at;
  }
  return pairs && pairs * (sorted.length / ranks.length) ** 2;
}
