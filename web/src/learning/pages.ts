export { LessonsPage, PuzzlesPage } from "./GameIndex";
export { LessonPage } from "./LessonPage";
export { PuzzlePage } from "./PuzzlePage";
