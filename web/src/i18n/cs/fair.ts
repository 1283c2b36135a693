export const fair = {
  "fair.checking": "Ověřování rozdání…",
  "fair.unchecked": "Rozdání nebylo ověřeno. {reason}",
  "fair.checked": "Poctivé rozdání",
  "fair.checked.brief": "Ověřeno podle údajů v tomto zařízení.",
  "fair.consistent": "Záznam si neodporuje",
  "fair.consistent.brief": "Za víc se toto zařízení zaručit nemůže.",
  "fair.failed": "Rozdání neprošlo ověřením",
  "fair.failed.brief": "Záznam si uschovejte a výsledku nevěřte.",
  "fair.step.proof": "Záznam obsahuje důkaz.",
  "fair.step.proof.failed": "Záznam nemá důkaz, který by tato stránka uměla přečíst.",
  "fair.step.secret": "Odhalené tajemství odpovídá závazku stolu.",
  "fair.step.secret.failed": "Odhalené tajemství neodpovídá závazku stolu.",
  "fair.step.dealer": "První rozdávající plyne z tajemství a z náhodných dat hráčů.",
  "fair.step.dealer.failed": "První rozdávající není ten, kterého určuje důkaz.",
  "fair.step.decks": {
    one: "Balíček plyne z důkazu, kartu po kartě.",
    few: "Všechny {count} balíčky plynou z důkazu, kartu po kartě.",
    many: "{count} balíčku plyne z důkazu, kartu po kartě.",
    other: "Všech {count} balíčků plyne z důkazu, kartu po kartě.",
  },
  "fair.step.decks.failed": "Balíčky nejsou ty, které určuje důkaz.",
  "fair.step.kept": "Závazek je ten, který si toto zařízení uložilo.",
  "fair.step.kept.failed": "Tajemství neodpovídá závazku, který si toto zařízení uložilo.",
  "fair.step.entropy": "Vaše náhodná data vstoupila do každého míchání.",
  "fair.step.entropy.failed": "U vašeho místa chybějí vaše náhodná data.",
  "fair.step.hands": {
    one: "Vaše karty v {count} rozdání odpovídají záznamu.",
    few: "Vaše karty ve {count} rozdáních odpovídají záznamu.",
    many: "Vaše karty v {count} rozdání odpovídají záznamu.",
    other: "Vaše karty v {count} rozdáních odpovídají záznamu.",
  },
  "fair.step.hands.failed": "Zobrazily se vám karty, které vám záznam nerozdává.",
  "fair.step.bots": "Místa, na nichž začínal počítač, žádná náhodná data nepřidala.",
  "fair.step.bots.failed": "Počítač přidal náhodná data, což by mohlo ovlivnit míchání.",
  "fair.gap.watched":
    "Nemáte tu místo, takže toto zařízení nemůže doložit, že tajemství bylo určeno dřív, než hráči přidali svá náhodná data.",
  "fair.gap.unkept":
    "Toto zařízení si před hrou nic neuložilo, takže nemůže doložit, že tajemství bylo určeno předem.",
  "fair.gap.blind":
    "Závazek stolu není ten, který se ukázal před odesláním vašich náhodných dat. Může to způsobit založení dvou stolů naráz, ale také nepoctivý server.",
  "fair.unexplained":
    "Místo počítače přidalo náhodná data. To je v pořádku, jen pokud počítač vystřídal člověka, a toto zařízení začátek nevidělo.",
  "fair.limits.title": "Co to nedokazuje.",
  "fair.limits":
    "Provozovatel serveru vidí všechny karty a mohl by je někomu prozradit. S vlastním hráčem, který usedl po vás, by mohl ovlivnit i míchání. Hrajte tam, kde provozovateli věříte.",
  "fair.commitment": "Závazek",
  "fair.secret": "Tajemství",
};
