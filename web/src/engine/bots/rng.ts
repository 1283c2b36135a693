/** A number from 0 up to 1. */
export type Random = () => number;

/** A Weyl sequence through MurmurHash3's finalizer. It is for searches, and never for decks. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** A standard normal number, by the Box-Muller transform. */
export function gauss(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** The choice with the highest value, with ties broken at random. */
export function bestOf<T>(choices: readonly T[], value: (choice: T) => number, random: Random): T {
  const values = choices.map(value);
  const best = choices.filter((_, at) => values[at] === Math.max(...values));
  return best[Math.floor(random() * best.length)] as T;
}
