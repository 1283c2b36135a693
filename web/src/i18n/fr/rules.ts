export const rules = {
  "rules.title": "Comment jouer à la {game}",
  "rules.source.pagat": "pagat",
  "rules.source.ours": "maison",
  "rules.sources":
    "Les règles sans marque sont celles du club. Là où elles se taisent, une règle marquée {pagat} vient du site pagat.com de John McLeod, et une règle marquée {ours} est notre propre choix.",
  "rules.cards": "Les cartes",
  "rules.deal": "La donne",
  "rules.words": "Les mots de la table",
  "rules.word": "Mot",
  "rules.meaning": "Sens",
};
