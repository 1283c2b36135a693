export const chkobbaRules = {
  "rules.chkobba.lead":
    "Jouez une carte et prenez sur la table celle de même valeur, ou celles dont elle est la somme. Amassez cartes, carreaux et sept, videz la table dès que possible, et arrivez le premier à 21.",
  "rules.chkobba.credit": "McLeod décrit la Chkobba sur sa page consacrée à la Scopa.",
  "rules.chkobba.cards":
    "Il y a quarante cartes : dans chaque couleur, de l’as au sept, et trois figures. Une carte vaut son chiffre, et l’as vaut 1. Les couleurs ne comptent qu’au décompte des points.",
  "rules.chkobba.courts":
    "La dame vaut 8, le valet 9 et le roi 10. Attention : le valet est au-dessus de la dame. {pagat}",
  "rules.chkobba.seats":
    "On joue à deux, ou à quatre en deux équipes, les partenaires face à face. Le jeu tourne dans le sens inverse des aiguilles d’une montre. {pagat} Le premier donneur est tiré au sort. Le joueur qui le suit est servi le premier, joue le premier et fait la donne suivante.",
  "rules.chkobba.deal":
    "On bat les cartes à chaque donne. Chacun en reçoit trois d’un coup, puis quatre sont retournées sur la table. Si trois ou quatre d’entre elles ont la même valeur, le même donneur bat et redonne.",
  "rules.chkobba.packets":
    "Quand tous ont joué leurs trois cartes, chacun en reçoit trois autres, et la table reste telle quelle. Une donne compte 36 coups : six distributions à deux, trois à quatre.",
  "rules.chkobba.turn.title": "À votre tour",
  "rules.chkobba.turn":
    "Jouez la carte de votre choix, même si elle ne prend rien alors qu’une autre prendrait. Ensuite :",
  "rules.chkobba.equal":
    "Si une carte de même valeur est sur la table, vous la prenez, sans pouvoir lui préférer une somme. S’il y en a plusieurs, vous en choisissez une.",
  "rules.chkobba.sum":
    "Sinon, si deux cartes ou plus totalisent sa valeur, vous les prenez, quel que soit leur nombre. Si plusieurs sommes conviennent, vous en choisissez une.",
  "rules.chkobba.lay": "Sinon, votre carte reste sur la table.",
  "rules.chkobba.pile":
    "Une carte qui peut prendre doit prendre. Elle rejoint le tas de votre équipe avec sa prise.",
  "rules.chkobba.played": "Vous jouez",
  "rules.chkobba.table": "Sur la table",
  "rules.chkobba.example.equal": "L’égale avant la somme : le 5 doit prendre le 5, et non 1 + 4.",
  "rules.chkobba.example.sum": "Pas de 6 sur la table : le 6 prend donc 1 + 5.",
  "rules.chkobba.example.sums": "La dame (8) a le choix : 1 + 3 + 4 comme ici, 1 + 7 ou 3 + 5.",
  "rules.chkobba.example.twins":
    "L’un des deux sept, mais pas les deux, ni 3 + 4. Préférez le carreau.",
  "rules.chkobba.sweep.title": "Chkobba !",
  "rules.chkobba.sweep":
    "Une prise qui vide la table est une chkobba, et vaut un point. Seule exception : le 36e coup, le tout dernier de la donne, n’en est jamais une.",
  "rules.chkobba.example.sweep": "Le 7 prend 2 + 5 et il ne reste rien : chkobba.",
  "rules.chkobba.leftovers":
    "Les cartes qui restent à la fin vont à l’équipe qui a pris en dernier. Elles comptent comme les autres, mais ne font pas chkobba.",
  "rules.chkobba.count.title": "Le décompte",
  "rules.chkobba.count":
    "Après le dernier coup, les équipes comparent leurs tas. Chaque ligne vaut un point. Une égalité se dit baji, et personne ne marque.",
  "rules.chkobba.point": "Point",
  "rules.chkobba.for": "Pour",
  "rules.chkobba.tie": "Baji",
  "rules.chkobba.karta": "Karta",
  "rules.chkobba.karta.for": "Le plus de cartes",
  "rules.chkobba.karta.tie": "20–20",
  "rules.chkobba.dinari": "Dinari",
  "rules.chkobba.dinari.for": "Le plus de carreaux",
  "rules.chkobba.dinari.tie": "5–5",
  "rules.chkobba.barmila": "Barmila",
  "rules.chkobba.barmila.for": "Le plus de sept ; à deux partout, le plus de six",
  "rules.chkobba.barmila.tie": "2–2 pour les deux",
  "rules.chkobba.hayya": "Hayya",
  "rules.chkobba.hayya.for": "Le sept de carreau",
  "rules.chkobba.hayya.tie": "Jamais",
  "rules.chkobba.chkobba": "Chkobba",
  "rules.chkobba.chkobba.for": "Chaque table vidée",
  "rules.chkobba.chkobba.tie": "Jamais",
  "rules.chkobba.example.count":
    "Un tas de 23 cartes avec six carreaux et ces trois sept gagne Karta, Dinari, Barmila et Hayya. Avec deux chkobbas, cela fait 6 points.",
  "rules.chkobba.match.title": "La victoire",
  "rules.chkobba.match":
    "Le score n’est examiné qu’après une donne entière. Une équipe gagne si elle a atteint l’objectif et qu’elle mène : 23–22 gagne, tandis qu’à 21–21 on joue une autre donne. L’objectif est 21, sauf si vous choisissez 11, 31 ou tout autre nombre de 1 à 101.",
  "rules.chkobba.margin":
    "Avec « Deux points d’écart », il faut aussi mener d’au moins deux points : à 23–22, on continue.",
  "rules.chkobba.cutKeep":
    "Avec « Garder la carte de coupe », le premier joueur regarde en secret la carte du dessus avant la donne. S’il la garde, c’est la première de ses trois cartes. Sinon, elle est retournée sur la table, chacun reçoit trois cartes, et trois autres la rejoignent. S’il faut redonner, il choisit de nouveau. {pagat}",
  "rules.chkobba.tunisian": "En tunisien",
  "rules.chkobba.word.numbers": "De un à sept",
  "rules.chkobba.word.mougira": "La dame, 8",
  "rules.chkobba.word.kawal": "Le valet, 9",
  "rules.chkobba.word.ray": "Le roi, 10",
  "rules.chkobba.word.barmila": "Le plus de sept",
  "rules.chkobba.word.chkobba": "Une table vidée",
  "rules.chkobba.word.baji": "Un point à égalité",
};
