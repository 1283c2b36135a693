// Lists text that is cut off or spills from its control, and signs on the wrong side of a figure.
() => {
  const faults = [];
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const characters = [];

  function isCut(text, element) {
    for (let each = element; each !== root.parentElement; each = each.parentElement) {
      const style = getComputedStyle(each);
      // Hidden on purpose, or reached by scrolling.
      if (style.clipPath !== "none" || /auto|scroll/.test(style.overflow)) return null;
      const box = each.getBoundingClientRect();
      const holds = style.overflow !== "visible" || each.matches("a, button, th, td, .seat-name, .score-team");
      // A line's box may be taller than its letters.
      const down = text.bottom - box.bottom > 5 && style.overflow !== "visible";
      if (holds && (text.left < box.left - 1 || text.right > box.right + 1 || down)) return true;
    }
    return text.left < -1 || text.right > innerWidth + 1;
  }

  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || !element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest(".visually-hidden, .seat-computer")) continue;
    range.selectNodeContents(node);
    // The log's oldest lines fade out on purpose.
    if (!element.closest(".log") && isCut(range.getBoundingClientRect(), element)) {
      faults.push(`cut: ${node.data}`);
    }
    for (let at = 0; at < node.length; at++) {
      if (/[\u2066-\u2069]/.test(node.data[at])) continue;
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      characters.push({ character: node.data[at], left: range.getBoundingClientRect().left });
    }
  }
  const text = characters.map(({ character }) => character).join("");
  for (const { index } of text.matchAll(/[+−★×]\d|\d×/g)) {
    if (characters[index].left > characters[index + 1].left) {
      faults.push(`reversed: ${text.slice(index, index + 4)}`);
    }
  }
  return faults;
};
