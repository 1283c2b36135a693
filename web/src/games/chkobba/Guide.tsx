import { language, type MessageKey, t } from "../../i18n";
import { Cards, Example } from "../guide/examples";
import { Grid, Rule, Section, Sources, Steps } from "../guide/prose";

/** The game's own words are the same in every language; only their meanings are translated. */
const WORDS: [latin: string, arabic: string, meaning: MessageKey][] = [
  [
    "las, dou, tris, kwatrou, chinkou, sis, sabaa",
    "لص، دو، تريس، كواترو، شينكو، سيس، سبعة",
    "rules.chkobba.word.numbers",
  ],
  ["Mougira", "مجيرة", "rules.chkobba.word.mougira"],
  ["Kawal", "كوّال", "rules.chkobba.word.kawal"],
  ["Ray", "ريّ", "rules.chkobba.word.ray"],
  ["Karta", "كارطة", "rules.chkobba.karta.for"],
  ["Dinari", "ديناري", "rules.chkobba.dinari.for"],
  ["Barmila", "برميلة", "rules.chkobba.word.barmila"],
  ["Hayya", "الحيّة", "rules.chkobba.hayya.for"],
  ["Chkobba", "شكبّة", "rules.chkobba.word.chkobba"],
  ["Baji", "باجي", "rules.chkobba.word.baji"],
];

const POINTS = ["karta", "dinari", "barmila", "hayya", "chkobba"] as const;

function CaptureExample(props: {
  card: string;
  table: string;
  takes: string;
  caption: MessageKey;
}) {
  return (
    <Example caption={props.caption}>
      <Cards game="chkobba" label="rules.chkobba.played" cards={props.card} />
      <Cards game="chkobba" label="rules.chkobba.table" cards={props.table} marked={props.takes} />
    </Example>
  );
}

export function Guide() {
  // Other languages write the Tunisian words in Latin letters.
  const inArabic = language.get().tag === "ar";
  const courts = inArabic
    ? (["A", "Q", "J", "K"] as const).map((rank) => t(`card.rank.${rank}`))
    : ["Las", "Mougira", "Kawal", "Ray"];
  return (
    <>
      <Sources credit="rules.chkobba.credit" />
      <Section title="rules.cards">
        <Rule text="rules.chkobba.cards" />
        <Example caption="rules.chkobba.courts">
          <Cards game="chkobba" cards="AS QH JC KD" notes={courts} />
        </Example>
      </Section>
      <Section title="rules.deal">
        <Rule text="rules.chkobba.seats" />
        <Rule text="rules.chkobba.deal" />
        <Rule text="rules.chkobba.packets" />
      </Section>
      <Section title="rules.chkobba.turn.title">
        <Rule text="rules.chkobba.turn" />
        <Steps texts={["rules.chkobba.equal", "rules.chkobba.sum", "rules.chkobba.lay"]} />
        <Rule text="rules.chkobba.pile" />
        <div class="examples">
          <CaptureExample
            card="5S"
            table="AH 3C 4D 5H 7C"
            takes="5H"
            caption="rules.chkobba.example.equal"
          />
          <CaptureExample
            card="6S"
            table="AH 3C 4D 5H 7C"
            takes="AH 5H"
            caption="rules.chkobba.example.sum"
          />
          <CaptureExample
            card="QS"
            table="AH 3C 4D 5H 7C"
            takes="AH 3C 4D"
            caption="rules.chkobba.example.sums"
          />
          <CaptureExample
            card="7S"
            table="7D 7C 3H 4S"
            takes="7D 7C"
            caption="rules.chkobba.example.twins"
          />
        </div>
      </Section>
      <Section title="rules.chkobba.sweep.title">
        <Rule text="rules.chkobba.sweep" />
        <CaptureExample
          card="7H"
          table="2S 5D"
          takes="2S 5D"
          caption="rules.chkobba.example.sweep"
        />
        <Rule text="rules.chkobba.leftovers" />
      </Section>
      <Section title="rules.chkobba.count.title">
        <Rule text="rules.chkobba.count" />
        <Grid
          columns={["rules.chkobba.point", "rules.chkobba.for", "rules.chkobba.tie"]}
          rows={POINTS.map((point) => [
            t(`rules.chkobba.${point}`),
            t(`rules.chkobba.${point}.for`),
            t(`rules.chkobba.${point}.tie`),
          ])}
        />
        <Example caption="rules.chkobba.example.count">
          <Cards game="chkobba" cards="7C 7D 7S" />
        </Example>
      </Section>
      <Section title="rules.chkobba.match.title">
        <Rule text="rules.chkobba.match" />
      </Section>
      <Section title="options.title">
        <Rule text="rules.chkobba.margin" />
        <Rule text="rules.chkobba.cutKeep" />
      </Section>
      <Section title="rules.words">
        {inArabic ? (
          <Grid
            columns={["rules.word", "rules.meaning"]}
            rows={WORDS.map(([, arabic, meaning]) => [arabic, t(meaning)])}
          />
        ) : (
          <Grid
            columns={["rules.word", "rules.chkobba.tunisian", "rules.meaning"]}
            rows={WORDS.map(([latin, arabic, meaning]) => [
              latin,
              <bdi key={latin} lang="ar-TN">
                {arabic}
              </bdi>,
              t(meaning),
            ])}
          />
        )}
      </Section>
    </>
  );
}
