import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { type Frame, isMyTurn } from "./board";
import { playSound } from "./sounds";

const KEPT_LINES = 8;

interface Line {
  id: number;
  deal: number;
  say: ComponentChild;
  turn: boolean;
}

interface AnnouncerProps {
  frame: Frame;
  /** Whether a deal's score sheet is open. */
  reading: boolean;
  /** Whether the menu, or a dialog of its own, is open. */
  inMenu?: boolean;
}

/** Gives each frame its sound, and its line for screen readers, once. */
export function Announcer({ frame, reading, inMenu }: AnnouncerProps) {
  const [lines, setLines] = useState<Line[]>([]);
  const deal = frame.view.deal_number;
  useLayoutEffect(() => {
    if (frame.sound) playSound(frame.sound);
    const [say, turn] = [frame.say ?? frame.beat?.notice, isMyTurn(frame.view)];
    if (!say && !turn) return;
    // Lines are added rather than replaced, so that a quick move does not cut off the last.
    setLines((old) => [
      ...old.slice(1 - KEPT_LINES),
      { id: (old.at(-1)?.id ?? 0) + 1, deal, say, turn },
    ]);
  }, [frame]);
  // Nothing behind a modal dialog is read out, so what happens there waits until it closes.
  const told = useRef(0);
  if (!reading && !inMenu) told.current = lines.at(-1)?.id ?? 0;
  // Once its sheet is closed, a deal's cards are for the players to remember.
  const kept = lines.filter((line) => line.id <= told.current && (reading || line.deal === deal));
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {kept.map(({ id, say, turn }) => (
        <p key={id}>
          {say} {turn && t("table.yourTurn")}
        </p>
      ))}
    </div>
  );
}
