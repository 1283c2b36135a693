export const learn = {
  "learn.home": "Apprendre",
  "learn.title": "Apprendre à jouer",
  "learn.lead": "Cinq minutes à une vraie table, coup par coup.",
  "learn.lesson": "{game} : la leçon",
  "learn.invite": "Apprendre en jouant, en cinq minutes",
  "learn.start": "Commencer la leçon",
  "learn.resume": "Continuer la leçon",
  "learn.again": "Refaire la leçon",
  "learn.done": "Étapes : {done} sur {total}",
  "learn.step": "Étape {number} sur {total}",
  "learn.next": "Étape suivante",
  "learn.previous": "Étape précédente",
  "learn.leave": "Quitter la leçon",
  "learn.skip": "Passer à la fin",
  "learn.right": "Bien joué",
  "learn.wrong": "Pas tout à fait",
  "learn.play": "Jouer contre Débutant",
  "learn.seat.opponent": "Adversaire",
  "learn.seat.partner": "Partenaire",
  "learn.seat.left": "Gauche",
  "learn.seat.right": "Droite",
  "learn.chkobba.match.title": "Prendre une carte",
  "learn.chkobba.match.task":
    "Le but est de prendre les cartes de la table. À chaque tour, vous jouez une carte, qui en prend une de même valeur. Touchez une carte qui prend, puis le bouton.",
  "learn.chkobba.match.right":
    "Les deux cinq vont dans votre tas. La carte adverse n’a rien pris : elle reste sur la table.",
  "learn.chkobba.match.other":
    "Cette carte ne prend rien et reste sur la table. C’est permis, mais sans gain. Cherchez deux cartes de même valeur.",
  "learn.chkobba.sum.title": "Additionner",
  "learn.chkobba.sum.task":
    "L’as vaut 1, la dame 8, le valet 9 et le roi 10. Une carte peut aussi en prendre plusieurs dont la somme fait sa valeur. Trouvez-la.",
  "learn.chkobba.sum.right":
    "4 + 5 = 9 : trois cartes pour votre tas. Une carte qui peut prendre doit prendre.",
  "learn.chkobba.sum.other":
    "Aucune somme sur la table ne fait cette valeur. Combien font 4 et 5 ?",
  "learn.chkobba.equal.title": "L’égale avant la somme",
  "learn.chkobba.equal.task":
    "Si une carte de même valeur est sur la table, la vôtre doit la prendre, et non une somme. Sachant cela, gagnez le {4D}.",
  "learn.chkobba.equal.right": "Sans 9 sur la table, votre 9 pouvait prendre 4 + 5.",
  "learn.chkobba.equal.equal":
    "2 + 4 font 6, mais il y avait un 6 : le vôtre devait le prendre. Une autre carte atteint le {4D}.",
  "learn.chkobba.equal.other": "Votre as n’a rien pris. Cherchez une somme avec le {4D}.",
  "learn.chkobba.choose.title": "Choisir sa prise",
  "learn.chkobba.choose.task":
    "Avoir le plus de cartes vaut un point (Karta), le plus de carreaux aussi (Dinari). Votre 8 a deux prises possibles. Choisissez celle qui sert les deux.",
  "learn.chkobba.choose.right": "1 + 3 + 4 : quatre cartes pour votre tas, dont deux carreaux.",
  "learn.chkobba.choose.fewer":
    "3 + 5 rapporte trois cartes et un carreau. L’autre somme fait mieux sur les deux.",
  "learn.chkobba.choose.other":
    "Un 2 ne prend rien ici. Touchez votre 8, puis choisissez une de ses prises.",
  "learn.chkobba.sweep.title": "Une chkobba",
  "learn.chkobba.sweep.task":
    "Prendre toutes les cartes de la table, c’est une chkobba, qui vaut un point à elle seule. Faites-en une.",
  "learn.chkobba.sweep.right":
    "1 + 2 + 3 + 4 = 10 : chkobba ! Elle compte à tout coup, sauf au tout dernier de la donne.",
  "learn.chkobba.sweep.other": "Il reste des cartes sur la table. Additionnez les quatre.",
  "learn.chkobba.leave.title": "Compter ce qui reste",
  "learn.chkobba.leave.task":
    "L’adversaire aussi veut sa chkobba. Si vous laissez un total de 10 ou moins, une seule carte peut tout prendre. Prenez, et laissez plus de 10.",
  "learn.chkobba.leave.right":
    "Vous laissez 1 + 3 + 10 = 14 : aucune carte ne prend tout. La plus grosse prise n’est pas toujours la meilleure.",
  "learn.chkobba.leave.nine":
    "Vous avez laissé 1 + 3 + 5 = 9, et un 9 a tout pris : chkobba pour l’adversaire.",
  "learn.chkobba.leave.ten":
    "Vous avez laissé un 10 seul, et un 10 l’a pris : chkobba pour l’adversaire.",
  "learn.chkobba.hayya.title": "La meilleure carte",
  "learn.chkobba.hayya.task":
    "Avoir le plus de sept vaut un point (Barmila). Une carte vaut un point à elle seule (Hayya), et compte aussi comme sept et comme carreau. Prenez-la.",
  "learn.chkobba.hayya.right":
    "Le {7D} compte trois fois : le point de la Hayya, un sept pour la Barmila et un carreau pour le Dinari.",
  "learn.chkobba.hayya.other":
    "Vous avez laissé le {7D}, et l’adversaire l’a pris. Touchez votre 7, puis choisissez le {7D}.",
  "learn.chkobba.team.title": "Penser en équipe",
  "learn.chkobba.team.task":
    "À quatre, les partenaires se font face et ont un seul tas. Le vôtre vient de gagner deux des quatre sept. Assurez la Barmila à votre équipe.",
  "learn.chkobba.team.right":
    "Ses deux sept et le vôtre font trois : la Barmila est acquise. Comptez toujours les cartes de l’équipe.",
  "learn.chkobba.team.other":
    "Vous avez laissé le sept, et un adversaire l’a pris. Deux sept partout : les six décideront. Cherchez une somme avec le 7.",
  "learn.chkobba.count.title": "Le décompte",
  "learn.chkobba.count.task":
    "Les cartes épuisées, on compte les points. Vous avez cinq carreaux sur dix : le {QD} donnerait le Dinari. Seul votre 9 l’atteint. Le jouer ou le garder ?",
  "learn.chkobba.count.right":
    "L’autre 9 parti, le vôtre a pris 8 + 1. Le reste va au dernier preneur. On joue jusqu’à ce qu’un camp mène avec 21 ou plus. À vous de jouer !",
  "learn.chkobba.count.other":
    "L’égale avant la somme : votre 9 devait prendre le 9, et l’adversaire a eu le {QD}. À cinq carreaux partout, pas de Dinari.",
  "learn.stovkahra.early":
    "Vous avez dit « Assez ! » avec moins de 100 points : l’autre équipe gagne la manche et deux allumettes.",
  "learn.stovkahra.trick.title": "Gagner un pli",
  "learn.stovkahra.trick.task":
    "Avec votre partenaire, visez 100 points. Chacun joue une carte ; la plus haute de la couleur entamée gagne : as, roi, dame, valet, 10 à 7. Jouez votre plus haute.",
  "learn.stovkahra.trick.right":
    "Tous ont dû fournir, et votre as a gagné le pli. Le gagnant entame le suivant.",
  "learn.stovkahra.trick.other":
    "Une carte plus haute de cette couleur a battu la vôtre. L’as est la plus haute.",
  "learn.stovkahra.points.title": "La valeur des cartes",
  "learn.stovkahra.points.task":
    "Dans un pli, l’as vaut 6, le roi 5, la dame 4, le valet 3, le reste rien. L’as de votre partenaire est maître. Fournissez, et enrichissez le pli.",
  "learn.stovkahra.points.right":
    "6 + 4 : 10 points pour votre équipe. Les partenaires ont un seul score.",
  "learn.stovkahra.points.other":
    "Un 9 ne vaut rien : le pli n’a donné que 6. Votre {QH} ajouterait 4.",
  "learn.stovkahra.beat.title": "L’obligation de monter",
  "learn.stovkahra.beat.task":
    "Il faut fournir et monter si possible, même sur son partenaire. Les cartes grisées sont interdites : touchez-en une pour savoir pourquoi. Gagnez au moindre coût.",
  "learn.stovkahra.beat.right": "Le {JH} suffisait, et vous gardez votre as pour un autre pli.",
  "learn.stovkahra.beat.other":
    "Gagné, mais votre as est parti alors que {KH} et {QH} sont encore en jeu. Une carte plus basse gagne aussi.",
  "learn.stovkahra.trump.title": "L’atout",
  "learn.stovkahra.trump.task":
    "Une couleur est l’atout, indiqué sur la table par le {9S}. L’atout bat toute autre couleur, et il faut couper si l’on ne peut fournir. Gagnez ce pli.",
  "learn.stovkahra.trump.right":
    "Le plus haut atout gagne, même contre un as : 6 + 4 + 5 = 15 points.",
  "learn.stovkahra.trump.other":
    "Tout atout est permis, mais {QS} est plus haut et a gagné le pli.",
  "learn.stovkahra.declare.title": "Annoncer",
  "learn.stovkahra.declare.task":
    "Avant le premier pli, on peut annoncer trois ou quatre cartes de même rang, sauf 8 et 9. Cela marque aussitôt, mais renseigne les autres. Marquez le plus possible.",
  "learn.stovkahra.declare.right":
    "Trois as valent 30 et trois dix 12 : 42 points avant la première carte.",
  "learn.stovkahra.declare.other":
    "Ce qui n’est pas annoncé maintenant est perdu pour la donne. Cochez les deux : 42 points.",
  "learn.stovkahra.seven.title": "Gagner avec un sept",
  "learn.stovkahra.seven.task":
    "Gagner un pli avec un sept donne une prime : 52 au premier pli, 26 au dernier, 10 aux autres. C’est le premier pli. Profitez-en.",
  "learn.stovkahra.seven.right":
    "Le plus petit atout gagne 5 points et 52 de prime. Avec une autre carte, seul le dernier pli a une prime : 6.",
  "learn.stovkahra.seven.other":
    "Vous ne gagnez que les points des cartes. Votre {7S} est aussi un atout, et rapporte 52 de plus.",
  "learn.stovkahra.wait.title": "Assez, ou pas encore ?",
  "learn.stovkahra.wait.task":
    "Dire « Assez ! » à son tour gagne la manche si l’équipe a 100, et la perd sinon. Regardez votre score. Puis dites-le, ou jouez la seule carte imbattable.",
  "learn.stovkahra.wait.right":
    "À 99, il manquait un point. Rien ne bat l’as d’atout, et vous voilà à plus de 100.",
  "learn.stovkahra.wait.other":
    "Vous avez bien fait d’attendre à 99, mais cette carte risquait d’être battue ou coupée. Seul le plus haut atout est sûr.",
  "learn.stovkahra.enough.title": "Finir la manche",
  "learn.stovkahra.enough.task":
    "Une victoire vaut une allumette, ou deux si les perdants ont moins de 50. Si les deux équipes passent 100, la première à le dire gagne. À vous : arrêter ou jouer ?",
  "learn.stovkahra.enough.right":
    "Vous gagnez la manche et deux allumettes. Il faut souvent plusieurs donnes pour faire 100, et les points se cumulent. À vous de jouer !",
  "learn.stovkahra.enough.other":
    "Vous avez plus de 100 : d’autres points ne servent à rien, et les autres ont le temps de marquer. Dites « Assez ! »",
  "puzzle.list": "Problèmes",
  "puzzle.lead": "Des fins de donne avec un seul meilleur coup, démontrable depuis votre place.",
  "puzzle.all": "Tous les problèmes",
  "puzzle.daily": "Défi du jour",
  "puzzle.daily.solved": "Défi du jour : résolu",
  "puzzle.title": "Problème {number}",
  "puzzle.solved": "Problème {number} : résolu",
  "puzzle.tally": "Résolus : {done} sur {total}",
  "puzzle.easy": "Facile",
  "puzzle.medium": "Moyen",
  "puzzle.hard": "Difficile",
  "puzzle.goal": "Trouvez le coup qui vous donne le meilleur écart de points dans cette donne.",
  "puzzle.maybe": "peut-être",
  "puzzle.memory": "Ce que vous savez",
  "puzzle.memory.chkobba":
    "Tout est distribué : les cartes que vous n’avez pas vues sont la main adverse.",
  "puzzle.memory.stovkahra":
    "Les cartes visibles, les annonces et chaque fois qu’on n’a pas fourni, monté ou coupé ne laissent que ceci.",
  "puzzle.voids": "{name} : plus de {suits}.",
  "puzzle.gone": "Cartes sorties",
  "puzzle.count.cards": "Cartes",
  "puzzle.count.diamonds": "Carreaux",
  "puzzle.count.sevens": "Sept",
  "puzzle.count.sixes": "Six",
  "puzzle.count.hayya": "Hayya",
  "puzzle.ahead": { one: "avec {count} point d’avance", other: "avec {count} points d’avance" },
  "puzzle.behind": { one: "avec {count} point de retard", other: "avec {count} points de retard" },
  "puzzle.level": "à égalité",
  "puzzle.played": "Jouée jusqu’au bout, la donne vous rapporte {ours} contre {theirs}.",
  "puzzle.sure": "En jouant {move}, vous finissez au pire {lead}.",
  "puzzle.cost": {
    one: "Face à une bonne défense, ce coup finit au mieux {lead} : il coûte au moins {count} point.",
    other:
      "Face à une bonne défense, ce coup finit au mieux {lead} : il coûte au moins {count} points.",
  },
  "puzzle.next": "Problème suivant",
  "puzzle.solution": "Solution",
  "puzzle.sheet": "Décompte",
  "puzzle.theme.hayya": "La Hayya était en jeu.",
  "puzzle.theme.barmila": "La Barmila était en jeu.",
  "puzzle.theme.dinari": "Le Dinari était en jeu.",
  "puzzle.theme.karta": "La Karta était en jeu.",
  "puzzle.theme.sweep": "Il y avait une chkobba à faire.",
  "puzzle.theme.guard": "Il y avait une chkobba à empêcher.",
  "puzzle.theme.seven": "Il y avait une prime de sept à gagner.",
  "puzzle.theme.spoil": "Il y avait une prime de sept à empêcher.",
  "puzzle.theme.last": "Le dernier pli était en jeu.",
  "puzzle.theme.points": "Les points des cartes étaient en jeu.",
};
