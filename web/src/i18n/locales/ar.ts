// Model-written. To correct a message, see docs/languages.md.
export default import.meta.glob<Record<string, string>>("./ar/*.json", {
  eager: true,
  import: "default",
});
