export const stovkahraRules = {
  "rules.stovkahra.lead":
    "Deux équipes font la course aux 100 points, à coups d’annonces et de plis. L’humble sept rapporte les plus belles primes, et si vous pensez y être, vous pouvez arrêter la manche en disant « assez ».",
  "rules.stovkahra.credit": "McLeod décrit la Stovkahra d’après les recherches de Tomáš Svoboda.",
  "rules.stovkahra.cards":
    "Il y a 32 cartes, huit par couleur. Seuls l’as, le roi, la dame et le valet valent des points dans un pli : 72 pour tout le paquet.",
  "rules.stovkahra.values":
    "Une couleur, de la plus forte carte à la plus faible, avec leurs points.",
  "rules.stovkahra.seats":
    "On joue à quatre, dans le sens des aiguilles d’une montre, les partenaires face à face. Le premier donneur est tiré au sort. Le joueur qui le suit est servi le premier, joue le premier et donne ensuite.",
  "rules.stovkahra.deal":
    "Après la coupe, on montre la carte du dessous : sa couleur est l’atout. Elle reste dessous et sera donc la dernière carte du donneur. Chacun reçoit huit cartes : trois, puis deux, puis trois. Les trois premières du premier joueur sont données face visible : quatre cartes sont ainsi connues de tous.",
  "rules.stovkahra.gather":
    "On ne bat les cartes qu’à la première donne de chaque manche. {pagat} Ensuite, on les ramasse et on coupe. Les quatre cartes de chaque pli restent ensemble, dans un ordre aléatoire et secret, et les huit plis sont empilés dans un ordre aléatoire et secret. {ours} La coupe est faite pour le joueur qui précède le donneur, à un endroit aléatoire et secret qui laisse au moins une carte de chaque côté.",
  "rules.stovkahra.tracking.title": "On peut suivre les cartes",
  "rules.stovkahra.tracking":
    "Comme à une vraie table, qui se souvient des plis de la dernière donne peut situer bien des cartes dans la suivante. L’ordinateur ne s’en sert pas. Pour l’empêcher, choisissez le mélange à chaque donne.",
  "rules.stovkahra.declare.title": "Les annonces",
  "rules.stovkahra.declare":
    "Avant la première entame, chacun à son tour, en commençant par le premier joueur, peut annoncer ses brelans et ses carrés, puis passe. Tout le monde a ce tour, qui ne trahit donc rien.",
  "rules.stovkahra.declare.how":
    "Rien n’oblige à annoncer, mais une annonce doit être vraie. Vous dites le nombre et la hauteur, jamais les couleurs, et votre équipe marque aussitôt. Les deux équipes marquent toutes leurs annonces. Un carré ne s’annonce que comme un carré. {ours}",
  "rules.stovkahra.threeFour": "Trois / quatre",
  "rules.stovkahra.sumice": "Šumice {pagat}",
  "rules.stovkahra.aces": "As",
  "rules.stovkahra.tens": "Dix",
  "rules.stovkahra.sevens": "Sept",
  "rules.stovkahra.courts": "Rois, dames ou valets {pagat}",
  "rules.stovkahra.example.declare":
    "« Trois as » vaut 30. Les neuf et les huit ne font pas de combinaison.",
  "rules.stovkahra.tricks.title": "Les plis",
  "rules.stovkahra.lead.card":
    "On entame de la carte de son choix. Les autres ont des obligations :",
  "rules.stovkahra.follow":
    "Si vous avez la couleur demandée, vous devez la fournir, et battre la meilleure carte du pli si une carte de cette couleur le peut, même celle de votre partenaire. Une fois le pli coupé, aucune ne le peut : toute carte de la couleur convient.",
  "rules.stovkahra.trump":
    "Si vous n’avez pas la couleur demandée, vous devez couper, avec n’importe quel atout.",
  "rules.stovkahra.discard": "Si vous n’avez ni l’un ni l’autre, jouez ce que vous voulez.",
  "rules.stovkahra.winner":
    "Le plus fort atout remporte le pli ou, à défaut, la plus forte carte de la couleur demandée. L’équipe du gagnant marque aussitôt les points du pli, et le gagnant entame.",
  "rules.stovkahra.examples":
    "Dans les exemples, l’atout est pique (feuille, en enseignes allemandes).",
  "rules.stovkahra.trick": "Pli",
  "rules.stovkahra.hand": "Votre main",
  "rules.stovkahra.example.beat": "Vous pouvez battre le roi : vous devez jouer l’as.",
  "rules.stovkahra.example.trumped":
    "Le pli est coupé et votre as ne peut le gagner : l’un ou l’autre cœur convient.",
  "rules.stovkahra.example.partner":
    "Le roi est à votre partenaire, et vous devez pourtant le battre avec l’as.",
  "rules.stovkahra.example.void":
    "Sans cœur, vous devez couper, haut ou bas. S’il faut surcouper, seul le valet convient.",
  "rules.stovkahra.bonus.title": "Les sept et le dernier pli",
  "rules.stovkahra.bonus":
    "En plus de ses cartes, un pli rapporte une prime s’il est le dernier, ou si un sept, de n’importe quelle couleur, le remporte.",
  "rules.stovkahra.bySeven": "Gagné par un sept",
  "rules.stovkahra.byOther": "Par une autre carte",
  "rules.stovkahra.first": "Premier {pagat}",
  "rules.stovkahra.middle": "Du deuxième au septième",
  "rules.stovkahra.last": "Dernier",
  "rules.stovkahra.lastSeven": "26, dont les 6 {pagat}",
  "rules.stovkahra.example.seven": "Le sept d’atout l’emporte. Au dernier pli, cela vaut 26.",
  "rules.stovkahra.points":
    "Les points vont au joueur qui les a faits, s’additionnent par équipe et se reportent de donne en donne. Sans annonce ni sept gagnant, une donne en contient 78. L’équipe qui en a fait le plus est dite gagnante de la donne, sans autre effet.",
  "rules.stovkahra.enough.title": "« Assez ! »",
  "rules.stovkahra.enough":
    "À n’importe lequel de vos tours {ours}, pendant les annonces ou le jeu, vous pouvez dire « assez », et le jeu s’arrête. Si les donnes passées, les annonces et les plis terminés donnent 100 ou plus à votre équipe, vous gagnez la manche, même si les autres ont passé 100 avant vous sans le dire. {pagat} Sinon, ils gagnent la manche et deux allumettes, quel que soit leur score.",
  "rules.stovkahra.noCall":
    "Si personne ne le dit, la manche finit après la donne où une équipe a atteint 100. Si les deux y sont, la première arrivée gagne. {ours}",
  "rules.stovkahra.matchsticks.title": "Les allumettes",
  "rules.stovkahra.matchsticks":
    "Les vainqueurs gagnent deux allumettes si les perdants ont moins de 50 points, donne en cours comprise, et sinon une seule. À 50 tout juste, c’est une. {pagat}",
  "rules.stovkahra.yours": "Vous le dites à",
  "rules.stovkahra.theirs": "Ils ont",
  "rules.stovkahra.result": "Résultat",
  "rules.stovkahra.earn.you": "Vous gagnez {count}",
  "rules.stovkahra.earn.they": "Ils gagnent {count}",
  "rules.stovkahra.series":
    "En série, les vainqueurs ajoutent leur gain à leurs allumettes ou le retirent de celles des adversaires. Celui des deux qui est assis le premier après le donneur décide. {ours} On ne peut retirer que si les adversaires ont toute la somme. {ours} La première équipe à détenir le nombre convenu gagne la série : dix selon l’usage, ou tout nombre de 1 à 20. D’ici là, chaque manche repart de 0–0 avec le donneur suivant.",
  "rules.stovkahra.sets":
    "Deux jeux de règles ont un nom. Club est celui décrit plus haut. Šumice, du nom du village où l’on y joue, reprend les combinaisons relevées là-bas et l’obligation de surcouper.",
  "rules.stovkahra.whenVoid":
    "Avec « Surcouper », qui n’a pas la couleur demandée doit battre le meilleur atout du pli s’il le peut, et sinon jouer atout quand même. {pagat} Avec « Au choix », rien n’oblige à couper.",
  "rules.stovkahra.others":
    "Vous pouvez aussi faire battre les cartes à chaque donne, et masquer le score en direct : seules les donnes finies s’affichent, et il faut compter pour dire « assez ».",
  "rules.stovkahra.word.brcko": "Une allumette, et l’autre nom du jeu (2 brčka, 10 brček)",
  "rules.stovkahra.word.dost": "« Assez »",
  "rules.stovkahra.word.ranks": "As, roi, sept",
  "rules.stovkahra.word.knaves": "Valet supérieur (la dame), valet inférieur (le valet)",
  "rules.stovkahra.german":
    "À Šumice, on joue avec les enseignes allemandes : gland pour trèfle, feuille pour pique, cœur, et grelot pour carreau. Vous pouvez les choisir dans les réglages.",
};
