import "./scenes.css";

/** The club's mark, the seven of diamonds. Keep it the same as icon.svg. */
export function Logo() {
  return (
    <svg class="art-logo" viewBox="0 0 64 64" width="1.6em" height="1.6em" aria-hidden="true">
      <rect width="64" height="64" rx="14" fill="#1a56a8" />
      <rect
        x="14"
        y="8"
        width="36"
        height="48"
        rx="5"
        fill="#f0b935"
        transform="rotate(-12 32 32)"
      />
      <g transform="rotate(6 32 32)">
        <rect x="14" y="8" width="36" height="48" rx="5" fill="#fffdf6" />
        <path
          d="M19 14h23v4q-12 13-13 32h-8q2-17 13-30H23l-1 3h-3ZM41 27q3 6 6 9-3 3-6 9-3-6-6-9 3-3 6-9"
          fill="#c81e2e"
        />
      </g>
    </svg>
  );
}
