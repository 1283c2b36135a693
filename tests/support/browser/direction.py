"""Checks that signs and figures keep their order in right-to-left text."""

_SCRAMBLED = r"""() => {
  const characters = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest(".visually-hidden, svg")) continue;
    for (let at = 0; at < node.length; at++) {
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      const box = range.getBoundingClientRect();
      if (!box.width) continue;
      // Characters that are not drawn side by side are no run.
      const last = characters.at(-1)?.box;
      if (last && (Math.abs(last.y - box.y) > 4 || Math.abs(last.x - box.x) > 60)) {
        characters.push({ text: " ", box });
      }
      characters.push({ text: node.data[at], box });
    }
  }
  const text = characters.map(({ text }) => text).join("");
  const runs = [...text.matchAll(/[+−#]?\d+([×+−–\/:.,-]\d+)*[%♣♦♥♠]?/g)];
  return runs
    .filter(({ 0: run, index }) => /\D/.test(run) && characters.slice(index + 1, index + run.length)
      .some(({ box }, before) => box.x < characters[index + before].box.x))
    .map(({ 0: run, index }) => `${run} in ${text.slice(Math.max(0, index - 20), index + 20)}`);
}"""


def scrambled_runs(page):
    """Each run such as "+10", "35%" or "21–9" that is not drawn from left to right."""
    return page.evaluate(_SCRAMBLED)
