/** The procedure of docs/fair-deals.md, version 1. Plain HTTP has no `crypto.subtle`. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Cards } from "../games/dealing";

export function commit(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

export function deriveKey(secret: string, entropy: readonly string[]): Uint8Array {
  const hashes = entropy.map((text) => sha256(utf8ToBytes(text)));
  return hmac(sha256, hexToBytes(secret), concatBytes(utf8ToBytes("hayya/1"), ...hashes));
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

export function firstDealer(key: Uint8Array, seats: number): number {
  return randomBelow(words(key, "dealer"), seats);
}

/** Shuffled from `cards` or, given `tricks`, gathered from them and cut. */
export function deck(key: Uint8Array, number: number, cards: Cards, tricks: readonly Cards[]) {
  const source = words(key, `deck:${number}`);
  if (tricks.length === 0) return shuffled(source, cards);
  const mixed = tricks.map((trick) => shuffled(source, trick));
  const gathered = shuffled(source, mixed).flat();
  const cut = 1 + randomBelow(source, gathered.length - 1);
  return [...gathered.slice(cut), ...gathered.slice(0, cut)];
}
