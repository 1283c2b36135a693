// Model-written. To correct a message, see docs/languages.md.
export default import.meta.glob<Record<string, string>>(
  [
    "./ar/*.json",
    "!./ar/{account,admin,fair,friends,guides,learning,notifications*,progress,puzzles,rated-pages,reviews,scorepad,tournament-play,tournaments}.json",
  ],
  { eager: true, import: "default" },
);

export const deferred = import.meta.glob<Record<string, string>>(
  "./ar/{account,admin,fair,friends,guides,learning,notifications*,progress,puzzles,rated-pages,reviews,scorepad,tournament-play,tournaments}.json",
  { import: "default" },
);
