export const rules = {
  "rules.title": "كيف تلعب {game}",
  "rules.source.pagat": "pagat",
  "rules.source.ours": "منّا",
  "rules.sources":
    "القواعد التي بلا علامة هي قواعد النادي. وحيث تسكت، فما عليه علامة {pagat} مأخوذ من موقع جون ماكلاود pagat.com، وما عليه علامة {ours} قرار من عندنا.",
  "rules.cards": "الأوراق",
  "rules.deal": "التوزيع",
  "rules.words": "كلمات الطاولة",
  "rules.word": "الكلمة",
  "rules.meaning": "المعنى",
};
