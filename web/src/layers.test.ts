/** Biome forbids import cycles between files. This test forbids them between folders. */
import { expect, test } from "vitest";

/** Each folder may import only those before it. */
const LAYERS = [
  ...[
    "lib",
    "i18n",
    "api",
    "engine",
    "cards",
    "scenes",
    "ui",
    "settings",
    "page",
    "board",
    "games",
  ],
  ...["scorepad", "offline", "fair", "players", "lobby", "friends"],
  ...["rated", "coach", "table", "tournaments"],
  ...["reviews", "learning", "progress", "rules", "admin", "notifications", "home"],
];

const SOURCES = import.meta.glob<string>("./*/**/*.{ts,tsx}", {
  eager: true,
  query: "?raw",
  import: "default",
});

function folderOf(path: string, from = "."): string {
  return new URL(path, new URL(from, "file:///")).pathname.split("/")[1] ?? "";
}

test("every folder is a layer", () => {
  expect(new Set(Object.keys(SOURCES).map((file) => folderOf(file)))).toEqual(new Set(LAYERS));
});

test("no folder imports a later one, or a file at the top level", () => {
  const violations = Object.entries(SOURCES).flatMap(([file, source]) => {
    const allowed = LAYERS.slice(0, LAYERS.indexOf(folderOf(file)) + 1);
    return [...source.matchAll(/(?:from |import ?\(?)"(\.[^"]*)"/g)]
      .filter(([, target = ""]) => !allowed.includes(folderOf(target, file)))
      .map(([, target]) => `${file} imports ${target}`);
  });
  expect(violations).toEqual([]);
});
