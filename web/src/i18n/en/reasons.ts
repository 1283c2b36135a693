/** What the coach's hints and reviews say, by the codes of `hayya.coach.wording`. */
export const reasons = {
  "reason.only_move": "This is your only move.",
  "reason.more_points":
    "Averaged over the ways that the hidden cards may lie, this is the better move by about {points} points.",
  "reason.likelier_win":
    "This gives the better chance of winning, which here counts for more than the points.",
  "reason.close_call": "It is a close call: another move is about as good.",
  "reason.keep_cut": "In your hand {card} stays hidden, and you choose when to play it.",
  "reason.table_cut":
    "You play first, so you get the first chance to take {card}, and another card in its place.",
  "reason.chkobba": "This clears the table: a chkobba, worth a point.",
  "reason.wins_hayya": "This wins the Hayya, a point in itself.",
  "reason.wins_karta": "This brings your cards to {ours} of 40, which wins the Karta.",
  "reason.wins_dinari": "This brings your diamonds to {ours} of 10, which wins the Dinari.",
  "reason.wins_barmila": "This wins the Barmila: the others can no longer catch up.",
  "reason.gains_sevens":
    "This counts towards the Barmila: sevens then stand at {ours} to {theirs}.",
  "reason.gains_sixes":
    "Sixes decide the Barmila if the sevens tie, and then stand at {ours} to {theirs}.",
  "reason.gains_diamonds":
    "This counts towards the Dinari: diamonds then stand at {ours} to {theirs}.",
  "reason.gains_cards": "This counts towards the Karta: cards then stand at {ours} to {theirs}.",
  "reason.last_capture": "If nobody captures after this, what is left on the table is yours too.",
  "reason.captures_later":
    "This keeps {card}, which can capture, for later: the last capture wins what is left on the table.",
  "reason.sweep_risk": {
    one: "This leaves a total of {total}, and one card of that value is unseen: a {percent}% risk of a chkobba.",
    other:
      "This leaves a total of {total}, and {count} cards of that value are unseen: a {percent}% risk of a chkobba.",
  },
  "reason.too_much_to_sweep": "This leaves a total of {total}, too much for any card to sweep.",
  "reason.no_sweeper":
    "This leaves a total of {total}, and no card of that value is unseen: the next player cannot make a chkobba.",
  "reason.nothing_to_take": "No unseen card can take anything from the table that this leaves.",
  "reason.less_sweep_risk":
    "Leaving {cards} instead would raise the risk of a chkobba from {percent}% to {other}%.",
  "reason.less_hayya_risk":
    "Leaving {cards} instead would raise the risk that the next player can win the Hayya from {percent}% to {other}%.",
  "reason.less_seven_risk":
    "Leaving {cards} instead would raise the risk that the next player can win a seven from {percent}% to {other}%.",
  "reason.less_capture_risk":
    "Leaving {cards} instead would raise the risk that the next player can capture from {percent}% to {other}%.",
  "reason.sets_up": "If the table stays as it is, your {card} can take {cards} next.",
  "reason.spares_card": "This keeps {card} off the table, where the others might take it.",
  "reason.declare": "Declaring adds {points} to your score at once.",
  "reason.declare_hundred": "That brings your team to {points}, so you can call “enough”.",
  "reason.nothing_to_declare": "You have nothing left to declare.",
  "reason.enough_wins": "Your team has {points}, so “enough” wins the game now.",
  "reason.enough_double": "The others have {points}, under 50, so the win earns two matchsticks.",
  "reason.not_enough":
    "Your team has only {points}: calling “enough” would lose the game and two matchsticks.",
  "reason.add_wins": "Adding wins the series.",
  "reason.add_better": "Adding gives a {percent}% chance of the series, and subtracting {other}%.",
  "reason.subtract_better":
    "Subtracting gives a {percent}% chance of the series, and adding {other}%.",
  "reason.only_card": "This is the only card that you may play.",
  "reason.reaches_hundred": "This trick is sure to bring your team to 100.",
  "reason.reaches_fifty":
    "This trick is sure to bring your team to 50, so that losing on points would cost one matchstick and not two.",
  "reason.keeps_under_fifty": "This denies the others a trick that would bring them to 50.",
  "reason.seven_wins": "This seven is sure to win the trick, for a bonus of {points}.",
  "reason.seven_may_win": "If nobody beats this seven, it earns a bonus of {points}.",
  "reason.stops_seven": "This beats their {card}, which would earn a bonus of {points}.",
  "reason.sure_trick": "This makes sure of the trick for your team.",
  "reason.takes_trick": "This wins the trick, and adds {points} to your score.",
  "reason.feeds_partner": "Your partner's trick is safe, and this adds {points} to it.",
  "reason.backs_partner": "Your partner is winning the trick so far, and this adds {points} to it.",
  "reason.gives_less": "The others are winning the trick, and {card} would add more points to it.",
  "reason.draws_trumps": {
    one: "This draws trumps: whoever holds one must follow, and one is still out.",
    other: "This draws trumps: whoever holds one must follow, and {count} are still out.",
  },
  "reason.top_of_suit": "No higher card of this suit is out, so only a trump can beat it.",
  "reason.partner_may_trump": "Your partner has no {suit} left, and may be able to trump.",
  "reason.forces_trump": "An opponent has no {suit} left, and must spend a trump if they hold one.",
  "reason.forces_higher":
    "This forces out {card}, the only higher trump: its holder must beat yours.",
  "reason.makes_void": "This is the last of your {suit}, so you can trump that suit from now on.",
  "reason.saves_seven":
    "This saves {card}: a later trick won by a seven earns 10, and the last 26.",
  "reason.keeps_top": "This keeps {card}, which no card still out in its suit can beat.",
  "reason.keeps_trump": "This keeps your trump {card} for later.",
};
