export const fair = {
  "fair.checking": "Vérification de la donne…",
  "fair.unchecked": "La donne n’a pas été vérifiée. {reason}",
  "fair.checked": "Donne honnête",
  "fair.checked.brief": "Vérifiée d’après ce que cet appareil a conservé.",
  "fair.consistent": "Le relevé est cohérent",
  "fair.consistent.brief": "Cet appareil ne peut rien garantir de plus.",
  "fair.failed": "La donne a échoué à la vérification",
  "fair.failed.brief": "Gardez le relevé, et ne vous fiez pas à ce résultat.",
  "fair.step.proof": "Le relevé contient une preuve.",
  "fair.step.proof.failed": "Le relevé n’a pas de preuve lisible par cette page.",
  "fair.step.secret": "Le secret révélé correspond à l’engagement de la table.",
  "fair.step.secret.failed": "Le secret révélé ne correspond pas à l’engagement de la table.",
  "fair.step.dealer": "Le premier donneur découle du secret et de l’aléa des joueurs.",
  "fair.step.dealer.failed": "Le premier donneur n’est pas celui qu’indique la preuve.",
  "fair.step.decks": {
    one: "Le paquet découle de la preuve, carte pour carte.",
    other: "Les {count} paquets découlent de la preuve, carte pour carte.",
  },
  "fair.step.decks.failed": "Les paquets ne sont pas ceux qu’indique la preuve.",
  "fair.step.kept": "L’engagement est celui que cet appareil a conservé.",
  "fair.step.kept.failed": "Le secret ne correspond pas à l’engagement conservé par cet appareil.",
  "fair.step.entropy": "Votre propre aléa a servi à chaque mélange.",
  "fair.step.entropy.failed": "Votre propre aléa manque à votre place.",
  "fair.step.hands": {
    one: "Les cartes que vous avez vues en {count} donne sont celles du relevé.",
    other: "Les cartes que vous avez vues en {count} donnes sont celles du relevé.",
  },
  "fair.step.hands.failed": "On vous a montré des cartes que le relevé ne vous donne pas.",
  "fair.step.bots": "Les places tenues dès le début par l’ordinateur n’ont ajouté aucun aléa.",
  "fair.step.bots.failed": "Un ordinateur a ajouté de l’aléa, ce qui pourrait orienter le mélange.",
  "fair.gap.watched":
    "Vous n’avez pas de place ici : cet appareil ne peut donc pas montrer que le secret était fixé avant que les joueurs n’ajoutent leur aléa.",
  "fair.gap.unkept":
    "Cet appareil n’a rien conservé d’avant la partie : il ne peut pas montrer que le secret était fixé d’avance.",
  "fair.gap.blind":
    "L’engagement de la table n’est pas celui affiché avant l’envoi de votre aléa. Cela peut venir de deux tables créées au même instant, ou d’un serveur malhonnête.",
  "fair.unexplained":
    "Une place tenue par l’ordinateur a ajouté de l’aléa. Ce n’est normal que s’il a remplacé une personne, et cet appareil n’a pas vu le début.",
  "fair.limits.title": "Ce que cela ne prouve pas.",
  "fair.limits":
    "Qui gère le serveur peut voir toutes les cartes et renseigner un joueur. Avec un complice assis après vous, il pourrait aussi orienter le mélange. Jouez là où vous avez confiance.",
  "fair.commitment": "Engagement",
  "fair.secret": "Secret",
};
