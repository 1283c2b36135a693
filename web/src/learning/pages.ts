export { LessonsPage } from "./GameIndex";
export { LessonPage } from "./LessonPage";
export { PuzzlePage } from "./puzzles/PuzzlePage";
export { PuzzlesPage } from "./puzzles/PuzzlesPage";
