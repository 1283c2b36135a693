export const reasons = {
  "reason.only_move": "To je váš jediný tah.",
  "reason.more_points":
    "V průměru přes možná rozložení skrytých karet je tento tah lepší asi o {points} bodu.",
  "reason.likelier_win": "Tento tah dává větší šanci na výhru, a ta je tu důležitější než body.",
  "reason.close_call": "Je to těsné: jiný tah je zhruba stejně dobrý.",
  "reason.keep_cut": "Ve vaší ruce zůstane karta ({card}) skrytá a vy rozhodnete, kdy ji zahrát.",
  "reason.table_cut":
    "Hrajete jako první, takže máte první příležitost kartu ({card}) vzít a místo ní dostanete jinou.",
  "reason.chkobba": "Tím vyberete stůl: chkobba za jeden bod.",
  "reason.wins_hayya": "Tím získáte bod Hayya.",
  "reason.wins_karta": "Budete mít {ours} ze 40 karet, a tím i bod Karta.",
  "reason.wins_dinari": "Budete mít {ours} z 10 kár, a tím i bod Dinari.",
  "reason.wins_barmila": "Tím získáte bod Barmila: soupeři vás už nedoženou.",
  "reason.gains_sevens": "Počítá se to pro bod Barmila: sedmy budou {ours}:{theirs}.",
  "reason.gains_sixes":
    "Při rovnosti sedem rozhodují o bodu Barmila šestky, a ty budou {ours}:{theirs}.",
  "reason.gains_diamonds": "Počítá se to pro bod Dinari: káry budou {ours}:{theirs}.",
  "reason.gains_cards": "Počítá se to pro bod Karta: karty budou {ours}:{theirs}.",
  "reason.last_capture": "Pokud už nikdo nic nevezme, připadne vám i zbytek stolu.",
  "reason.captures_later":
    "Kartu, která může brát ({card}), si necháte na později: poslední braní získá zbytek stolu.",
  "reason.sweep_risk": {
    one: "Zůstane součet {total} a jedna karta této hodnoty se ještě neukázala: riziko chkobby je {percent} %.",
    few: "Zůstane součet {total} a {count} karty této hodnoty se ještě neukázaly: riziko chkobby je {percent} %.",
    many: "Zůstane součet {total} a {count} karty této hodnoty se ještě neukázalo: riziko chkobby je {percent} %.",
    other:
      "Zůstane součet {total} a {count} karet této hodnoty se ještě neukázalo: riziko chkobby je {percent} %.",
  },
  "reason.too_much_to_sweep": "Zůstane součet {total}, a ten žádná karta celý nevezme.",
  "reason.no_sweeper":
    "Zůstane součet {total} a o všech kartách této hodnoty víte: další hráč chkobbu neudělá.",
  "reason.nothing_to_take": "Ze stolu, který necháte, žádná skrytá karta nic nevezme.",
  "reason.less_sweep_risk":
    "Po jiném tahu (zůstane: {cards}) by riziko chkobby vzrostlo z {percent} % na {other} %.",
  "reason.less_hayya_risk":
    "Po jiném tahu (zůstane: {cards}) by riziko, že další hráč může získat bod Hayya, vzrostlo z {percent} % na {other} %.",
  "reason.less_seven_risk":
    "Po jiném tahu (zůstane: {cards}) by riziko, že další hráč může získat sedmu, vzrostlo z {percent} % na {other} %.",
  "reason.less_capture_risk":
    "Po jiném tahu (zůstane: {cards}) by riziko, že další hráč může brát, vzrostlo z {percent} % na {other} %.",
  "reason.sets_up": "Pokud se stůl nezmění, vaše karta ({card}) může příště vzít: {cards}.",
  "reason.spares_card": "Nepoložíte tak na stůl kartu ({card}), kterou by soupeři mohli vzít.",
  "reason.declare": "Hláška vám ihned přidá {points} bodů.",
  "reason.declare_hundred": "Váš tým se dostane na {points}, takže můžete říct „Dost!“.",
  "reason.nothing_to_declare": "Nemáte už co hlásit.",
  "reason.enough_wins": "Váš tým má {points}, takže „Dost!“ hru ihned vyhrává.",
  "reason.enough_double": "Soupeři mají {points}, méně než 50, takže výhra vynese dvě brčka.",
  "reason.not_enough": "Váš tým má jen {points}: „Dost!“ by prohrálo hru a dvě brčka.",
  "reason.add_wins": "Přidáním vyhrajete sérii.",
  "reason.add_better": "Přidání dává šanci na sérii {percent} %, ubrání {other} %.",
  "reason.subtract_better": "Ubrání dává šanci na sérii {percent} %, přidání {other} %.",
  "reason.only_card": "Jinou kartu zahrát nesmíte.",
  "reason.reaches_hundred": "Tento zdvih jistě dostane váš tým na 100.",
  "reason.reaches_fifty":
    "Tento zdvih jistě dostane váš tým na 50, takže prohra na body by stála jedno brčko, ne dvě.",
  "reason.keeps_under_fifty": "Vezmete soupeřům zdvih, který by je dostal na 50.",
  "reason.seven_wins": "Tato sedma zdvih jistě získá, s prémií {points}.",
  "reason.seven_may_win": "Pokud tuto sedmu nikdo nepřebije, vynese prémii {points}.",
  "reason.stops_seven": "Přebijete jejich sedmu ({card}), která by vynesla prémii {points}.",
  "reason.sure_trick": "Tím svému týmu zajistíte zdvih.",
  "reason.takes_trick": "Tím získáte zdvih a ke skóre si přičtete {points}.",
  "reason.feeds_partner": "Zdvih spoluhráče je jistý a vy do něj přidáte {points}.",
  "reason.backs_partner": "Zdvih zatím drží spoluhráč a vy do něj přidáte {points}.",
  "reason.gives_less": "Zdvih drží soupeři a jiná karta ({card}) by do něj přidala víc bodů.",
  "reason.draws_trumps": {
    one: "Tím taháte trumfy: kdo nějaký má, musí přiznat, a ostatním zbývá jeden.",
    few: "Tím taháte trumfy: kdo nějaký má, musí přiznat, a ostatním zbývají {count}.",
    many: "Tím taháte trumfy: kdo nějaký má, musí přiznat, a ostatním zbývá {count}.",
    other: "Tím taháte trumfy: kdo nějaký má, musí přiznat, a ostatním jich zbývá {count}.",
  },
  "reason.top_of_suit": "Vyšší kartu této barvy už nikdo jiný nemá, přebít ji může jen trumf.",
  "reason.partner_may_trump": "Spoluhráč už tuto barvu ({suit}) nemá a možná trumfne.",
  "reason.forces_trump": "Jeden soupeř už tuto barvu ({suit}) nemá, a má-li trumf, musí ho dát.",
  "reason.forces_higher": "Vytáhnete jediný vyšší trumf ({card}): kdo ho má, musí přebít.",
  "reason.makes_void":
    "Je to vaše poslední karta této barvy ({suit}), takže ji odteď můžete trumfovat.",
  "reason.saves_seven":
    "Šetříte si sedmu ({card}): pozdější zdvih získaný sedmou vynese 10, poslední 26.",
  "reason.keeps_top": "Necháte si kartu ({card}), kterou v její barvě už nikdo nepřebije.",
  "reason.keeps_trump": "Trumf ({card}) si necháte na později.",
};
