import "./scenes.css";

export function Scene({ game }: { game: string }) {
  return (
    <svg class="art-scene" viewBox="0 0 600 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="600" height="300" fill={game === "stovkahra" ? "#8a5a33" : "#2f7fd0"} />
    </svg>
  );
}
