export const fair = {
  "fair.checking": "Checking the deal…",
  "fair.unchecked": "The deal has not been checked. {reason}",
  "fair.checked": "Fair deal",
  "fair.checked.brief": "Checked against what this device kept.",
  "fair.consistent": "The record agrees with itself",
  "fair.consistent.brief": "This device cannot vouch for more.",
  "fair.failed": "The deal failed its check",
  "fair.failed.brief": "Keep the record, and do not trust this result.",
  "fair.step.proof": "The record has a proof.",
  "fair.step.proof.failed": "The record has no proof that this page can read.",
  "fair.step.secret": "The revealed secret fits the table’s commitment.",
  "fair.step.secret.failed": "The revealed secret does not fit the table’s commitment.",
  "fair.step.dealer": "The first dealer follows from the secret and the players’ randomness.",
  "fair.step.dealer.failed": "The first dealer is not the one that the proof gives.",
  "fair.step.decks": {
    one: "The deck follows from the proof, card for card.",
    other: "All {count} decks follow from the proof, card for card.",
  },
  "fair.step.decks.failed": "The decks are not those that the proof gives.",
  "fair.step.kept": "The commitment is the one that this device kept.",
  "fair.step.kept.failed": "The secret does not fit the commitment that this device kept.",
  "fair.step.entropy": "Your own randomness went into every shuffle.",
  "fair.step.entropy.failed": "Your own randomness is missing from your seat.",
  "fair.step.hands": {
    one: "The cards you were shown in {count} deal are the record’s.",
    other: "The cards you were shown in {count} deals are the record’s.",
  },
  "fair.step.hands.failed": "You were shown cards that the record does not deal to you.",
  "fair.step.bots": "Those who began as computer players added no randomness.",
  "fair.step.bots.failed": "A computer player added randomness, which could steer the shuffle.",
  "fair.gap.watched":
    "You have no seat here, so this device cannot show that the secret was fixed before the players added their randomness.",
  "fair.gap.unkept":
    "This device kept nothing from before play, so it cannot show that the secret was fixed in advance.",
  "fair.gap.blind":
    "The table’s commitment was not the one shown before your randomness was sent. Making two tables at the same moment can cause that; so could a dishonest server.",
  "fair.unexplained":
    "A computer player’s seat added randomness. That is right only if it took over from a person, and this device did not see the start.",
  "fair.limits.title": "What this does not prove.",
  "fair.limits":
    "Whoever runs the server can see every card, and could tell a player. With a player of their own who sat down after you, they could also steer the shuffle. Play where you trust them.",
  "fair.commitment": "Commitment",
  "fair.secret": "Secret",
};
