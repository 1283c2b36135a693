import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../api/types";
import type { Effects } from "../board";
import { durationScale, motionAllowed } from "./speed";

const DURATION_MS = 360;
const EASING = "cubic-bezier(0.25, 0.8, 0.3, 1)";
const DEAL_SPREAD_MS = 420;

type Positions = Map<string, { element: HTMLElement; box: DOMRect }>;

function animatedElements(root: HTMLElement | null): HTMLElement[] {
  return [...(root?.querySelectorAll<HTMLElement>("[data-animate]") ?? [])];
}

function measure(elements: HTMLElement[]): Positions {
  return new Map(
    elements.map((element) => [
      element.dataset.animate ?? "",
      { element, box: element.getBoundingClientRect() },
    ]),
  );
}

/** The transform that moves `box` to the centre of `other`. */
function transformTo(box: DOMRect, other: DOMRect, scale: number): string {
  const x = other.x + other.width / 2 - box.x - box.width / 2;
  const y = other.y + other.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

function animate(element: HTMLElement, keyframes: Keyframe[], delay = 0): Animation {
  return element.animate(keyframes, {
    duration: DURATION_MS * durationScale(),
    delay: delay * durationScale(),
    easing: EASING,
    fill: "backwards",
  });
}

/** The card's element has been removed, so a clone is animated. */
function collect(root: HTMLElement, card: HTMLElement, box: DOMRect, seat: DOMRect): void {
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  ghost.append(card.querySelector("svg")?.cloneNode(true) ?? "");
  Object.assign(ghost.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` });
  root.append(ghost);
  const arrival = { transform: transformTo(box, seat, 0.3), opacity: 0 };
  const animation = animate(ghost, [{ opacity: 1, offset: 0.8 }, arrival]);
  animation.onfinish = animation.oncancel = () => ghost.remove();
}

function animateChanges(
  root: HTMLElement,
  before: Positions,
  from: number,
  to: number | undefined,
): void {
  const seatBox = (seat: number | undefined) =>
    root.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
  const elements = animatedElements(root);
  for (const animation of elements.flatMap((element) => element.getAnimations()))
    animation.cancel();
  const now = measure(elements);
  const pile = to === undefined ? null : root.querySelector(`[data-pile="${to % 2}"] .stack`);
  const [source, collector] = [seatBox(from), pile?.getBoundingClientRect() ?? seatBox(to)];
  const fresh = [...now.keys()].filter((key) => !before.has(key));

  for (const [key, { element, box }] of now) {
    const old = before.get(key)?.box;
    if (old && Math.hypot(old.x - box.x, old.y - box.y, old.width - box.width) > 1) {
      const start = { transform: transformTo(box, old, old.width / box.width), zIndex: 5 };
      animate(element, [start, { transform: "none", zIndex: 5 }]);
    } else if (!old && source) {
      const start = { transform: `${transformTo(box, source, 0.35)} rotate(-14deg)`, opacity: 0 };
      const delay = (fresh.indexOf(key) / fresh.length) * DEAL_SPREAD_MS;
      animate(element, [start, { opacity: 1, offset: 0.25 }, { transform: "none" }], delay);
    }
  }
  for (const [key, { element, box }] of before) {
    if (collector && !now.has(key)) collect(root, element, box, collector);
  }
}

/** Animates each `data-animate` element from its previous position (the FLIP technique). */
export function useCardAnimation(
  root: RefObject<HTMLElement | null>,
  view: View,
  effects: Effects,
): void {
  const drawn = useRef<View | null>(null);
  // Measured during rendering, because effects run after the DOM has changed.
  const moves = drawn.current !== view && motionAllowed();
  const before = moves ? measure(animatedElements(root.current)) : null;
  useLayoutEffect(() => {
    drawn.current = view;
    if (before && root.current)
      animateChanges(root.current, before, effects.from ?? view.dealer, effects.to);
  });
}
