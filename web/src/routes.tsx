import type { ComponentChildren } from "preact";
import { loadCode } from "./api/client";
import { findGame } from "./games";
import type { Game } from "./games/game";
import { HomePage } from "./home/HomePage";
import { isStaticSite } from "./lib/site";
import { isLocal } from "./offline/saved";
import { importLocalTable } from "./offline/start";
import { LazyPage } from "./page/AsyncPage";
import { NotFoundPage } from "./page/NotFoundPage";
import { RulesPage } from "./rules/RulesPage";
import { serverTransport } from "./table/serverTransport";
import { TablePage } from "./table/TablePage";

export type RenderPage = (params: Partial<Record<string, string>>) => ComponentChildren;

/** Unlike preact-iso's `lazy`, this shows a loading page, and an error if the import fails. */
function lazy<Module>(load: () => Promise<Module>) {
  return (render: (module: Module) => ComponentChildren) => (
    <LazyPage from={load}>{render}</LazyPage>
  );
}

// Only the home, rules and table pages are in the main bundle.
const matchHistory = lazy(() => import("./reviews/history/HistoryPage"));
const admin = lazy(() => import("./admin/AdminPage"));
const friends = lazy(() => import("./friends/pages"));
const learning = lazy(() => import("./learning/pages"));
const localReview = lazy(() => import("./offline/LocalReviewPage"));
const pad = lazy(() => import("./scorepad/PadPage"));
const players = lazy(() => import("./players/pages"));
const progress = lazy(() => import("./progress/ProgressPage"));
const rated = lazy(() => import("./rated/RatedPage"));
const review = lazy(() => import("./reviews/ReviewPage"));
const tournament = lazy(() => import("./tournaments/TournamentPage"));
const tournaments = lazy(() => import("./tournaments/setup/pages"));
const tournamentTable = lazy(() => import("./tournaments/table/TournamentTable"));
const wall = lazy(() => import("./tournaments/wall/WallPage"));
const paper = lazy(() => import("./tournaments/print/PrintPage"));

function withGame(id: string | undefined, render: (game: Game) => ComponentChildren) {
  const game = findGame(id ?? "");
  return game ? render(game) : <NotFoundPage />;
}

function serverTable(id: string) {
  return (
    <TablePage
      transport={serverTransport(id)}
      tournament={(props) =>
        tournamentTable(({ TournamentTable }) => <TournamentTable {...props} />)
      }
    />
  );
}

function localTable(id: string) {
  return (
    <LazyPage from={importLocalTable} loader={loadCode}>
      {({ localTransport }) => <TablePage local transport={localTransport(id)} />}
    </LazyPage>
  );
}

/** The pages, by preact-iso path pattern. */
export const ROUTES: Record<string, RenderPage> = {
  "/": () => <HomePage />,
  "/join/:code?": ({ code = "" }) => <HomePage code={code} />,
  "/t/:id": ({ id = "" }) => (isLocal(id) || isStaticSite ? localTable(id) : serverTable(id)),
  "/rules/:id": ({ id }) => withGame(id, (game) => <RulesPage game={game} />),

  "/account": () => players(({ AccountPage }) => <AccountPage />),
  "/admin": () => admin(({ AdminPage }) => <AdminPage />),
  "/sign-in": () => players(({ SignInPage }) => <SignInPage />),
  "/welcome": () => players(({ WelcomePage }) => <WelcomePage />),

  "/friends": () => friends(({ FriendsPage }) => <FriendsPage />),
  "/friends/add": () => friends(({ AddFriendPage }) => <AddFriendPage />),

  "/find/:id?": ({ id }) => rated(({ RatedPage }) => <RatedPage section="find" id={id} />),
  "/partner/:id?": ({ id }) => rated(({ RatedPage }) => <RatedPage section="partner" id={id} />),
  "/profile/:id?": ({ id }) => rated(({ RatedPage }) => <RatedPage section="profile" id={id} />),
  "/leaderboard/:id?": ({ id }) =>
    rated(({ RatedPage }) => <RatedPage section="leaderboard" id={id} />),

  "/tournaments": () => tournaments(({ TournamentsPage }) => <TournamentsPage />),
  "/tournaments/new": () => tournaments(({ NewTournamentPage }) => <NewTournamentPage />),
  "/tournaments/:id/partner/:code": ({ id = "", code }) =>
    tournament(({ TournamentPage }) => <TournamentPage id={id} partner={code} />),
  "/tournaments/:id": ({ id = "" }) =>
    tournament(({ TournamentPage }) => <TournamentPage id={id} />),

  "/tournaments/:id/wall": ({ id = "" }) => wall(({ WallPage }) => <WallPage id={id} />),
  "/tournaments/:id/print": ({ id = "" }) => paper(({ PrintPage }) => <PrintPage id={id} />),

  "/history": () => matchHistory(({ HistoryPage }) => <HistoryPage />),
  "/review/:id": ({ id = "" }) =>
    isLocal(id)
      ? localReview(({ LocalReviewPage }) => <LocalReviewPage id={id} />)
      : review(({ ReviewPage }) => <ReviewPage id={id} />),
  "/progress/:game?": ({ game }) => progress(({ ProgressPage }) => <ProgressPage wanted={game} />),

  "/pad": () => pad(({ PadPage }) => <PadPage />),

  "/learn": () => learning(({ LessonsPage }) => <LessonsPage />),
  "/learn/:id": ({ id }) =>
    withGame(id, (game) => learning(({ LessonPage }) => <LessonPage game={game} />)),
  "/puzzles": () => learning(({ PuzzlesPage }) => <PuzzlesPage />),
  "/puzzles/:id/:which": ({ id, which = "" }) => {
    return withGame(id, (game) =>
      learning(({ PuzzlePage }) => <PuzzlePage game={game.id} which={which} />),
    );
  },
};
