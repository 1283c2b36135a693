import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { type Frame, isMyTurn } from "./board";
import { playSound } from "./sounds";

const KEPT_LINES = 8;

/** Gives each frame its sound, and its line for screen readers, once. */
export function Announcer({ frame }: { frame: Frame }) {
  const [lines, setLines] = useState<{ id: number; say: ComponentChild; turn: boolean }[]>([]);
  useLayoutEffect(() => {
    if (frame.sound) playSound(frame.sound);
    const [say, turn] = [frame.say ?? frame.beat?.notice, isMyTurn(frame.view)];
    if (!say && !turn) return;
    // Lines are added rather than replaced, so that a quick move does not cut off the last.
    setLines((old) => [...old.slice(1 - KEPT_LINES), { id: (old.at(-1)?.id ?? 0) + 1, say, turn }]);
  }, [frame]);
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {lines.map(({ id, say, turn }) => (
        <p key={id}>
          {say} {turn && t("table.yourTurn")}
        </p>
      ))}
    </div>
  );
}
