export const chkobbaRules = {
  "rules.chkobba.lead":
    "Play a card, and take the cards on the table that match it or add up to it. Collect cards, diamonds and sevens, sweep the table when you can, and be first to 21.",
  "rules.chkobba.credit": "McLeod describes Chkobba on his page for Scopa.",
  "rules.chkobba.cards":
    "There are forty cards: in each suit the ace to the seven, and three courts. A card is worth its number, and the ace is 1. Suits matter only when the points are counted.",
  "rules.chkobba.courts":
    "The queen is 8, the jack 9 and the king 10. Mind that the jack is above the queen. {pagat}",
  "rules.chkobba.seats":
    "Two play against each other, or four in two teams with partners opposite. Play runs anticlockwise. {pagat} The first dealer is drawn by lot. The player after the dealer gets cards first, plays first and deals the next hand.",
  "rules.chkobba.deal":
    "The pack is shuffled for every hand. Each player gets three cards at once, and then four go face up on the table. If three or all four of those have the same value, the same dealer shuffles and deals again.",
  "rules.chkobba.packets":
    "When everyone has played their three cards, each gets three more, and the table stays as it is. A hand is 36 plays long: six such packets for two players, three for four.",
  "rules.chkobba.turn.title": "Your turn",
  "rules.chkobba.turn":
    "Play any one card from your hand, even one that takes nothing while another would. Then:",
  "rules.chkobba.equal":
    "If a card of the same value is on the table, you take it, and may not take a sum instead. If there are several, you choose one.",
  "rules.chkobba.sum":
    "Otherwise, if two or more cards add up to its value, you take them, however many they are. If several sets fit, you choose one.",
  "rules.chkobba.lay": "Otherwise your card stays on the table.",
  "rules.chkobba.pile":
    "A card that can take must take. It goes to your team’s pile with what it took.",
  "rules.chkobba.played": "You play",
  "rules.chkobba.table": "On the table",
  "rules.chkobba.example.equal": "Equal before sum: the 5 must take the 5, and not 1 + 4.",
  "rules.chkobba.example.sum": "No 6 is on the table, so the 6 takes 1 + 5.",
  "rules.chkobba.example.sums":
    "The Mougira (8) has a choice: 1 + 3 + 4 as shown, 1 + 7, or 3 + 5.",
  "rules.chkobba.example.twins":
    "Either seven, but not both, and not 3 + 4. The diamond is the one to want.",
  "rules.chkobba.sweep.title": "Chkobba!",
  "rules.chkobba.sweep":
    "A capture that leaves the table empty is a chkobba, and scores a point. The one exception is the 36th play, the very last of the hand, which never counts as one.",
  "rules.chkobba.example.sweep": "The 7 takes 2 + 5 and nothing is left: a chkobba.",
  "rules.chkobba.leftovers":
    "Cards still on the table at the end go to the team that captured last. They count like any others, but are no chkobba.",
  "rules.chkobba.count.title": "The count",
  "rules.chkobba.count":
    "After the last play the teams compare their piles. Each line is worth one point. A tie is called baji, and nobody scores it.",
  "rules.chkobba.point": "Point",
  "rules.chkobba.for": "Scored for",
  "rules.chkobba.tie": "Baji",
  "rules.chkobba.karta": "Karta",
  "rules.chkobba.karta.for": "Most cards",
  "rules.chkobba.karta.tie": "20–20",
  "rules.chkobba.dinari": "Dinari",
  "rules.chkobba.dinari.for": "Most diamonds",
  "rules.chkobba.dinari.tie": "5–5",
  "rules.chkobba.barmila": "Barmila",
  "rules.chkobba.barmila.for": "Most sevens; at two each, most sixes",
  "rules.chkobba.barmila.tie": "Both 2–2",
  "rules.chkobba.hayya": "Hayya",
  "rules.chkobba.hayya.for": "The seven of diamonds",
  "rules.chkobba.hayya.tie": "Never",
  "rules.chkobba.chkobba": "Chkobba",
  "rules.chkobba.chkobba.for": "Each sweep of the table",
  "rules.chkobba.chkobba.tie": "Never",
  "rules.chkobba.example.count":
    "A pile of 23 cards with six diamonds and these three sevens wins Karta, Dinari, Barmila and Hayya. With two chkobbas, that makes 6 points.",
  "rules.chkobba.match.title": "Winning",
  "rules.chkobba.match":
    "The score is checked only after a whole hand. A team wins when it has reached the target and is ahead: 23–22 wins, while at 21–21 another hand is played. The target is 21, unless you choose 11, 31 or any other number from 1 to 101.",
  "rules.chkobba.margin":
    "With “Win by two”, the winners must also lead by at least two points, so 23–22 plays on.",
  "rules.chkobba.cutKeep":
    "With “Keep the cut card”, the first player looks at the top card in private before the deal. Kept, it is the first of their three cards. Otherwise it goes face up on the table, everyone gets three cards, and three more join it. If the cards must be dealt again, the choice is made again. {pagat}",
  "rules.chkobba.tunisian": "In Tunisian",
  "rules.chkobba.word.numbers": "One to seven",
  "rules.chkobba.word.mougira": "The queen, 8",
  "rules.chkobba.word.kawal": "The jack, 9",
  "rules.chkobba.word.ray": "The king, 10",
  "rules.chkobba.word.barmila": "Most sevens",
  "rules.chkobba.word.chkobba": "A sweep of the table",
  "rules.chkobba.word.baji": "A tied point",
};
