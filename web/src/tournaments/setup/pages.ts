export { NewTournamentPage } from "./NewTournamentPage";
export { TournamentsPage } from "./TournamentsPage";
