export const chkobbaRules = {
  "rules.chkobba.lead":
    "Zahrajte kartu a vezměte ze stolu kartu stejné hodnoty, nebo karty, které ji dávají v součtu. Sbírejte karty, káry a sedmy, vyberte stůl, kdykoli to jde, a dosáhněte 21 jako první.",
  "rules.chkobba.credit": "McLeod popisuje Chkobbu na své stránce o hře Scopa.",
  "rules.chkobba.cards":
    "Hraje se se čtyřiceti kartami: v každé barvě eso až sedma a tři figury. Karta má hodnotu svého čísla, eso platí 1. Na barvách záleží až při počítání bodů.",
  "rules.chkobba.courts": "Dáma platí 8, kluk 9 a král 10. Pozor, kluk je vyšší než dáma. {pagat}",
  "rules.chkobba.seats":
    "Hrají dva proti sobě, nebo čtyři ve dvou týmech se spoluhráči naproti sobě. Hraje se proti směru hodinových ručiček. {pagat} První rozdávající se losuje. Hráč za ním dostává karty první, první hraje a rozdává příště.",
  "rules.chkobba.deal":
    "Před každým rozdáním se míchá. Každý dostane tři karty najednou a potom se čtyři vyloží na stůl. Mají-li tři nebo všechny čtyři stejnou hodnotu, týž rozdávající zamíchá a rozdá znovu.",
  "rules.chkobba.packets":
    "Když všichni odehrají své tři karty, dostane každý další tři a stůl zůstává, jak je. Rozdání má 36 tahů: ve dvou se karty dávají šestkrát, ve čtyřech třikrát.",
  "rules.chkobba.turn.title": "Váš tah",
  "rules.chkobba.turn":
    "Zahrajte z ruky libovolnou kartu, i takovou, která nic nebere, ačkoli jiná by brala. Potom:",
  "rules.chkobba.equal":
    "Leží-li na stole karta stejné hodnoty, vezmete ji a součet místo ní vzít nesmíte. Je-li jich víc, jednu si vyberete.",
  "rules.chkobba.sum":
    "Jinak, dávají-li dvě nebo více karet v součtu její hodnotu, vezmete je, ať je jich kolik chce. Hodí-li se více skupin, jednu si vyberete.",
  "rules.chkobba.lay": "Jinak vaše karta zůstane na stole.",
  "rules.chkobba.pile":
    "Karta, která může brát, brát musí. I s tím, co vzala, jde na hromádku vašeho týmu.",
  "rules.chkobba.played": "Hrajete",
  "rules.chkobba.table": "Na stole",
  "rules.chkobba.example.equal": "Stejná karta má přednost: pětka musí vzít pětku, ne 1 + 4.",
  "rules.chkobba.example.sum": "Na stole není šestka, a tak šestka bere 1 + 5.",
  "rules.chkobba.example.sums": "Mougira (8) má na výběr: 1 + 3 + 4 jako zde, 1 + 7, nebo 3 + 5.",
  "rules.chkobba.example.twins": "Jedna ze sedem, ale ne obě, a ne 3 + 4. Cennější je ta kárová.",
  "rules.chkobba.sweep.title": "Chkobba!",
  "rules.chkobba.sweep":
    "Braní, po kterém zůstane stůl prázdný, je chkobba a platí bod. Jedinou výjimkou je 36. tah, poslední v rozdání, který se jako chkobba nikdy nepočítá.",
  "rules.chkobba.example.sweep": "Sedma bere 2 + 5 a nic nezbývá: chkobba.",
  "rules.chkobba.leftovers":
    "Karty, které na konci zbudou na stole, připadnou týmu, který bral naposledy. Počítají se jako ostatní, ale chkobba to není.",
  "rules.chkobba.count.title": "Počítání",
  "rules.chkobba.count":
    "Po posledním tahu týmy porovnají své hromádky. Každý řádek platí bod. Remíze se říká baji a bod za ni nedostane nikdo.",
  "rules.chkobba.point": "Bod",
  "rules.chkobba.for": "Za co",
  "rules.chkobba.tie": "Baji",
  "rules.chkobba.karta": "Karta",
  "rules.chkobba.karta.for": "Nejvíc karet",
  "rules.chkobba.karta.tie": "20:20",
  "rules.chkobba.dinari": "Dinari",
  "rules.chkobba.dinari.for": "Nejvíc kár",
  "rules.chkobba.dinari.tie": "5:5",
  "rules.chkobba.barmila": "Barmila",
  "rules.chkobba.barmila.for": "Nejvíc sedem; při dvou a dvou nejvíc šestek",
  "rules.chkobba.barmila.tie": "Obojí 2:2",
  "rules.chkobba.hayya": "Hayya",
  "rules.chkobba.hayya.for": "Kárová sedma",
  "rules.chkobba.hayya.tie": "Nikdy",
  "rules.chkobba.chkobba": "Chkobba",
  "rules.chkobba.chkobba.for": "Každé vybrání stolu",
  "rules.chkobba.chkobba.tie": "Nikdy",
  "rules.chkobba.example.count":
    "Hromádka 23 karet se šesti kárami a těmito třemi sedmami získává body Karta, Dinari, Barmila a Hayya. Se dvěma chkobbami to dělá 6 bodů.",
  "rules.chkobba.match.title": "Vítězství",
  "rules.chkobba.match":
    "Skóre se posuzuje až po celém rozdání. Tým vyhrává, když dosáhl cíle a vede: 23:22 je výhra, za stavu 21:21 se hraje další rozdání. Cílem je 21, pokud nezvolíte 11, 31 nebo jiné číslo od 1 do 101.",
  "rules.chkobba.margin":
    "S volbou „Výhra o dva body“ musí vítěz navíc vést aspoň o dva body, takže za stavu 23:22 se hraje dál.",
  "rules.chkobba.cutKeep":
    "S volbou „Ponechání sejmuté karty“ se první hráč před rozdáním tajně podívá na vrchní kartu. Nechá-li si ji, je první z jeho tří karet. Jinak se vyloží na stůl, každý dostane tři karty a k ní přibudou další tři. Rozdává-li se znovu, volí se znovu. {pagat}",
  "rules.chkobba.tunisian": "Tunisky",
  "rules.chkobba.word.numbers": "Jedna až sedm",
  "rules.chkobba.word.mougira": "Dáma, 8",
  "rules.chkobba.word.kawal": "Kluk, 9",
  "rules.chkobba.word.ray": "Král, 10",
  "rules.chkobba.word.barmila": "Nejvíc sedem",
  "rules.chkobba.word.chkobba": "Vybrání stolu",
  "rules.chkobba.word.baji": "Nerozhodný bod",
};
