/** In a lesson's messages a slot such as {7D} is that card, in the player's own suits. */
export const learn = {
  "learn.home": "Learn",
  "learn.title": "Learn to play",
  "learn.lead": "Five minutes at a real table, one move at a time.",
  "learn.lesson": "Learn {game}",
  "learn.invite": "Learn by playing, in five minutes",
  "learn.start": "Start the lesson",
  "learn.resume": "Continue the lesson",
  "learn.again": "Take it again",
  "learn.done": "Steps done: {done} of {total}",
  "learn.step": "Step {number} of {total}",
  "learn.next": "Next step",
  "learn.previous": "Previous step",
  "learn.leave": "Leave the lesson",
  "learn.skip": "Skip ahead",
  "learn.right": "Well played",
  "learn.wrong": "Not quite",
  "learn.play": "Play against Beginner",
  "learn.seat.opponent": "Opponent",
  "learn.seat.partner": "Partner",
  "learn.seat.left": "Left",
  "learn.seat.right": "Right",

  "learn.chkobba.match.title": "Taking a card",
  "learn.chkobba.match.task":
    "The aim is to take cards from the table. Each turn you play one card, and it takes a card of the same value. Tap a card that can take, then the button below.",
  "learn.chkobba.match.right":
    "Both fives went to your pile. Your opponent's card took nothing, so it stays on the table.",
  "learn.chkobba.match.other":
    "That card matches nothing, so it stays on the table. That is allowed, but wins nothing. Look for two cards of the same value.",
  "learn.chkobba.sum.title": "Adding up",
  "learn.chkobba.sum.task":
    "The ace is 1, the queen 8, the jack 9 and the king 10. A card can also take several cards that add up to its value. Find such a card.",
  "learn.chkobba.sum.right":
    "4 + 5 = 9, so three cards went to your pile. A card that can take must take.",
  "learn.chkobba.sum.other": "Nothing on the table adds up to that card. What do 4 and 5 make?",
  "learn.chkobba.equal.title": "Equal before sum",
  "learn.chkobba.equal.task":
    "If a card of the same value is on the table, your card must take that one, and no sum. With that in mind, win the {4D}.",
  "learn.chkobba.equal.right": "No 9 was on the table, so your 9 was free to take 4 + 5.",
  "learn.chkobba.equal.equal":
    "2 + 4 make 6, but a 6 was on the table, so your 6 had to take it. Another card can reach the {4D}.",
  "learn.chkobba.equal.other": "Your ace took nothing. Look for a sum that includes the {4D}.",
  "learn.chkobba.choose.title": "Choosing a capture",
  "learn.chkobba.choose.task":
    "Having the most cards earns a point (Karta), and so does having the most diamonds (Dinari). Your 8 can take in two ways. Choose the one that helps with both.",
  "learn.chkobba.choose.right": "1 + 3 + 4: four cards for your pile, two of them diamonds.",
  "learn.chkobba.choose.fewer":
    "3 + 5 wins three cards and one diamond. The other sum wins more of both.",
  "learn.chkobba.choose.other":
    "A 2 takes nothing here. Tap your 8, then choose one of its captures.",
  "learn.chkobba.sweep.title": "A chkobba",
  "learn.chkobba.sweep.task":
    "Taking every card on the table is a chkobba, and is worth a point by itself. Make one.",
  "learn.chkobba.sweep.right":
    "1 + 2 + 3 + 4 = 10: chkobba! It counts on any move but the very last of a deal.",
  "learn.chkobba.sweep.other": "That left cards on the table. Add up all four.",
  "learn.chkobba.leave.title": "Count what you leave",
  "learn.chkobba.leave.task":
    "Your opponent wants a chkobba too. If what you leave adds up to 10 or less, one card may take it all. Take something, and leave more than 10.",
  "learn.chkobba.leave.right":
    "You left 1 + 3 + 10 = 14, and no card can take all that. The biggest capture is not always the best.",
  "learn.chkobba.leave.nine":
    "You left 1 + 3 + 5 = 9, and a 9 took it all: a chkobba for your opponent.",
  "learn.chkobba.leave.ten": "You left a lone 10, and a 10 took it: a chkobba for your opponent.",
  "learn.chkobba.hayya.title": "The best card",
  "learn.chkobba.hayya.task":
    "Having the most sevens earns a point (Barmila). One card is a point by itself (Hayya), and counts as a seven and as a diamond too. Take it.",
  "learn.chkobba.hayya.right":
    "The {7D} counts three ways: it is the Hayya point, a seven for Barmila and a diamond for Dinari.",
  "learn.chkobba.hayya.other":
    "You left the {7D}, and your opponent took it. Tap your 7, then choose the {7D}.",
  "learn.chkobba.team.title": "Thinking as a team",
  "learn.chkobba.team.task":
    "With four players, partners sit opposite and share one pile. Your partner has just won two of the four sevens. Make sure of Barmila for your team.",
  "learn.chkobba.team.right":
    "Your partner's two sevens and yours make three, so Barmila is certain. Always count the team's cards.",
  "learn.chkobba.team.other":
    "You left the seven, and an opponent took it. Now the sevens are 2 each, and the sixes must decide. Find a sum with the 7 in it.",
  "learn.chkobba.count.title": "The count",
  "learn.chkobba.count.task":
    "When the cards run out, the points are counted. You have five of the ten diamonds, and the {QD} would win Dinari. Only your 9 can reach it: play it now, or keep it?",
  "learn.chkobba.count.right":
    "Once the other 9 was gone, yours took 8 + 1. Leftover cards go to whoever took last. Deals go on until someone leads with 21 or more. You are ready!",
  "learn.chkobba.count.other":
    "Equal before sum: your 9 had to take the 9, and your opponent got the {QD}. At five diamonds each, nobody scores Dinari.",

  "learn.stovkahra.early":
    "You called “Enough!” with under 100 points, so the other team wins the game and two matchsticks.",
  "learn.stovkahra.trick.title": "Winning a trick",
  "learn.stovkahra.trick.task":
    "You and your partner race to 100 points. Everyone plays a card, and the highest of the first card's suit wins all four: A K Q J 10 9 8 7. Tap your highest card, and play it.",
  "learn.stovkahra.trick.right":
    "Everyone had to follow your suit, and your ace won the trick. The winner starts the next one.",
  "learn.stovkahra.trick.other": "A higher card of that suit beat yours. The ace is the highest.",
  "learn.stovkahra.points.title": "What cards are worth",
  "learn.stovkahra.points.task":
    "In a trick, an ace scores 6, a king 5, a queen 4, a jack 3 and the rest nothing. Your partner's ace is winning. Follow suit, and make the trick richer.",
  "learn.stovkahra.points.right": "6 + 4: 10 points for your team. Partners share one score.",
  "learn.stovkahra.points.other":
    "A 9 scores nothing, so the trick gave only 6. Your {QH} would add 4.",
  "learn.stovkahra.beat.title": "The duty to beat",
  "learn.stovkahra.beat.task":
    "You must follow suit, and beat the best card if you can, even your partner's. Dimmed cards are not allowed: tap one to see why. Then win as cheaply as you can.",
  "learn.stovkahra.beat.right":
    "The {JH} was enough, and you still have your ace for a later trick.",
  "learn.stovkahra.beat.other":
    "That won, but spent your ace while the {KH} and {QH} are still out. A lower card wins too.",
  "learn.stovkahra.trump.title": "Trumps",
  "learn.stovkahra.trump.task":
    "One suit is trumps, shown on the table by the {9S}. A trump beats every other suit, and you must play one when you cannot follow. Win this trick.",
  "learn.stovkahra.trump.right":
    "The highest trump wins, even against an ace: 6 + 4 + 5 = 15 points.",
  "learn.stovkahra.trump.other":
    "Any trump is allowed, but the {QS} is a higher one, and it won the trick.",
  "learn.stovkahra.declare.title": "Declaring",
  "learn.stovkahra.declare.task":
    "Before the first trick, you may declare three or four of a kind, except eights and nines. It scores at once, but tells the others what you hold. Score all you can.",
  "learn.stovkahra.declare.right":
    "Three aces are 30 and three tens 12: 42 points before a card is played.",
  "learn.stovkahra.declare.other":
    "What you do not declare now is lost for this deal. Tick both, for 42 points.",
  "learn.stovkahra.seven.title": "Winning with a seven",
  "learn.stovkahra.seven.task":
    "Winning a trick with a seven earns a bonus: 52 on the first trick, 26 on the last and 10 on any other. This is the first trick. Make the most of it.",
  "learn.stovkahra.seven.right":
    "The lowest trump won 5 points and a bonus of 52. Won by any other card, only the last trick has a bonus: 6.",
  "learn.stovkahra.seven.other":
    "That won only the cards' points. Your {7S} is a trump too, and earns 52 more.",
  "learn.stovkahra.wait.title": "Enough, or not yet?",
  "learn.stovkahra.wait.task":
    "Calling “Enough!” on your turn wins the game if your team has 100, and loses it if not. Look at your score. Then call, or play the one card that nothing can beat.",
  "learn.stovkahra.wait.right":
    "99 was one short. Nothing beats the ace of trumps, and now you are past 100.",
  "learn.stovkahra.wait.other":
    "You were right not to call at 99, but that card might be beaten or trumped. Only the highest trump is certain.",
  "learn.stovkahra.enough.title": "Ending the game",
  "learn.stovkahra.enough.task":
    "A win earns one matchstick, or two if the losers have under 50. If both teams pass 100, the first to call wins. It is your turn: call, or play on?",
  "learn.stovkahra.enough.right":
    "You won the game and two matchsticks. Reaching 100 often takes more than one deal, and points carry over. You are ready!",
  "learn.stovkahra.enough.other":
    "You have over 100, so more points gain nothing, and the others get time to score. Call “Enough!”",

  "puzzle.list": "Puzzles",
  "puzzle.lead": "Endings with one best move, which you can prove from your own seat.",
  "puzzle.all": "All puzzles",
  "puzzle.daily": "Daily puzzle",
  "puzzle.daily.solved": "Daily puzzle: solved",
  "puzzle.title": "Puzzle {number}",
  "puzzle.solved": "Puzzle {number}: solved",
  "puzzle.tally": "Solved: {done} of {total}",
  "puzzle.easy": "Easy",
  "puzzle.medium": "Medium",
  "puzzle.hard": "Hard",
  "puzzle.goal": "Find the move that ends this deal with the best points difference for you.",
  "puzzle.maybe": "maybe",
  "puzzle.memory": "What you know",
  "puzzle.memory.chkobba":
    "No cards are left to deal, so those that you have not seen are the other hand.",
  "puzzle.memory.stovkahra":
    "The open cards, the declarations and every failure to follow, beat or trump leave only these.",
  "puzzle.voids": "{name} is out of {suits}.",
  "puzzle.gone": "Cards gone",
  "puzzle.count.cards": "Cards",
  "puzzle.count.diamonds": "Diamonds",
  "puzzle.count.sevens": "Sevens",
  "puzzle.count.sixes": "Sixes",
  "puzzle.count.hayya": "Hayya",
  "puzzle.ahead": { one: "{count} point ahead", other: "{count} points ahead" },
  "puzzle.behind": { one: "{count} point behind", other: "{count} points behind" },
  "puzzle.level": "level",
  "puzzle.played": "Played out, the deal gave you {ours} against {theirs}.",
  "puzzle.sure": "With {move} you end at worst {lead}.",
  "puzzle.cost": {
    one: "Against good defence that ends at best {lead}: it costs at least {count} point.",
    other: "Against good defence that ends at best {lead}: it costs at least {count} points.",
  },
  "puzzle.next": "Next puzzle",
  "puzzle.solution": "Solution",
  "puzzle.sheet": "Score sheet",
  "puzzle.theme.hayya": "The Hayya was at stake.",
  "puzzle.theme.barmila": "Barmila was at stake.",
  "puzzle.theme.dinari": "Dinari was at stake.",
  "puzzle.theme.karta": "Karta was at stake.",
  "puzzle.theme.sweep": "A chkobba was there to be made.",
  "puzzle.theme.guard": "There was a chkobba to prevent.",
  "puzzle.theme.seven": "A seven's bonus was there to be won.",
  "puzzle.theme.spoil": "There was a seven's bonus to prevent.",
  "puzzle.theme.last": "The last trick was at stake.",
  "puzzle.theme.points": "The cards' points were at stake.",
};
