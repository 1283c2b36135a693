export const rules = {
  "rules.title": "How to play {game}",
  "rules.source.pagat": "pagat",
  "rules.source.ours": "ours",
  "rules.sources":
    "Unmarked rules are the club’s. Where they are silent, a rule marked {pagat} fills the gap from John McLeod’s pagat.com, and one marked {ours} is our own decision.",
  "rules.cards": "The cards",
  "rules.deal": "The deal",
  "rules.words": "Words at the table",
  "rules.word": "Word",
  "rules.meaning": "Meaning",
};
