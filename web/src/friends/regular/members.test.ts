import { expect, test } from "vitest";
import type { RegularInfo, TableInfo } from "../../api/types";
import { notCalled } from "./members";

const regular = { seats: [{ person: { id: "a" } }, { person: { id: "b" } }, { person: null }] };

function missing(...seats: object[]): string[] {
  return notCalled(regular as RegularInfo, { seats } as TableInfo).map(({ id }) => id);
}

test("a member is reported only if they have no seat while one is open", () => {
  expect(missing({ profile: "a" }, { kind: "open" }, { kind: "open" })).toEqual(["b"]);
  expect(missing({ profile: "a" }, { profile: "b" }, { kind: "open" })).toEqual([]);
  expect(missing({ profile: "a" }, { kind: "bot" }, { kind: "bot" })).toEqual([]);
});
