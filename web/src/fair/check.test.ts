import { describe, expect, test } from "vitest";
import type { SeatInfo } from "../api/types";
import { randomBelow } from "../engine/games/shuffle";
import { check, type Verdict } from "./check";
import type { Receipt } from "./receipts";
// Written by the Python engine, each with the cards that it showed to seat 0.
import records from "./records.json";

type Name = keyof typeof records;

function match(name: Name) {
  const { record, hands } = structuredClone(records[name]);
  const { commitment, entropy } = record.proof;
  const seats = entropy.map((text) => ({ kind: text ? "person" : "bot" }) as SeatInfo);
  const table = { game: record.game, rules: record.rules, seat: 0, seats, commitment };
  const bots = entropy.flatMap((text, seat) => (text ? [] : [seat]));
  const receipt: Receipt = { commitment, entropy: "mine", bots, hands };
  return { record, table, receipt };
}

function failures({ outcome, steps }: Verdict) {
  const failed = steps.filter(({ passed }) => !passed).map(({ name }) => name);
  expect(outcome === "failed").toBe(failed.length > 0);
  return failed;
}

describe.each(Object.keys(records) as Name[])("%s", (name) => {
  test("passes against its receipt", () => {
    const { record, table, receipt } = match(name);
    const verdict = check(record, table, receipt);
    expect(verdict.outcome).toBe("checked");
    expect(verdict.steps.map((step) => step.name)).toContain("hands");
  });

  test("misses a player's entropy, except in duplicate", () => {
    const { record, table, receipt } = match(name);
    const kept = { ...receipt, entropy: "given at the table" };
    expect(failures(check(record, table, kept))).toEqual(["entropy"]);
    const { outcome, gap } = check(record, { ...table, tournament: { deal: 1 } }, kept);
    expect([outcome, gap]).toEqual(["consistent", "duplicate"]);
  });

  test("fails with two cards of any deck exchanged", () => {
    for (const number of records[name].record.decks.keys()) {
      const { record, table } = match(name);
      const deck = record.decks[number] ?? [];
      deck.push(...deck.splice(-2).reverse());
      expect(failures(check(record, table, undefined))).toEqual(["decks"]);
    }
  });

  test("fails with a deck too many, or all but the first left out", () => {
    const { record, table } = match(name);
    const [first] = record.decks;
    expect(
      failures(check({ ...record, decks: [...record.decks, first] }, table, undefined)),
    ).toEqual(["decks"]);
    // The record alone cannot reveal a missing deal that has no moves, but the saved hands do.
    expect(check({ ...record, decks: [first] }, table, match(name).receipt).outcome).toBe("failed");
  });

  test("fails for a hand that was another seat's", () => {
    const { record, table, receipt } = match(name);
    const verdict = check(record, { ...table, seat: 1 }, { ...receipt, entropy: "هيّا" });
    expect(failures(verdict)).toEqual(["hands"]);
  });
});

describe("a record", () => {
  const { record, table, receipt } = match("stovkahra series");
  const withProof = (changes: object) => ({ ...record, proof: { ...record.proof, ...changes } });

  test("that agrees with itself fails against another commitment, entropy or seating", () => {
    const against = (changes: object) => failures(check(record, table, { ...receipt, ...changes }));
    expect(against({ commitment: "0".repeat(64) })).toEqual(["kept"]);
    expect(against({ entropy: "what was really sent" })).toEqual(["entropy"]);
    expect(against({ bots: [1] })).toEqual(["bots"]);
  });

  test("fails with another secret, entropy or dealer", () => {
    const found = (tampered: object) => failures(check(tampered, table, undefined));
    expect(found(withProof({ secret: "0".repeat(64) }))).toContain("secret");
    expect(found(withProof({ entropy: ["mine", "other", "", ""] }))).toContain("decks");
    expect(found({ ...record, dealer: (record.dealer + 1) % 4 })).toEqual(["dealer"]);
  });

  test.each([
    null,
    { ...record, proof: undefined },
    { ...record, decks: [] },
    withProof({ version: 2 }),
    withProof({ secret: "no hex" }),
    withProof({ entropy: ["mine"] }),
  ])("without a readable proof fails (%#)", (broken) => {
    expect(failures(check(broken, table, receipt))).toEqual(["proof"]);
  });

  test("is only consistent without a usable receipt", () => {
    const verdicts = [
      check(record, { ...table, seat: null }, undefined),
      check(record, table, undefined),
      check(record, table, { ...receipt, blind: true }),
    ];
    expect(verdicts.map(({ outcome }) => outcome)).toEqual(Array(3).fill("consistent"));
    expect(verdicts.map(({ gap }) => gap)).toEqual(["watched", "unkept", "blind"]);
  });

  test("may hold the entropy of a person whom a computer player replaced", () => {
    const seats = table.seats.map((seat, at) => (at ? { ...seat, kind: "bot" as const } : seat));
    const seen = check(record, { ...table, seats }, receipt);
    const missed = check(record, { ...table, seats }, { ...receipt, bots: undefined });
    expect([seen.outcome, seen.unexplained]).toEqual(["checked", false]);
    expect([missed.outcome, missed.unexplained]).toEqual(["consistent", true]);
  });
});

test("a random draw rejects the values that would bias it", () => {
  const words = [2 ** 32 - 1, 2 ** 32 - 16, 2 ** 32 - 17];
  expect(randomBelow({ next: () => ({ value: words.shift() ?? 0 }) }, 40)).toBe(39);
});
