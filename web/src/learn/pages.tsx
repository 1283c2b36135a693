import { findGame } from "../games";
import { NotFoundPage } from "../page/NotFoundPage";
import { LessonPage } from "./LessonPage";
import { PuzzlePage } from "./PuzzlePage";
import { LessonsPage, PuzzlesPage } from "./Shelves";

export function page(path: string) {
  const [section, id, ...rest] = path.split("/").filter(Boolean);
  if (!id) return section === "learn" ? <LessonsPage /> : <PuzzlesPage />;
  const [game, which] = [findGame(id), rest.join("/")];
  if (game && section === "learn" && !which) return <LessonPage game={game} />;
  if (game && section === "puzzles" && /^(\d{1,6}|daily)$/.test(which)) {
    return <PuzzlePage game={game.id} which={which} />;
  }
  return <NotFoundPage />;
}
