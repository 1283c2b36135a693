import { useRef } from "preact/hooks";
import { motionAllowed } from "../animation/speed";

const DRAG_THRESHOLD_PX = 12;

export interface DragHandlers {
  onLift: (card: string) => void;
  /** The card was dropped on the felt, possibly on another card. */
  onDrop: (card: string, onto: string | null) => void;
}

interface Drag {
  pointer: number;
  x: number;
  y: number;
  moved: boolean;
}

/** Lets hand cards be dragged to the felt. */
export function useDrag({ onLift, onDrop }: DragHandlers) {
  const drag = useRef<Drag | null>(null);
  const justDragged = useRef(false);

  function release(element: HTMLElement, linger: number) {
    const { transform } = element.style;
    element.style.transform = "";
    element.classList.remove("dragged");
    drag.current = null;
    if (!transform || !motionAllowed()) return;
    const timing = { duration: 180, delay: linger, fill: "backwards" } as const;
    element.animate([{ transform }, { transform: "none" }], timing);
  }

  type Pointer = PointerEvent & { currentTarget: HTMLElement };
  const handlers = (card: string) => ({
    onPointerDown(event: Pointer) {
      if (event.button !== 0 || !event.isPrimary) return;
      justDragged.current = false;
      drag.current = { pointer: event.pointerId, x: event.clientX, y: event.clientY, moved: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: Pointer) {
      if (drag.current?.pointer !== event.pointerId) return;
      const [x, y] = [event.clientX - drag.current.x, event.clientY - drag.current.y];
      if (!drag.current.moved) {
        if (Math.hypot(x, y) < DRAG_THRESHOLD_PX) return;
        drag.current.moved = true;
        onLift(card);
      }
      event.currentTarget.classList.add("dragged");
      event.currentTarget.style.transform = `translate(${x}px, ${y}px)`;
    },
    onPointerUp(event: Pointer) {
      if (drag.current?.pointer !== event.pointerId) return;
      justDragged.current = drag.current.moved;
      const under = document.elementsFromPoint(event.clientX, event.clientY);
      const dropped = drag.current.moved && under.some((element) => element.matches(".felt"));
      // A dropped card stays in position briefly, so that the move's animation can start from
      // there.
      release(event.currentTarget, dropped ? 250 : 0);
      const onto = under.find((element) => element.matches(".felt [data-card]"));
      if (dropped) onDrop(card, onto?.getAttribute("data-card") ?? null);
    },
    onPointerCancel: (event: Pointer) => release(event.currentTarget, 0),
  });

  /** A mouse drag ends with a click event. A keyboard click has a `detail` of 0. */
  const endsDrag = (click: MouseEvent) => justDragged.current && click.detail > 0;
  return { handlers, endsDrag };
}
