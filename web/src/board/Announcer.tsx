import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { type Frame, isMyTurn } from "./board";
import { playSound } from "./sounds";

const MAX_LINES = 8;

interface Line {
  id: number;
  deal: number;
  announcement: ComponentChild;
  turn: boolean;
}

interface AnnouncerProps {
  frame: Frame;
  /** Whether a deal's score sheet is open. */
  sheetOpen: boolean;
  /** Whether the menu, or a dialog opened from it, is open. */
  inMenu?: boolean;
}

/** Plays each frame's sound, and announces it to screen readers, once. */
export function Announcer({ frame, sheetOpen, inMenu }: AnnouncerProps) {
  const [lines, setLines] = useState<Line[]>([]);
  const deal = frame.view.deal_number;
  useLayoutEffect(() => {
    if (frame.sound) playSound(frame.sound);
    const [announcement, turn] = [
      frame.announcement ?? frame.effects?.notice,
      isMyTurn(frame.view),
    ];
    if (!announcement && !turn) return;
    // Lines are added rather than replaced, so that a quick move does not cut off the last.
    setLines((old) => [
      ...old.slice(1 - MAX_LINES),
      { id: (old.at(-1)?.id ?? 0) + 1, deal, announcement, turn },
    ]);
  }, [frame]);
  // Content behind a modal dialog is not read out, so new lines are held until it closes.
  const announcedUpTo = useRef(0);
  if (!sheetOpen && !inMenu) announcedUpTo.current = lines.at(-1)?.id ?? 0;
  // Drop a deal's lines once its sheet is closed, so that they do not reveal its cards.
  const visibleLines = lines.filter(
    (line) => line.id <= announcedUpTo.current && (sheetOpen || line.deal === deal),
  );
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {visibleLines.map(({ id, announcement, turn }) => (
        <p key={id}>
          {announcement} {turn && t("table.yourTurn")}
        </p>
      ))}
    </div>
  );
}
