// Lists whatever scrolls, leaves the screen, overlaps or is too small to tap.
() => {
  const faults = [];
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const all = (selector) =>
    [...(dialog ?? document).querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const name = (element) => element.ariaLabel || element.textContent || element.className;
  const box = (element) => element.getBoundingClientRect();

  const tight = all(".dialog-body, .action, .prompt-text, .captures, .deal-info, .score, .felt-centre, .vote");
  for (const element of [document.documentElement, ...tight]) {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
    // A card's tilt may reach a little past the middle of the felt.
    const slack = element.matches(".felt-centre") ? 6 : 1;
    if (scrollWidth > clientWidth + slack || scrollHeight > clientHeight + slack) {
      faults.push(`overflows: ${element.className || "the page"}`);
    }
  }

  for (const control of all("button, a, label, .chat input")) {
    const { width, height } = box(control);
    if (Math.min(width, height) < 43.9) faults.push(`${width}×${height}: ${name(control)}`);
  }

  const parts = all(
    `button, a, .card:not(.card-across), .seat-plate, .seat-open, .seat-declarations b, .deal-info-item, .note p,
     .felt-panel, .score-points, .score-name, .score-detail, .score-target, .prompt-text, .log,
     .clock, .event-line:not(:empty), .vote p, .chat-lines, .chat input`,
  );
  parts.forEach((part, index) => {
    const a = box(part);
    if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1) {
      faults.push(`off the screen: ${name(part)}`);
    }
    for (const other of parts.slice(index + 1)) {
      const b = box(other);
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      // Cards in a hand may lie over one another, while each has a strip that is large enough to tap.
      const fanned =
        [part, other].every((each) => each.matches(".hand .card")) &&
        Math.max(b.left - a.left, b.top - a.top) > 43.9;
      if (across > 1 && down > 1 && !fanned) faults.push(`overlap: ${name(part)} and ${name(other)}`);
    }
  });
  return faults;
};
