// Generated from the Python models by ./check --write. Do not edit.

export type Message =
  | Account
  | AdminClaim
  | AdminLogPage
  | Administrator
  | AtSeq
  | BackupInfo
  | BackupsInfo
  | BlockInfo
  | BlockSeat
  | ChatLine
  | ChkobbaRules
  | ChkobbaSheet
  | ChkobbaView
  | Choice
  | ClubChanges
  | ClubInfo
  | Commitment
  | ConsoleInfo
  | Counts
  | Declaration
  | Deleted
  | DeviceInfo
  | DeviceLink
  | EndingInfo
  | ErrorInfo
  | EventInfo
  | EventLog
  | FoundPlayers
  | GiveSeat
  | Guest
  | HealthInfo
  | Hint
  | HintInfo
  | History
  | Holding
  | Invitation
  | InvitationSecret
  | Invite
  | Join
  | Judged
  | LastMove
  | Leader
  | Leaderboard
  | Lesson
  | LessonResult
  | LessonStep
  | LessonTurn
  | Lobby
  | LogEntry
  | Me
  | ModeInfo
  | ModeRecord
  | Modes
  | MoveReply
  | NewGuest
  | NewHost
  | NewInvitation
  | NewName
  | NewTable
  | Outcome
  | PartnerInfo
  | Pause
  | Play
  | PlayerChanges
  | PlayerInfo
  | PlayerRecord
  | Profile
  | PuzzleInfo
  | PuzzleMove
  | PuzzleResult
  | PuzzleSet
  | Puzzles
  | QueueInfo
  | RatedInfo
  | RatedResult
  | RatedSeat
  | Reason
  | RecoveryCode
  | Rematch
  | RematchInfo
  | Replay
  | ReplayStep
  | Retry
  | Review
  | ReviewInfo
  | Say
  | Search
  | SeatInfo
  | SeatPoints
  | SecretLink
  | SignIn
  | SignInPreview
  | SocketMove
  | StovkahraRules
  | StovkahraSheet
  | StovkahraView
  | SwapSeats
  | TableId
  | TableInfo
  | TableLink
  | TableSummary
  | Tally
  | TicketInfo
  | Trick
  | TypedCode
  | View;
export type View = ChkobbaView | StovkahraView;

export interface Account {
  name: string;
  picture:
    | (
        | "chechia"
        | "jasmine"
        | "headscarf"
        | "curls"
        | "beard"
        | "glasses"
        | "braids"
        | "moustache"
        | "kerchief"
        | "cap"
        | "bun"
        | "straw_hat"
      )
    | null;
  program: boolean;
  created: number;
  banned: boolean;
  recovery: number | null;
  devices: DeviceInfo[];
  blocks: BlockInfo[];
}
export interface DeviceInfo {
  id: string;
  label: string;
  created: number;
  seen: number;
  current: boolean;
}
export interface BlockInfo {
  id: string;
  name: string;
}
export interface AdminClaim {
  secret: string;
  name?: string | null;
}
export interface AdminLogPage {
  entries: LogEntry[];
  more: boolean;
}
/**
 * The names are today's. One is None if there was no such person, or they are deleted.
 */
export interface LogEntry {
  id: string;
  at: number;
  act:
    | "door_opened"
    | "door_shut"
    | "invited"
    | "revoked"
    | "banned"
    | "unbanned"
    | "renamed"
    | "table_closed"
    | "club_named"
    | "link_made"
    | "appointed"
    | "dismissed"
    | "backup_started"
    | "backup_downloaded";
  by_command: boolean;
  actor: string | null;
  player_id: string | null;
  player: string | null;
  detail: string;
}
export interface Administrator {
  id: string;
  name: string;
  since: number;
}
export interface AtSeq {
  seq: number;
}
export interface BackupInfo {
  name: string;
  made: number;
  bytes: number;
  manual: boolean;
}
export interface BackupsInfo {
  files: BackupInfo[];
  making: boolean;
  scheduled_failed: boolean;
  manual_failed: boolean;
}
export interface BlockSeat {
  seat: number;
  blocked?: boolean;
}
export interface ChatLine {
  number: number;
  seat: number | null;
  name: string;
  profile: string;
  mine: boolean;
  text: string | null;
  phrase: ("hello" | "good_luck" | "well_played" | "thanks" | "oops" | "your_turn" | "one_moment" | "good_game") | null;
}
export interface ChkobbaRules {
  players: number;
  target: number;
  margin: number;
  cut_keep: boolean;
}
/**
 * A finished hand. Each category names the team that won it, or None on a tie.
 */
export interface ChkobbaSheet {
  deal_number: number;
  last_play: Play;
  leftovers: string[];
  leftovers_to: number;
  tally: Tally;
  karta: number | null;
  dinari: number | null;
  barmila: number | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  points: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
}
export interface Play {
  seat: number;
  card: string;
  takes: string[];
  chkobba: boolean;
}
/**
 * What each team has taken.
 */
export interface Tally {
  /**
   * @minItems 2
   * @maxItems 2
   */
  cards: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  diamonds: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  sevens: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  sixes: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  chkobbas: [number, number];
  hayya: number | null;
}
export interface ChkobbaView {
  game: "chkobba";
  rules: ChkobbaRules;
  seat: number | null;
  to_move: number | null;
  dealer: number;
  deal_number: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  winner: number | null;
  hand: string[];
  hand_sizes: number[];
  moves: string[];
  phase: "cut" | "play" | "over";
  table: string[];
  stock: number;
  cut: ("keep" | "table") | null;
  cut_card: string | null;
  redeals: number;
  opening: string[];
  plays: Play[];
  tally: Tally;
  last_capturer: number | null;
  choices: Choice[];
  last_sheet: ChkobbaSheet | null;
}
/**
 * A legal play, spelled out.
 */
export interface Choice {
  move: string;
  card: string;
  takes: string[];
  chkobba: boolean;
}
export interface ClubChanges {
  name?: string | null;
  invitation_only?: boolean | null;
}
export interface ClubInfo {
  name: string | null;
  games: string[];
  bots: string[];
  default_bot: string;
}
export interface Commitment {
  commitment: string;
}
export interface ConsoleInfo {
  me: string;
  name: string | null;
  invitation_only: boolean;
  invitations: Invitation[];
  administrators: Administrator[];
}
export interface Invitation {
  id: string;
  uses: number;
  used: number;
  expires: number;
}
export interface Counts {
  players: number;
  waiting: number;
  playing: number;
}
export interface Declaration {
  seat: number;
  count: number;
  rank: string;
  points: number;
}
export interface Deleted {
  deleted: boolean;
}
export interface DeviceLink {
  url: string;
  qr: string;
  seconds: number;
  local_only: boolean;
}
export interface EndingInfo {
  reason: "resigned" | "forfeited" | "abandoned" | "closed";
  winner: number | null;
  seat: number | null;
}
export interface ErrorInfo {
  code: string;
  message: string;
  data: {
    [k: string]: string;
  };
}
export interface EventInfo {
  number: number;
  kind:
    | "resigned"
    | "forfeited"
    | "timed_out"
    | "left"
    | "stand_in_began"
    | "stand_in_ended"
    | "replaced"
    | "removed"
    | "weaker_bot"
    | "paused"
    | "resumed"
    | "pause_refused"
    | "pause_withdrawn"
    | "offer_declined"
    | "offer_withdrawn"
    | "rematch_declined"
    | "rematch_withdrawn";
  seat: number | null;
  name: string | null;
  program: boolean;
  mine: boolean;
  move: number;
  at: number;
}
export interface EventLog {
  events: EventInfo[];
  event_count: number;
  played_for_you: string[];
}
export interface FoundPlayers {
  players: PlayerRecord[];
  more: boolean;
}
export interface PlayerRecord {
  id: string;
  name: string;
  created: number;
  seen: number;
  banned: number | null;
}
export interface GiveSeat {
  seat: number;
  to: string;
  remove?: boolean;
}
export interface Guest {
  token: string;
  name: string;
}
/**
 * Of the server that answers.
 */
export interface HealthInfo {
  status: "ok" | "read_only" | "no_notifications" | "unreachable";
  version: string;
  counts: Counts;
  backups: BackupsInfo | null;
}
export interface Hint {
  move: string;
  reasons: Reason[];
}
/**
 * A rule as a code with data, so that a client can word it in any language.
 */
export interface Reason {
  code: string;
  message: string;
  data: {
    [k: string]: string;
  };
}
export interface HintInfo {
  seq: number;
  hint: Hint;
}
export interface History {
  tables: TableSummary[];
  before: number | null;
}
export interface TableSummary {
  id: string;
  game: string;
  rules: {
    [k: string]: unknown;
  };
  status: "waiting" | "playing" | "finished";
  seats: SeatInfo[];
  to_move: number | null;
  turn_seconds: number | null;
  public: boolean;
  winner: number | null;
  assisted: boolean;
  origin: "dealt" | "imported" | "retry";
  rated: RatedInfo | null;
  seat: number | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  matchsticks: [number, number] | null;
  replaced: EventInfo[];
  updated: number;
}
export interface SeatInfo {
  kind: "open" | "person" | "bot";
  name: string | null;
  picture:
    | (
        | "chechia"
        | "jasmine"
        | "headscarf"
        | "curls"
        | "beard"
        | "glasses"
        | "braids"
        | "moustache"
        | "kerchief"
        | "cap"
        | "bun"
        | "straw_hat"
      )
    | null;
  profile: string | null;
  bot: string | null;
  program: boolean;
  host: boolean;
  ready: boolean;
  offline: boolean;
  away: boolean;
  stand_in: boolean;
  wants_pause: boolean;
  weaker_moves: number;
  blocked: boolean;
}
export interface RatedInfo {
  mode: string;
  seats: RatedSeat[];
  discounted: boolean;
}
export interface RatedSeat {
  rating: number;
  change: number | null;
  provisional: boolean;
  timeouts: number;
}
/**
 * What the player can work out about another hand.
 */
export interface Holding {
  seat: number;
  holds: string[];
  may_hold: string[];
  voids: string[];
}
export interface InvitationSecret {
  invitation: string;
}
export interface Invite {
  url: string;
  qr: string;
  code: string | null;
  expires: number | null;
  local_only: boolean;
}
export interface Join {
  seat?: number | null;
  entropy?: string | null;
}
/**
 * One move of a match, judged on what its player could know.
 */
export interface Judged {
  deal_number: number;
  seat: number;
  move: string;
  best: string;
  loss: number;
  error: number;
  verdict: "forced" | "best" | "unclear" | "inaccuracy" | "mistake" | "blunder";
  reasons: Reason[];
  chance: number;
}
export interface LastMove {
  seat: number;
  by: "person" | "bot" | "timeout" | "stand_in" | "takeback";
}
export interface Leader {
  profile: string;
  name: string;
  mine: boolean;
  rating: number;
  wins: number;
  losses: number;
}
export interface Leaderboard {
  leaders: Leader[];
}
export interface Lesson {
  steps: LessonStep[];
}
export interface LessonStep {
  name: string;
  view: View;
}
export interface StovkahraView {
  game: "stovkahra";
  rules: StovkahraRules;
  seat: number | null;
  to_move: number | null;
  dealer: number;
  deal_number: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  winner: number | null;
  hand: string[];
  hand_sizes: number[];
  moves: string[];
  phase: "declare" | "play" | "settle" | "over";
  game_number: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  matchsticks: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  earlier_scores: [number, number];
  first_to_hundred: number | null;
  trump_card: string;
  open_cards: string[];
  declarations: Declaration[];
  combinations: Declaration[];
  tricks: Trick[];
  leader: number;
  trick: string[];
  refusals: {
    [k: string]: Reason;
  };
  last_sheet: StovkahraSheet | null;
}
export interface StovkahraRules {
  matchsticks: number;
  combinations: "club" | "sumice";
  when_void: "trump" | "overtrump" | "free";
  shuffle: "game" | "deal";
}
/**
 * A finished trick. Its cards are in playing order, the leader's first.
 */
export interface Trick {
  leader: number;
  cards: string[];
  winner: number;
  card_points: number;
  bonus: number;
  by_seven: boolean;
}
/**
 * A deal that was played out, or stopped by "enough".
 */
export interface StovkahraSheet {
  deal_number: number;
  last_trick: Trick | null;
  seats: SeatPoints[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  points: [number, number];
  deal_winner: number | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  outcome: Outcome | null;
}
export interface SeatPoints {
  declarations: Declaration[];
  card_points: number;
  bonuses: number;
  total: number;
}
/**
 * How a game to 100 ended.
 */
export interface Outcome {
  winner: number;
  earned: number;
  caller: number | null;
  settled: ("add" | "subtract") | null;
}
export interface LessonResult {
  verdict: string;
  views: View[];
}
export interface LessonTurn {
  /**
   * @minItems 1
   * @maxItems 4
   */
  moves: [string] | [string, string] | [string, string, string] | [string, string, string, string];
}
export interface Lobby {
  tables: TableSummary[];
}
export interface Me {
  player: PlayerInfo | null;
  tables: TableSummary[];
  barred: ("banned" | "invitation_only") | null;
  administrator: boolean;
}
export interface PlayerInfo {
  name: string;
  picture:
    | (
        | "chechia"
        | "jasmine"
        | "headscarf"
        | "curls"
        | "beard"
        | "glasses"
        | "braids"
        | "moustache"
        | "kerchief"
        | "cap"
        | "bun"
        | "straw_hat"
      )
    | null;
}
export interface ModeInfo {
  name: string;
  game: string;
  rules: {
    [k: string]: unknown;
  };
  players: number;
  rating: number;
  to_go: number;
}
export interface ModeRecord {
  mode: string;
  rating: number;
  to_go: number;
  wins: number;
  losses: number;
  results: RatedResult[];
}
export interface RatedResult {
  table: string | null;
  at: number;
  won: boolean;
  rating: number;
  change: number;
  rivals: string[];
}
export interface Modes {
  modes: ModeInfo[];
  turn_seconds: number;
}
export interface MoveReply {
  reply: number;
  status: number;
  error: ErrorInfo | null;
}
export interface NewGuest {
  name?: string | null;
  invitation?: string | null;
  bot?: boolean;
}
export interface NewHost {
  seat: number;
}
export interface NewInvitation {
  uses?: number;
  days?: number;
}
export interface NewName {
  name: string;
}
export interface NewTable {
  game: string;
  rules?: {
    [k: string]: unknown;
  } | null;
  seats: string[];
  turn_seconds?: number | null;
  entropy?: string | null;
  auto_start?: boolean;
  running_score?: boolean | null;
  public?: boolean;
}
export interface PartnerInfo {
  name: string;
  present: boolean;
}
export interface Pause {
  pause?: boolean;
}
/**
 * What is left out stays as it is. A null picture removes it.
 */
export interface PlayerChanges {
  name?: string | null;
  picture?:
    | (
        | "chechia"
        | "jasmine"
        | "headscarf"
        | "curls"
        | "beard"
        | "glasses"
        | "braids"
        | "moustache"
        | "kerchief"
        | "cap"
        | "bun"
        | "straw_hat"
      )
    | null;
}
export interface Profile {
  id: string;
  name: string;
  mine: boolean;
  modes: ModeRecord[];
}
export interface PuzzleInfo {
  number: number;
  count: number;
  grade: "easy" | "medium" | "hard";
  view: View;
  gone: string[];
  others: Holding[];
}
export interface PuzzleMove {
  move: string;
}
export interface PuzzleResult {
  right: boolean;
  best: string;
  theme: string;
  sure: number;
  lead: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  points: [number, number];
  views: View[];
}
export interface PuzzleSet {
  game: string;
  daily: number;
  grades: ("easy" | "medium" | "hard")[];
}
export interface Puzzles {
  sets: PuzzleSet[];
}
export interface QueueInfo {
  ticket: TicketInfo | null;
  now: number;
}
export interface TicketInfo {
  mode: string;
  since: number;
  code: string | null;
  url: string | null;
  qr: string | null;
  local_only: boolean;
  partner: PartnerInfo | null;
  table: string | null;
}
export interface RecoveryCode {
  code: string;
}
export interface Rematch {
  entropy?: string | null;
}
export interface RematchInfo {
  seat: number;
  status: "offered" | "playing" | "ended";
  without: number[];
}
export interface Replay {
  moves: number;
  deal_starts: number[];
  deal: number;
  steps: ReplayStep[];
}
/**
 * The position after some number of moves.
 */
export interface ReplayStep {
  view: View;
  hands: string[][];
  move: string | null;
}
export interface Retry {
  moves: number;
}
export interface Review {
  moves: Judged[];
  first_chance: number;
  costliest: number[][];
  /**
   * @minItems 2
   * @maxItems 2
   */
  losses: [number, number];
  lead: number;
  by_play: number;
  by_cards: number;
}
export interface ReviewInfo {
  status: "none" | "queued" | "running" | "done" | "failed";
  progress: number;
  review: Review | null;
}
/**
 * Either free text or a quick phrase.
 */
export interface Say {
  text?: string | null;
  phrase?:
    ("hello" | "good_luck" | "well_played" | "thanks" | "oops" | "your_turn" | "one_moment" | "good_game") | null;
}
export interface Search {
  mode: string;
  with_friend?: boolean;
}
export interface SecretLink {
  url: string;
  qr: string;
  local_only: boolean;
  expires: number;
}
/**
 * Either the secret of a link, or a recovery code.
 */
export interface SignIn {
  link?: string | null;
  code?: string | null;
  replace?: boolean;
}
export interface SignInPreview {
  name: string;
  replaces: string | null;
}
export interface SocketMove {
  seq: number;
  move: string;
  id: number;
}
export interface SwapSeats {
  seat: number;
  other: number;
}
export interface TableId {
  id: string;
}
/**
 * A table as one caller may see it.
 */
export interface TableInfo {
  id: string;
  game: string;
  rules: {
    [k: string]: unknown;
  };
  status: "waiting" | "playing" | "finished";
  seats: SeatInfo[];
  to_move: number | null;
  turn_seconds: number | null;
  public: boolean;
  winner: number | null;
  assisted: boolean;
  origin: "dealt" | "imported" | "retry";
  rated: RatedInfo | null;
  seq: number;
  revision: number;
  ending: EndingInfo | null;
  running_score: boolean;
  auto_start: boolean;
  last_move: LastMove | null;
  paused: boolean;
  time_left: number | null;
  deadline: number | null;
  commitment: string;
  rematch: string | null;
  rematch_offer: RematchInfo | null;
  previous: string | null;
  removed: boolean;
  events: EventInfo[];
  event_count: number;
  seat: number | null;
  legal_moves: string[];
  view: View | null;
  may_ask: boolean;
  may_take_back: boolean;
  hosting: boolean;
  chat: ChatLine[];
  now: number;
}
export interface TableLink {
  table: string;
}
export interface TypedCode {
  code: string;
}
