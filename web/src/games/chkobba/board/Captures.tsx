import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableLabels } from "../../../board/labels";
import { MiniCards } from "../../../board/MiniCards";
import { t } from "../../../i18n";
import { paginate } from "./pagination";
import type { Capture } from "./useCapture";

/** The lifted card's possible captures. They are paginated, because the board never scrolls. */
export function Captures({ capture, labels }: { capture: Capture; labels: TableLabels }) {
  const list = useRef<HTMLFieldSetElement>(null);
  const [width, setWidth] = useState(0);
  const [turns, setTurns] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(list.current?.clientWidth ?? 0);
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);

  const pages = paginate(capture.fits, width);
  const page = turns % pages.length;
  return (
    <fieldset ref={list} class="captures" aria-label={t("chkobba.captures")}>
      {pages[page]?.map((choice) => (
        <button
          key={choice.move}
          type="button"
          data-move={choice.move}
          aria-pressed={choice === capture.chosen}
          onClick={() => capture.choose(choice)}
        >
          <MiniCards cards={choice.takes} labels={labels} />
        </button>
      ))}
      {pages.length > 1 && (
        <button
          key="more"
          type="button"
          class="captures-more"
          aria-label={t("chkobba.more")}
          onClick={() => setTurns(page + 1)}
        >
          {page + 1}/{pages.length} ›
        </button>
      )}
    </fieldset>
  );
}
