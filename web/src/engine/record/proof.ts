/** The proof of a fair deal, version 1 of docs/fair-deals.md. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { Shuffler } from "../games/shuffle";

export const VERSION = 1;

export interface Proof {
  version: number;
  /** Both in hexadecimal. */
  commitment: string;
  secret: string;
  /** Each seat's own randomness; empty where it gave none. */
  entropy: readonly string[];
}

export function commit(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

export function mix(secret: string, entropy: readonly string[]): Shuffler {
  const hashes = entropy.map((text) => sha256(utf8ToBytes(text)));
  const message = concatBytes(utf8ToBytes("hayya/1"), ...hashes);
  return new Shuffler(hmac(sha256, hexToBytes(secret), message));
}
