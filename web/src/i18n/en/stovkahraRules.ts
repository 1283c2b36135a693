export const stovkahraRules = {
  "rules.stovkahra.lead":
    "Two teams race to 100 points, made by declaring sets and winning tricks. The humble seven earns the biggest prizes, and if you think that you are there, you may stop the game by calling “enough”.",
  "rules.stovkahra.credit": "McLeod’s account of Stovkahra follows Tomáš Svoboda’s research.",
  "rules.stovkahra.cards":
    "There are 32 cards, eight in each suit. Only the ace, king, queen and jack are worth points in a trick: 72 in the whole pack.",
  "rules.stovkahra.values": "A suit from high to low, with each card’s points.",
  "rules.stovkahra.seats":
    "Four play, clockwise, with partners opposite. The first dealer is drawn by lot. The player after the dealer gets cards first, plays first and deals next.",
  "rules.stovkahra.deal":
    "After the cut the bottom card is shown, and its suit is trumps. It stays at the bottom, so it becomes the dealer’s last card. Everyone gets eight cards: three, then two, then three. The first player’s first three are dealt face up, so four cards are known to all.",
  "rules.stovkahra.gather":
    "The pack is shuffled only for the first deal of each game. {pagat} For later deals it is gathered and cut. The four cards of each trick stay together in a secret random order, and the eight tricks are stacked in a secret random order. {ours} The cut is made for the player before the dealer, at a secret random place that leaves at least one card on each side.",
  "rules.stovkahra.tracking.title": "The pack can be tracked",
  "rules.stovkahra.tracking":
    "As at a real table, someone who remembers the last deal’s tricks can place many cards in the next. The computer players do not use this. To rule it out, choose to shuffle for every deal.",
  "rules.stovkahra.declare.title": "Declaring",
  "rules.stovkahra.declare":
    "Before the first lead, each player in turn, from the first player on, may declare any sets of three or four of a kind, and then passes. Everyone gets this turn, so it gives nothing away.",
  "rules.stovkahra.declare.how":
    "You need not declare, but what you declare must be true. You name the number and the rank, never the suits, and your team scores at once. Both teams score all that they declare. Four of a kind can be declared only as four. {ours}",
  "rules.stovkahra.threeFour": "Three / four",
  "rules.stovkahra.sumice": "Šumice {pagat}",
  "rules.stovkahra.aces": "Aces",
  "rules.stovkahra.tens": "Tens",
  "rules.stovkahra.sevens": "Sevens",
  "rules.stovkahra.courts": "Kings, queens or jacks {pagat}",
  "rules.stovkahra.example.declare":
    "“Three aces” scores 30. Nines and eights make no combination.",
  "rules.stovkahra.tricks.title": "Tricks",
  "rules.stovkahra.lead.card": "The leader plays any card. The others have duties:",
  "rules.stovkahra.follow":
    "If you hold the suit led, you must play it, and you must beat the best card in the trick if a card of that suit can, even when it is your partner’s. Once a plain suit has been trumped none can, so any card of the suit will do.",
  "rules.stovkahra.trump":
    "If you do not hold the suit led, you must play a trump. Any trump will do.",
  "rules.stovkahra.discard": "If you have neither, play any card.",
  "rules.stovkahra.winner":
    "The highest trump wins the trick or, if there is none, the highest card of the suit led. The winner’s team scores its points at once, and the winner leads next.",
  "rules.stovkahra.examples": "In the examples, spades (leaves, in German suits) are trumps.",
  "rules.stovkahra.trick": "Trick",
  "rules.stovkahra.hand": "Your hand",
  "rules.stovkahra.example.beat": "You can beat the king, so you must play the ace.",
  "rules.stovkahra.example.trumped":
    "The trick is trumped and your ace cannot win it, so either heart will do.",
  "rules.stovkahra.example.partner":
    "The king is your partner’s, and still you must beat it with the ace.",
  "rules.stovkahra.example.void":
    "With no heart you must trump, high or low. Under the overtrump rule, only the jack will do.",
  "rules.stovkahra.bonus.title": "Sevens and the last trick",
  "rules.stovkahra.bonus":
    "On top of its cards, a trick earns a bonus if it is the last, or if a seven of any suit wins it.",
  "rules.stovkahra.bySeven": "Won by a seven",
  "rules.stovkahra.byOther": "Won by another card",
  "rules.stovkahra.first": "First {pagat}",
  "rules.stovkahra.middle": "Second to seventh",
  "rules.stovkahra.last": "Last",
  "rules.stovkahra.lastSeven": "26, the 6 included {pagat}",
  "rules.stovkahra.example.seven": "The seven of trumps wins. As the last trick, this scores 26.",
  "rules.stovkahra.points":
    "Points are credited to the player who made them, added up by team, and carried from deal to deal. With no declaration and no winning seven, a deal holds 78. The team that made more is shown as the deal’s winner, which has no other effect.",
  "rules.stovkahra.enough.title": "“Enough!”",
  "rules.stovkahra.enough":
    "On any turn of your own {ours}, while declaring or playing, you may call “enough” instead, and play stops. If earlier deals, declarations and finished tricks give your team 100 or more, you win the game, even if the others passed 100 before you without calling. {pagat} If you are short, they win the game and two matchsticks, whatever their score.",
  "rules.stovkahra.noCall":
    "If nobody calls, the game ends after a deal in which a team has reached 100. If both have, the one that got there first wins. {ours}",
  "rules.stovkahra.matchsticks.title": "Matchsticks",
  "rules.stovkahra.matchsticks":
    "The winners earn two matchsticks if the losers have under 50 points, counting the current deal, and otherwise one. Exactly 50 gives one. {pagat}",
  "rules.stovkahra.yours": "You call at",
  "rules.stovkahra.theirs": "They have",
  "rules.stovkahra.result": "Result",
  "rules.stovkahra.earn.you": "You earn {count}",
  "rules.stovkahra.earn.they": "They earn {count}",
  "rules.stovkahra.series":
    "In a series, the winners either add what they earned to their own matchsticks or subtract it from their opponents’. Whichever of the two sits first after the dealer decides. {ours} They may subtract only if the opponents hold the whole amount. {ours} The first team to hold the agreed number wins the series: ten by custom, or any number from 1 to 20. Until then, each new game starts at 0–0 with the next dealer.",
  "rules.stovkahra.sets":
    "There are two named sets of rules. Club is the one described above. Šumice, after the village where the game is played, uses the combinations recorded there and the overtrump rule.",
  "rules.stovkahra.whenVoid":
    "Under “Overtrump”, a player without the suit led must beat the best trump in the trick if one of their trumps can, and otherwise still play a trump. {pagat} Under “Any card”, they need not trump at all.",
  "rules.stovkahra.others":
    "You can also have the pack shuffled for every deal, and hide the running score so that only finished deals are shown and calling “enough” takes counting.",
  "rules.stovkahra.word.brcko": "A matchstick, and another name for the game (2 brčka, 10 brček)",
  "rules.stovkahra.word.dost": "“Enough”",
  "rules.stovkahra.word.ranks": "Ace, king, seven",
  "rules.stovkahra.word.knaves": "Over-knave (the queen), under-knave (the jack)",
  "rules.stovkahra.german":
    "Šumice plays with German suits: acorns for clubs, leaves for spades, hearts, and bells for diamonds. You can choose them in the settings.",
};
