/** Strokes on the grid of the club's other icons. */
const PATHS = {
  chat: "M4 5h16v11h-9l-4.5 4v-4H4zM8 9h8M8 12h5",
  phrases: "M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 00-17 0M8.5 14c1.5 2.5 5.5 2.5 7 0M9 9.5v1M15 9.5v1",
  send: "M4 4.5l17 7.5-17 7.5 3-7.5zM7 12h6",
  pause: "M8.5 5v14M15.5 5v14",
  leave: "M13 4H5v16h8M10 12h11M17 8l4 4-4 4",
};

export function TableIcon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
