import { afterEach, expect, test } from "vitest";
import { language, loadLanguage } from ".";
import { formatNumber, formatSigned } from "./numbers";

afterEach(async () => language.set(await loadLanguage("en")));

test.each([
  ["en", "2.5"],
  ["fr", "2,5"],
  ["cs", "2,5"],
  ["ar", "2,5"],
] as const)("a decimal in %s has Western digits and the local separator", async (tag, text) => {
  language.set(await loadLanguage(tag));
  expect(formatNumber(2.5, {})).toBe(text);
});

test("a signed number has a true minus, and zero has no sign", () => {
  expect([-1.25, 0, 3].map(formatSigned)).toEqual(["−1.3", "0", "+3"]);
});
