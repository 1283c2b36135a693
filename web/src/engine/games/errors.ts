import type { Reason } from "../../api/types";

/** A move that the rules refuse. The match stays as it was. */
export class IllegalMove extends Error {
  constructor(readonly reason: Reason) {
    super(reason.message);
  }
}

/** A game, option, deck or seat that does not exist. */
export class BadOption extends Error {}

export function illegal(code: string, message: string, data: Reason["data"] = {}): IllegalMove {
  return new IllegalMove({ code, message, data });
}

/** Shows someone's input in a message. */
export function quote(value: unknown): string {
  const text = typeof value === "string" ? `'${value}'` : String(value);
  return text.length <= 40 ? text : `${text.slice(0, 39)}…`;
}
