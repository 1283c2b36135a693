// Generated from the Python models by ./check --write. Do not edit.

export type Message =
  | Account
  | ActInfo
  | AdminClaim
  | AdminLogPage
  | Administrator
  | AskSeat
  | AtSeq
  | BackupInfo
  | BackupsInfo
  | BlockInfo
  | BlockSeat
  | ChallengeInfo
  | ChatLine
  | ChkobbaRules
  | ChkobbaSheet
  | ChkobbaView
  | Choice
  | ClaimInfo
  | ClubChanges
  | ClubInfo
  | Commitment
  | ConsoleInfo
  | DealInfo
  | Declaration
  | Deleted
  | DeviceInfo
  | DeviceLink
  | EndingInfo
  | EntrantInfo
  | EntryList
  | ErrorInfo
  | EventInfo
  | EventLog
  | FinishedMatch
  | FoundPlayers
  | FriendInfo
  | FriendLink
  | FriendRequest
  | FriendSecret
  | FriendSettings
  | FriendsInfo
  | FriendsSummary
  | GameProgress
  | GiveSeat
  | Grant
  | Guest
  | HealthInfo
  | Hint
  | HintInfo
  | History
  | Invitation
  | InvitationSecret
  | Invite
  | Join
  | JoinTournament
  | JudgedMove
  | KindChanges
  | LastMove
  | Leader
  | Leaderboard
  | LearningInfo
  | LearningResult
  | LearningResults
  | LevelResults
  | ListLine
  | ListPreview
  | ListedName
  | Lobby
  | LogEntry
  | MatchInfo
  | MatchResult
  | Me
  | MistakeKind
  | ModeInfo
  | ModeRecord
  | Modes
  | MoveReply
  | NewChallenge
  | NewClaim
  | NewGuest
  | NewHost
  | NewInvitation
  | NewName
  | NewRound
  | NewSubscription
  | NewTable
  | NewTournament
  | NextLevel
  | NotificationInfo
  | NotificationList
  | NotificationSettings
  | Option
  | Outcome
  | OwnPlace
  | OwnPuzzle
  | OwnTournaments
  | PartnerInfo
  | Pause
  | PauseMatch
  | PersonInfo
  | Play
  | PlayAgain
  | PlayerChanges
  | PlayerInfo
  | PlayerRecord
  | Position
  | Profile
  | ProgressInfo
  | PublicPlayer
  | PushPayload
  | PushStatus
  | PushTest
  | Puzzle
  | PuzzleMove
  | PuzzlePosition
  | PuzzleTurn
  | QueueInfo
  | Ranking
  | RatedInfo
  | RatedResult
  | RatedSeat
  | RealCards
  | Reason
  | RecoveryCode
  | RegularAtTable
  | RegularInfo
  | RegularList
  | RegularName
  | RegularSeatInfo
  | Rematch
  | RematchInfo
  | Replay
  | ReplayStep
  | ReportInfo
  | Restart
  | ResultReport
  | ResultsReport
  | Review
  | ReviewInfo
  | ReviewedMatch
  | RoundInfo
  | Say
  | Search
  | SeatInfo
  | SeatPoints
  | SecretLink
  | Seeding
  | SeenNotifications
  | SenderInfo
  | SignIn
  | SignInPreview
  | SocketMove
  | StandingInfo
  | StovkahraRules
  | StovkahraSheet
  | StovkahraView
  | SubscriptionKeys
  | SwapSeats
  | TableId
  | TableInfo
  | TableLink
  | TableSummary
  | Tally
  | TallyRow
  | TicketInfo
  | TournamentChange
  | TournamentInfo
  | TournamentLinkInfo
  | TournamentLog
  | TournamentSummary
  | TournamentTable
  | Trend
  | Trick
  | TypedCode
  | Counts
  | Counts1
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
export interface ActInfo {
  at: number;
  by: PersonInfo | null;
  act:
    | "paired"
    | "unpaired"
    | "entered"
    | "corrected"
    | "voided"
    | "restarted"
    | "no_show"
    | "paused"
    | "resumed"
    | "added"
    | "withdrawn"
    | "reinstated"
    | "renamed"
    | "drawn"
    | "seeded"
    | "claimed"
    | "substituted"
    | "organiser_added"
    | "organiser_removed"
    | "settings"
    | "ended";
  round: number | null;
  number: number | null;
  entrants: string[];
  people: PersonInfo[];
  scores: [number, number] | null;
  before: [number, number] | null;
}
export interface PersonInfo {
  id: string;
  name: string | null;
  claimed: boolean;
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
export interface AskSeat {
  seat: number;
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
export interface ChallengeInfo {
  seat: number | null;
  expires: number;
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
export interface ClaimInfo {
  person: PersonInfo;
  place: string | null;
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
/**
 * One of duplicate's deals, once every table has finished it.
 */
export interface DealInfo {
  table: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  share: number | null;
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
  reason: "resigned" | "forfeited" | "abandoned" | "closed" | "limit";
  winner: number | null;
  seat: number | null;
}
export interface EntrantInfo {
  id: string;
  name: string;
  number: number;
  withdrawn: boolean;
  people: PersonInfo[];
  needs_partner: boolean;
  on_phones: boolean;
  real_cards: boolean;
}
export interface EntryList {
  text: string;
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
    | "rematch_withdrawn"
    | "challenge_expired";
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
export interface FinishedMatch {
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
  origin: "dealt" | "imported" | "retry" | "offline";
  rated: RatedInfo | null;
  tournament: TournamentTable | null;
  seat: number | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  matchsticks: [number, number] | null;
  replaced: EventInfo[];
  previous: string | null;
  updated: number;
  finished: number;
  ending: EndingInfo | null;
  viewpoint: number;
  may_remove: boolean;
  accuracy: number | null;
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
  challenge: ChallengeInfo | null;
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
export interface TournamentTable {
  id: string;
  match: string;
  round: number;
  number: number;
  deal: number | null;
  next: string | null;
  deals: number | null;
  starts: number | null;
  ends: number | null;
  withheld: boolean;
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
export interface FriendInfo {
  id: string;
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
  online: boolean;
  since: number;
  wins: number;
  losses: number;
  wins_together: number;
  losses_together: number;
}
export interface FriendLink {
  url: string;
  qr: string;
  secret: string;
  seconds: number;
  local_only: boolean;
}
export interface FriendRequest {
  id: string;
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
  at: number;
}
export interface FriendSecret {
  secret: string;
}
export interface FriendSettings {
  hidden: boolean;
}
export interface FriendsInfo {
  friends: FriendInfo[];
  received: FriendRequest[];
  sent: FriendRequest[];
  hidden: boolean;
  links: number;
}
export interface FriendsSummary {
  regular_tables: RegularInfo[];
  has_friends: boolean;
  wins: number;
  losses: number;
  needs_recovery_code: boolean;
}
export interface RegularInfo {
  id: string;
  name: string;
  game: string;
  rules: {
    [k: string]: unknown;
  };
  turn_seconds: number | null;
  seats: RegularSeatInfo[];
  seat: number;
  table: string | null;
  players: TallyRow[];
  partnerships: TallyRow[];
}
export interface RegularSeatInfo {
  kind: "open" | "reserved" | "person" | "bot";
  person: PublicPlayer | null;
  bot: string | null;
}
export interface PublicPlayer {
  id: string;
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
}
export interface TallyRow {
  players: PublicPlayer[];
  with_computer: boolean;
  mine: boolean;
  wins: number;
  losses: number;
}
export interface GameProgress {
  game: string;
  matches: number;
  reviewed: ReviewedMatch[];
  accuracy: Trend | null;
  points_per_deal: Trend | null;
  recent: number;
  trend_needs: number;
  results: LevelResults[];
  mistakes: MistakeKind[];
  mistakes_need: number;
  next_level: NextLevel | null;
}
export interface ReviewedMatch {
  table: string;
  finished: number;
  accuracy: number;
  points_per_deal: number;
  assisted: boolean;
}
export interface Trend {
  now: number;
  before: number | null;
  change: "too_early" | "better" | "worse" | "unclear";
}
export interface LevelResults {
  opponents: string;
  wins: number;
  losses: number;
  assisted_wins: number;
  assisted_losses: number;
}
export interface MistakeKind {
  theme: string;
  count: number;
  share: number;
  per_deal: Trend | null;
}
export interface NextLevel {
  level: string;
  beaten: string;
  wins: number;
  matches: number;
}
export interface GiveSeat {
  seat: number;
  to: string;
  remove?: boolean;
}
export interface Grant {
  place?: string | null;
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
export interface Counts {
  players: number;
  waiting: number;
  playing: number;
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
  tables: FinishedMatch[];
  before: number | null;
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
export interface JoinTournament {
  partner?: string | null;
  entropy?: string | null;
}
/**
 * One move of a match, judged on what its player could know.
 */
export interface JudgedMove {
  deal_number: number;
  seat: number;
  move: string;
  best: string;
  loss: number;
  error: number;
  verdict: "forced" | "best" | "unclear" | "inaccuracy" | "mistake" | "blunder" | "copied";
  reasons: Reason[];
  chance: number;
  points_lost: number;
  options: Option[];
  theme: string | null;
  own: boolean;
}
/**
 * A legal move, judged as if it had been played.
 */
export interface Option {
  move: string;
  loss: number;
  verdict: "forced" | "best" | "unclear" | "inaccuracy" | "mistake" | "blunder" | "copied";
  sound: boolean;
}
export interface KindChanges {
  kinds: {
    [k: string]: boolean;
  };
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
export interface LearningInfo {
  owner: string | null;
  results: LearningResult[];
  own_puzzles: OwnPuzzle[];
}
export interface LearningResult {
  game: string;
  kind: "lesson" | "puzzle" | "daily" | "mistake";
  item: string;
  at: number;
  value: number;
}
export interface OwnPuzzle {
  id: string;
  game: string;
  table_id: string;
  created: number;
  puzzle: Puzzle;
}
export interface Puzzle {
  position: PuzzlePosition;
  goal: "lead" | "hundred" | "best";
  turn: PuzzleTurn;
  target: number;
}
/**
 * One deal, as far as the player's first turn.
 */
export interface PuzzlePosition {
  dealer: number;
  deck: string;
  moves: string;
  options: {
    [k: string]: unknown;
  };
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  matchsticks: [number, number];
}
export interface PuzzleTurn {
  right: PuzzleMove[];
  wrong: PuzzleMove[];
}
export interface PuzzleMove {
  move: string;
  replies: string;
  next: PuzzleTurn | null;
  deck: string;
  loss: number;
  reasons: Reason[];
}
export interface LearningResults {
  results: LearningResult[];
}
export interface ListLine {
  number: number;
  text: string;
  names: string[];
  problem: string | null;
}
export interface ListPreview {
  lines: ListLine[];
}
export interface ListedName {
  name: string;
}
export interface Lobby {
  tables: TableSummary[];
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
  origin: "dealt" | "imported" | "retry" | "offline";
  rated: RatedInfo | null;
  tournament: TournamentTable | null;
  seat: number | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  matchsticks: [number, number] | null;
  replaced: EventInfo[];
  previous: string | null;
  updated: number;
}
export interface MatchInfo {
  id: string;
  entrants: string[];
  table: string | null;
  scores: [number, number] | null;
  winner: string | null;
  number: number | null;
  slot: number | null;
  outcome: ("played" | "entered" | "bye" | "no_show" | "forfeit" | "void") | null;
  reports: ReportInfo[];
  paused: boolean;
  stopped: boolean;
  grace_ends: number | null;
  deals: DealInfo[];
}
export interface ReportInfo {
  entrant: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  winner: string | null;
}
export interface MatchResult {
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  winner?: string | null;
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
export interface NewChallenge {
  friend: string;
  seat?: number | null;
}
export interface NewClaim {
  place: string | null;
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
export interface NewRound {
  starts?: number | null;
  time_limit_seconds?: number | null;
}
export interface NewSubscription {
  endpoint: string;
  keys: SubscriptionKeys;
  language?: string;
}
export interface SubscriptionKeys {
  p256dh: string;
  auth: string;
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
export interface NewTournament {
  rounds?: number | null;
  playoff?: number | null;
  turn_seconds?: number | null;
  grace_seconds?: number | null;
  name: string;
  game: string;
  format: "swiss" | "round_robin" | "knockout" | "duplicate";
  rules?: {
    [k: string]: unknown;
  } | null;
  deals?: number | null;
}
export interface NotificationInfo {
  id: string;
  kind: "challenge" | "friend_request" | "rematch" | "waiting" | "your_turn" | "round";
  tag: string;
  table: string | null;
  tournament: string | null;
  sender: SenderInfo | null;
  players: string[];
  game: string | null;
  previous: string | null;
  regular: string | null;
  round: number | null;
  number: number | null;
  starts: number | null;
  created: number;
  seen: boolean;
  reminder: boolean;
}
export interface SenderInfo {
  id: string;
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
export interface NotificationList {
  notifications: NotificationInfo[];
}
export interface NotificationSettings {
  kinds: {
    [k: string]: boolean;
  };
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
export interface OwnPlace {
  person: string;
  organiser: boolean;
  entrant: string | null;
  partner_code: string | null;
  match: string | null;
}
export interface OwnTournaments {
  tournaments: TournamentSummary[];
}
export interface TournamentSummary {
  id: string;
  name: string;
  game: string;
  format: "swiss" | "round_robin" | "knockout" | "duplicate";
  status: "open" | "running" | "finished";
  round: number;
  organiser: boolean;
  entered: boolean;
  number: number | null;
  table: string | null;
  starts: number | null;
}
export interface PartnerInfo {
  name: string;
  present: boolean;
}
export interface Pause {
  pause?: boolean;
}
export interface PauseMatch {
  pause?: boolean;
}
export interface PlayAgain {
  entropy?: string | null;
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
export interface Position {
  moves: number;
  /**
   * @maxItems 64
   */
  line?: string[];
  seat?: number | null;
}
export interface Profile {
  id: string;
  name: string;
  mine: boolean;
  modes: ModeRecord[];
}
export interface ProgressInfo {
  games: GameProgress[];
  unreviewed: {
    [k: string]: string[];
  };
}
/**
 * A device may still run the last release's service worker, so fields are only ever added.
 */
export interface PushPayload {
  notification: NotificationInfo | null;
  withdrawn: boolean;
  standing: string[];
  at: number;
  language: string;
}
export interface PushStatus {
  key: string | null;
  endpoint: string | null;
  language: string | null;
}
export interface PushTest {
  outcome: "sent" | "gone" | "throttled" | "failed" | "rejected";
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
export interface Ranking {
  options: Option[];
}
export interface RealCards {
  real_cards: boolean;
}
export interface RecoveryCode {
  code: string;
}
export interface RegularAtTable {
  regular_table: RegularInfo | null;
}
export interface RegularList {
  regular_tables: RegularInfo[];
}
export interface RegularName {
  name: string;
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
  viewpoint: number;
}
/**
 * The position after some number of moves.
 */
export interface ReplayStep {
  view: View;
  hands: string[][];
  move: string | null;
  legal_moves: string[];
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
export interface Restart {
  real_cards?: boolean;
}
export interface ResultReport {
  game: string;
  kind: "lesson" | "puzzle" | "daily" | "mistake";
  item: string;
  at: number;
  value: number;
}
export interface ResultsReport {
  owner: string;
  /**
   * @maxItems 100
   */
  results: ResultReport[];
}
export interface Review {
  moves: JudgedMove[];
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
  accuracy: number[];
  counts: Counts1[];
}
export interface Counts1 {
  decisions: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
}
export interface ReviewInfo {
  status: "none" | "queued" | "running" | "done" | "failed";
  progress: number;
  review: Review | null;
  outdated: boolean;
}
export interface RoundInfo {
  matches: MatchInfo[];
  knockout: boolean;
  starts: number;
  ends: number | null;
  pars: ([number, number] | null)[];
  entropy: string[];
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
export interface Seeding {
  /**
   * @maxItems 256
   */
  entrants: string[];
}
export interface SeenNotifications {
  /**
   * @maxItems 400
   */
  ids: string[];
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
export interface StandingInfo {
  entrant: string;
  rank: number;
  points: number;
  buchholz: number;
  difference: number;
  wins: number;
  draws: number;
  losses: number;
  byes: number;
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
  origin: "dealt" | "imported" | "retry" | "offline";
  rated: RatedInfo | null;
  tournament: TournamentTable | null;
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
/**
 * Only the fields that are sent change.
 */
export interface TournamentChange {
  rounds?: number | null;
  playoff?: number | null;
  turn_seconds?: number | null;
  grace_seconds?: number | null;
  name?: string;
}
export interface TournamentInfo {
  id: string;
  name: string;
  status: "open" | "running" | "finished";
  revision: number;
  game: string;
  rules: {
    [k: string]: unknown;
  };
  format: "swiss" | "round_robin" | "knockout" | "duplicate";
  team_size: number;
  planned_rounds: number | null;
  playoff: number | null;
  deals: number | null;
  turn_seconds: number | null;
  grace_seconds: number | null;
  next_stage: ("main" | "knockout") | null;
  organisers: PersonInfo[];
  entrants: EntrantInfo[];
  rounds: RoundInfo[];
  standings: StandingInfo[];
  commitment: string | null;
  secret: string | null;
  log_length: number;
  me: OwnPlace | null;
  claims: ClaimInfo[];
  now: number;
}
export interface TournamentLinkInfo {
  url: string;
  qr: string;
  local_only: boolean;
}
export interface TournamentLog {
  log: ActInfo[];
}
export interface TypedCode {
  code: string;
}
