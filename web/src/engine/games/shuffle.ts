/** Where decks come from, as docs/fair-deals.md specifies. Plain HTTP has no `crypto.subtle`. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Cards } from "./cards";

/** The cards that wait to be dealt: to be shuffled, or, given `tricks`, gathered and cut. */
export interface Pack {
  cards: Cards;
  tricks: readonly Cards[];
}

export interface Source {
  /** The match's deck of this number (from 0), top card first. The same at every call. */
  deck(number: number, pack: Pack): Cards;
}

function* words(key: Uint8Array, label: string): Generator<number, never> {
  for (let block = 0; ; block++) {
    const bytes = hmac(sha256, key, utf8ToBytes(`${label}:${block}`));
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    for (let at = 0; at < bytes.length; at += 4) yield view.getUint32(at);
  }
}

type Words = Iterator<number, never>;

export function randomBelow(source: Words, bound: number): number {
  // Rejection sampling: values past the last multiple of the bound would favour small numbers.
  const limit = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const word = source.next().value;
    if (word < limit) return word % bound;
  }
}

function shuffled<T>(source: Words, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(source, last + 1);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}

/** Derives the first dealer and every deck from one secret key. */
export class Shuffler implements Source {
  constructor(readonly key: Uint8Array) {}

  dealer(players: number): number {
    return randomBelow(words(this.key, "dealer"), players);
  }

  deck(number: number, { cards, tricks }: Pack): Cards {
    const source = words(this.key, `deck:${number}`);
    if (tricks.length === 0) return shuffled(source, cards);
    const mixed = tricks.map((trick) => shuffled(source, trick));
    const gathered = shuffled(source, mixed).flat();
    const cut = 1 + randomBelow(source, gathered.length - 1);
    return [...gathered.slice(cut), ...gathered.slice(0, cut)];
  }
}

/** Given decks first, then another source. */
export function stacked(decks: readonly Cards[], then: Source): Source {
  return { deck: (number, pack) => decks[number] ?? then.deck(number, pack) };
}
