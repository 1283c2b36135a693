export const rules = {
  "rules.title": "Jak se hraje {game}",
  "rules.source.pagat": "pagat",
  "rules.source.ours": "naše",
  "rules.sources":
    "Neoznačená pravidla jsou klubová. Kde mlčí, doplňuje je pravidlo se značkou {pagat} z webu Johna McLeoda pagat.com, nebo naše vlastní rozhodnutí se značkou {ours}.",
  "rules.cards": "Karty",
  "rules.deal": "Rozdávání",
  "rules.words": "Slova u stolu",
  "rules.word": "Slovo",
  "rules.meaning": "Význam",
};
