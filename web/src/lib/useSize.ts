import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

/** An element's size in pixels. It does the job of container queries, which iOS 15 lacks. */
export function useSize(ref: RefObject<HTMLElement | null>, initial: Size): Size {
  const [size, setSize] = useState(initial);
  function measure() {
    const { clientWidth: width = 0, clientHeight: height = 0 } = ref.current ?? {};
    setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
  }
  // After each render too, so that no frame is drawn with the size from before it.
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return size;
}
