import { suitName } from "../../cards/names";
import { type MessageKey, t } from "../../i18n";
import { Matchsticks } from "../../scenes";
import { Cards, Example } from "../guide/examples";
import { Aside, Grid, Rule, Section, Sources, Steps, withSources } from "../guide/prose";

/** The game's own words are the same in every language; only their meanings are translated. */
const WORDS: [czech: string, meaning: MessageKey][] = [
  ["brčko", "rules.stovkahra.word.brcko"],
  ["dost", "rules.stovkahra.word.dost"],
  ["eso, král, sedma", "rules.stovkahra.word.ranks"],
  ["svršek, spodek", "rules.stovkahra.word.knaves"],
];

function TrickExample(props: { trick: string; hand: string; legal: string; caption: MessageKey }) {
  return (
    <Example caption={props.caption}>
      <Cards game="stovkahra" label="rules.stovkahra.trick" cards={props.trick} />
      <Cards
        game="stovkahra"
        label="rules.stovkahra.hand"
        cards={props.hand}
        marked={props.legal}
      />
    </Example>
  );
}

export function Guide() {
  return (
    <>
      <Sources credit="rules.stovkahra.credit" />
      <Section title="rules.cards">
        <Rule text="rules.stovkahra.cards" />
        <Example caption="rules.stovkahra.values">
          <Cards
            game="stovkahra"
            cards="AH KH QH JH TH 9H 8H 7H"
            notes={[6, 5, 4, 3, 0, 0, 0, 0]}
          />
        </Example>
      </Section>
      <Section title="rules.deal">
        <Rule text="rules.stovkahra.seats" />
        <Rule text="rules.stovkahra.deal" />
        <Rule text="rules.stovkahra.gather" />
        <Aside title="rules.stovkahra.tracking.title" text="rules.stovkahra.tracking" />
      </Section>
      <Section title="rules.stovkahra.declare.title">
        <Rule text="rules.stovkahra.declare" />
        <Rule text="rules.stovkahra.declare.how" />
        <Grid
          columns={["rules.stovkahra.threeFour", "options.set.club", "rules.stovkahra.sumice"]}
          rows={[
            [t("rules.stovkahra.aces"), "30 / 40", "30 / 40"],
            [t("rules.stovkahra.tens"), "12 / 20", "10 / 20"],
            [t("rules.stovkahra.sevens"), "6 / 10", "10 / 20"],
            [withSources("rules.stovkahra.courts"), "6 / 12", "6 / 12"],
          ]}
        />
        <Example caption="rules.stovkahra.example.declare">
          <Cards game="stovkahra" cards="AC AD AS 9H 9C 9S" marked="AC AD AS" />
        </Example>
      </Section>
      <Section title="rules.stovkahra.tricks.title">
        <Rule text="rules.stovkahra.lead.card" />
        <Steps
          texts={["rules.stovkahra.follow", "rules.stovkahra.trump", "rules.stovkahra.discard"]}
        />
        <Rule text="rules.stovkahra.winner" />
        <Rule text="rules.stovkahra.examples" />
        <div class="examples">
          <TrickExample
            trick="KH"
            hand="AH 8H 7S"
            legal="AH"
            caption="rules.stovkahra.example.beat"
          />
          <TrickExample
            trick="KH 8S"
            hand="AH 8H"
            legal="AH 8H"
            caption="rules.stovkahra.example.trumped"
          />
          <TrickExample
            trick="9C KC TC"
            hand="AC QC"
            legal="AC"
            caption="rules.stovkahra.example.partner"
          />
          <TrickExample
            trick="KH TS"
            hand="JS 7S AD"
            legal="JS 7S"
            caption="rules.stovkahra.example.void"
          />
        </div>
      </Section>
      <Section title="rules.stovkahra.bonus.title">
        <Rule text="rules.stovkahra.bonus" />
        <Grid
          columns={["rules.stovkahra.trick", "rules.stovkahra.bySeven", "rules.stovkahra.byOther"]}
          rows={[
            [withSources("rules.stovkahra.first"), 52, 0],
            [t("rules.stovkahra.middle"), 10, 0],
            [t("rules.stovkahra.last"), withSources("rules.stovkahra.lastSeven"), 6],
          ]}
        />
        <Example caption="rules.stovkahra.example.seven">
          <Cards game="stovkahra" cards="8C 9C TC 7S" marked="7S" />
        </Example>
        <Rule text="rules.stovkahra.points" />
      </Section>
      <Section title="rules.stovkahra.enough.title">
        <Rule text="rules.stovkahra.enough" />
        <Rule text="rules.stovkahra.noCall" />
      </Section>
      <Section title="rules.stovkahra.matchsticks.title">
        <Rule text="rules.stovkahra.matchsticks" />
        <Grid
          columns={["rules.stovkahra.yours", "rules.stovkahra.theirs", "rules.stovkahra.result"]}
          rows={[
            [100, 49, <Earned key="won" side="you" count={2} />],
            [100, 50, <Earned key="won" side="you" count={1} />],
            [101, 120, <Earned key="won" side="you" count={1} />],
            [99, 0, <Earned key="lost" side="they" count={2} />],
          ]}
        />
        <Rule text="rules.stovkahra.series" />
      </Section>
      <Section title="options.title">
        <Rule text="rules.stovkahra.sets" />
        <Rule text="rules.stovkahra.whenVoid" />
        <Rule text="rules.stovkahra.others" />
      </Section>
      <Section title="rules.words">
        <Grid
          columns={["rules.word", "rules.meaning"]}
          rows={WORDS.map(([czech, meaning]) => [
            <bdi key={czech} lang="cs">
              {czech}
            </bdi>,
            t(meaning),
          ])}
        />
        <Example caption="rules.stovkahra.german">
          <Cards
            game="stovkahra"
            suits="german"
            cards="QC JS KH AD"
            notes={[..."CSHD"].map((suit) => suitName(suit, "german"))}
          />
        </Example>
      </Section>
    </>
  );
}

function Earned({ side, count }: { side: "you" | "they"; count: number }) {
  return (
    <>
      <Matchsticks count={count} /> {t(`rules.stovkahra.earn.${side}`, { count })}
    </>
  );
}
