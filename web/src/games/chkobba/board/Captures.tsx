import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Minis } from "../../../table/Minis";
import type { Voice } from "../../../table/voice";
import { paginate } from "./pages";
import type { Capture } from "./useCapture";

/** The lifted card's captures. Those that do not fit are a page away, since nothing may scroll. */
export function Captures({ capture, voice }: { capture: Capture; voice: Voice }) {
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
          <Minis cards={choice.takes} voice={voice} />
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
