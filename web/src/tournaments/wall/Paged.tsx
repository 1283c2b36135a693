import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";

const PAGE_MS = 10_000;

interface PagedProps {
  title: string;
  /** Stands above the rows on every page. */
  head?: ComponentChild;
  /** List items, all of one height. */
  rows: ComponentChild[];
  paused: boolean;
  class: string;
}

/** A list that turns its own pages when its rows do not all fit. */
export function Paged({ title, head, rows, paused, class: extra }: PagedProps) {
  const list = useRef<HTMLOListElement>(null);
  const [fitting, setFitting] = useState(1);
  const [turns, setTurns] = useState(0);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const row = element.firstElementChild?.getBoundingClientRect().height;
      if (row) setFitting(Math.max(1, Math.floor((element.clientHeight + 1) / row)));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [rows.length > 0]);

  const pages = Math.max(1, Math.ceil(rows.length / fitting));
  useEffect(() => {
    if (paused || pages === 1) return;
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [paused, pages]);
  const page = turns % pages;
  return (
    <section class={`wall-panel ${extra}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {pages > 1 && <p class="wall-page">{t("wall.page", { number: page + 1, pages })}</p>}
        {head}
      </header>
      <ol ref={list}>{rows.slice(page * fitting, (page + 1) * fitting)}</ol>
    </section>
  );
}
