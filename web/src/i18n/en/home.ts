export const home = {
  "home.title": "Chkobba and Stovkahra",
  "home.headline": "Pull up a chair.",
  "home.tagline": "An open card club. No ads, no sign-up.",
  "home.chkobba.origin": "From the cafés of Tunisia",
  "home.chkobba.blurb":
    "Match and add up cards to capture them, hunt the seven of diamonds, and sweep the table for a chkobba.",
  "home.stovkahra.origin": "From the Czech Banat",
  "home.stovkahra.blurb":
    "Reach a hundred with your partner, steal a trick with a seven, and dare to call “enough”.",
  "home.guide": "Rules",
  "home.play": "Play",
  "home.play.game": "Play {game}",
  "home.setup": "{game}: house rules",
  "home.bot": "Computer player",
  "home.bot.opponents": "Opponents",
  "home.bot.partner": "Your partner",
  "home.unfinished": "Unfinished matches",
  "home.continue": "Continue {game}",
  "home.standing": "You {ours} · {rival} {theirs}",
  "home.waiting": "Waiting for players",
  "home.yourTurn": "Your turn",
  "home.name.guest": "Guest",
  "home.name.change": "Change your name",
  "home.name.title": "Your name",
  "home.name.hint": "Shown at your seat. You can play without choosing one.",
  "page.notFound": "No such page",
  "page.notFound.text":
    "There are no cards at this address. The link may be mistyped or cut short.",
  "page.crash": "We dropped the cards",
  "page.crash.text":
    "This page ran into a fault. Every move made so far is saved, so reloading loses nothing.",
  "page.reload": "Reload",
};
