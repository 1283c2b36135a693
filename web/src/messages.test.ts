/** The type checker knows a message's key, but not its placeholders. */
import { expect, test } from "vitest";

const SOURCES = import.meta.glob<string>("./**/*.{ts,tsx}", {
  eager: true,
  query: "?raw",
  import: "default",
});
const CATALOGUES = import.meta.glob("./i18n/locales/en/*.json", { eager: true, import: "default" });
const english: Record<string, string> = Object.assign({}, ...Object.values(CATALOGUES));

/** The text from `start` to the parenthesis that closes the call. */
function restOfCall(source: string, start: number): string {
  let end = start;
  for (let depth = 1; depth > 0 && end < source.length; end++) {
    if (source[end] === "(") depth++;
    if (source[end] === ")") depth--;
  }
  return source.slice(start, end);
}

test("a call with a literal key and literal parameters fills every placeholder", () => {
  const calls = Object.entries(SOURCES).flatMap(([file, source]) =>
    [...source.matchAll(/\b(?:t|rich)\(\s*"([\w.-]+)"(?=\)|,\s*\{)/g)].map((call) => ({
      file,
      key: call[1] ?? "",
      params: restOfCall(source, call.index + call[0].length),
    })),
  );
  const unfilled = calls.flatMap(({ file, key, params }) => {
    const text = english[key] ?? english[`${key}_other`] ?? "";
    return [...text.matchAll(/\{\{(\w+)\}\}/g)]
      .filter(([, name]) => !new RegExp(`[{,]\\s*${name}\\s*[:,}]`).test(params))
      .map(([placeholder]) => `${file}: ${key} lacks ${placeholder}`);
  });
  expect(calls.length).toBeGreaterThan(100);
  expect(unfilled).toEqual([]);
});
