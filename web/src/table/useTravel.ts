import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../api/types";
import type { Beat } from "./board";
import { motionAllowed, tempo } from "./tempo";

const FLIGHT_MS = 360;
const EASING = "cubic-bezier(0.25, 0.8, 0.3, 1)";
const DEAL_SPREAD_MS = 420;

type Places = Map<string, { element: HTMLElement; box: DOMRect }>;

function travellers(room: HTMLElement | null): HTMLElement[] {
  return [...(room?.querySelectorAll<HTMLElement>("[data-travel]") ?? [])];
}

function measure(elements: HTMLElement[]): Places {
  return new Map(
    elements.map((element) => [
      element.dataset.travel ?? "",
      { element, box: element.getBoundingClientRect() },
    ]),
  );
}

/** The transform that carries what is at `box` to the middle of `other`. */
function carry(box: DOMRect, other: DOMRect, scale: number): string {
  const x = other.x + other.width / 2 - box.x - box.width / 2;
  const y = other.y + other.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

function fly(element: HTMLElement, keyframes: Keyframe[], delay = 0): Animation {
  return element.animate(keyframes, {
    duration: FLIGHT_MS * tempo(),
    delay: delay * tempo(),
    easing: EASING,
    fill: "backwards",
  });
}

/** The card itself has left the page, so a picture of it makes the journey. */
function collect(room: HTMLElement, card: HTMLElement, box: DOMRect, seat: DOMRect): void {
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  ghost.append(card.querySelector("svg")?.cloneNode(true) ?? "");
  Object.assign(ghost.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` });
  room.append(ghost);
  const arrival = { transform: carry(box, seat, 0.3), opacity: 0 };
  const flight = fly(ghost, [{ opacity: 1, offset: 0.8 }, arrival]);
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

function travel(room: HTMLElement, before: Places, from: number, to: number | undefined): void {
  const seatBox = (seat: number | undefined) =>
    room.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
  const elements = travellers(room);
  for (const flight of elements.flatMap((element) => element.getAnimations())) flight.cancel();
  const now = measure(elements);
  const [source, collector] = [seatBox(from), seatBox(to)];
  const fresh = [...now.keys()].filter((key) => !before.has(key));

  for (const [key, { element, box }] of now) {
    const old = before.get(key)?.box;
    if (old && Math.hypot(old.x - box.x, old.y - box.y, old.width - box.width) > 1) {
      const start = { transform: carry(box, old, old.width / box.width), zIndex: 5 };
      fly(element, [start, { transform: "none", zIndex: 5 }]);
    } else if (!old && source) {
      const start = { transform: `${carry(box, source, 0.35)} rotate(-14deg)`, opacity: 0 };
      const delay = (fresh.indexOf(key) / fresh.length) * DEAL_SPREAD_MS;
      fly(element, [start, { opacity: 1, offset: 0.25 }, { transform: "none" }], delay);
    }
  }
  for (const [key, { element, box }] of before) {
    if (collector && !now.has(key)) collect(room, element, box, collector);
  }
}

/** Flies each `data-travel` element from where the last view had it to where this one has. */
export function useTravel(room: RefObject<HTMLElement | null>, view: View, beat: Beat): void {
  const drawn = useRef<View | null>(null);
  // Measured while rendering: by the time of any effect, the old places are gone.
  const moves = drawn.current !== view && motionAllowed();
  const before = moves ? measure(travellers(room.current)) : null;
  useLayoutEffect(() => {
    drawn.current = view;
    if (before && room.current) travel(room.current, before, beat.from ?? view.dealer, beat.to);
  });
}
