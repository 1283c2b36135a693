/** The browser's half of tests/offline/test_rules_copy.py. It reads and writes a JSON value a line. */

import { createInterface } from "node:readline";
import { crc32 } from "node:zlib";
import { findGame } from "../src/engine/games";
import { BadOption, IllegalMove } from "../src/engine/games/errors";
import { newMatch, newSheet, readRules, rewound, start } from "../src/engine/games/match";
import { gone, ruledOut } from "../src/engine/games/stovkahra/deductions";
import { writeRecord, writeRunning } from "../src/engine/record/model";
import { commit, mix, VERSION } from "../src/engine/record/proof";

function begin({ game, rules, seed, secret, entropy }) {
  if (!secret) return newMatch(game, { rules, seed });
  const shuffler = mix(secret, entropy);
  const kind = findGame(game);
  return start(kind, readRules(kind, rules), shuffler.dealer(entropy.length), shuffler);
}

function attempt(match, text) {
  try {
    return match.play(text).moves.at(-1);
  } catch (error) {
    if (error instanceof IllegalMove) return error.reason;
    throw error;
  }
}

function observe(match, texts) {
  const views = [null, ...Array(match.players).keys()].map((seat) => match.view(seat));
  return [match.legalMoves(), match.matchsticks, views, texts.map((text) => attempt(match, text))];
}

function summarize(match, { secret, entropy, details, rewind }) {
  const proof = secret
    ? { version: VERSION, commitment: commit(secret), secret, entropy }
    : undefined;
  const record = { match, proof, ...details };
  const view = rewound(match, rewind).view(0);
  const deduced = view.tricks ? [gone(view), [0, 1, 2, 3].map((seat) => ruledOut(view, seat))] : [];
  return [writeRecord(record), writeRunning(record), view, deduced];
}

function* transcript(script) {
  let match = begin(script);
  for (const [move, texts] of script.turns) {
    const after = move ? match.play(move) : match;
    const keepsTurn = findGame(match.game).keepsTurn(move);
    yield [...observe(match, texts), newSheet(match, after), keepsTurn];
    match = after;
  }
  yield summarize(match, script);
}

function answer(script) {
  const entries = [];
  try {
    for (const entry of transcript(script))
      entries.push(script.full ? entry : crc32(JSON.stringify(entry)));
  } catch (error) {
    entries.push(error instanceof BadOption ? "BadOption" : String(error));
  }
  return entries;
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
