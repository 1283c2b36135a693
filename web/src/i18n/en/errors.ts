export const errors = {
  "error.offline": "The club cannot be reached. Check your connection.",
  "error.unexpected": "Something went wrong. Please try again.",
  "error.server_error": "The club ran into a fault. Please try again.",
  "error.storage_unavailable":
    "The club cannot save just now, so nothing has changed. Try again in a moment.",
  "error.bad_origin": "The club refused this page’s address. Open the club by its own link.",
  "error.bad_token": "The club does not recognise this browser any more.",
  "error.no_token":
    "The club needs its cookie to keep your seat. Please allow cookies for this site.",
  "error.bad_name": "A name has 1 to {longest} characters, and must be visible.",
  "error.no_table": "There is no such table. The link may be mistyped or cut short.",
  "error.no_seat": "You have no seat at this table.",
  "error.table_full": "Every seat at this table is taken.",
  "error.seat_taken": "That seat is taken.",
  "error.not_started": "The match has not started yet.",
  "error.not_finished": "The match is not over yet.",
  "error.match_over": "The match is over.",
  "error.not_your_turn": "It is not your turn.",
  "error.stale_seq": "The table had already moved on.",
  "error.too_late": "Your time ran out, so a move is played for you.",
};
