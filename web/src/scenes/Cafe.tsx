import { Fan } from "./Fan";
import { Glow, Sky } from "./light";
import { type Patch, repeat, scatter } from "./shapes";

const WALL = "var(--art-lime)";
const SHADE = "var(--art-lime-shade)";
const BLUE = "var(--art-blue)";
const IRON = "#14264d";

/** The Gulf of Tunis, with the two horns of Boukornine across the water. */
function Gulf() {
  return (
    <>
      <Sky d="M0 0H600V142H0Z" />
      <g class="art-day">
        <circle cx="478" cy="72" r="26" fill="#fff6cf" opacity=".35" />
        <circle cx="478" cy="72" r="17" fill="#fff6cf" />
        <path
          d="M506 96q2-10 13-8 6-13 20-6 8-2 12 6 12-1 13 8ZM352 44q3-9 12-7 8-11 19-1 11-1 13 8Z"
          fill="#fff"
          opacity=".85"
        />
        <path
          d="M408 74q5-4 8 1 4-5 9-2M430 60q4-3 6 1 3-4 7-2"
          fill="none"
          stroke="#fff"
          stroke-width="1.5"
        />
      </g>
      <g class="art-evening">
        <path d="M482 55a17 17 0 1 0 12 25 15 15 0 0 1-12-25" fill="#fff0bf" />
        <path
          d="M380 30h.1M412 62h.1M440 22h.1M520 36h.1M534 76h.1M570 54h.1M448 84h.1M354 56h.1M586 16h.1M490 14h.1"
          stroke="#fff"
          stroke-width="1.8"
        />
      </g>
      <path d="M390 142q40-5 66-20l16-13 12 7 14-11q26 25 58 27l44 4v6Z" fill="var(--art-far)" />
      <path d="M300 141H600V230H300Z" fill="var(--art-sea)" />
      <path d="M300 168q80-6 150 0t150-3v65H300Z" fill="#4fe0d8" opacity=".17" />
      <path
        d="M466 147h26M472 153h18m6 0h6M458 160h22M400 152h14M540 156h24M570 176h18M380 174h20"
        stroke="var(--art-glint)"
        stroke-width="1.4"
      />
      <path d="M424 156V132q11 11 14 24ZM422 156V139l-9 17ZM411 158h28l-5 5H415Z" fill={WALL} />
    </>
  );
}

function Village() {
  return (
    <>
      <path
        d="M314 128V62h24v66ZM320 62V46h12v16ZM311 60h30v6H311ZM300 200V128h66v30h24v42Z"
        fill={WALL}
      />
      <path d="M332 66h6v62h-6ZM356 128h10v30H356ZM300 158h40v42H300Z" fill={SHADE} />
      <path d="M318 46l8-12 8 12Z" fill="#23886a" />
      <path d="M336 128c-2-26 32-26 30 0Z" fill={WALL} />
      <path d="M326 34V26M351 108v-6" stroke="#d9a431" stroke-width="1.6" />
      <path
        d="M318 84V75q2.5-5 5 0v9ZM325 84V75q2.5-5 5 0v9ZM340 152V141q5-8 10 0v11ZM370 168h10v13H370Z"
        fill="var(--art-pane)"
      />
    </>
  );
}

function Door() {
  const studs =
    "M-5 0V-104Q-5-112-10-116M-29 0V-82C-42-104-26-120-10-121M-25-8H-7M-25-52H-7M-17-14V-30m-7 0q0-10 7-15 7 5 7 15ZM-17-84a7 7 0 1 1 .1 0";
  return (
    <g transform="translate(204 246)">
      <path d="M-54 0V-148H54V0Z" fill="var(--art-stone)" />
      <path d="M-58-152H58v6H-58Z" fill="#23886a" />
      <path d="M-48-141h12l-12 14ZM48-141H36l12 14Z" fill={BLUE} />
      <g fill="none" stroke-width="10" stroke-linecap="butt">
        <path d="M-38-74A43 43 0 1 1 38-74" stroke={WALL} />
        <path d="M-38-74A43 43 0 1 1 38-74" stroke={IRON} stroke-dasharray="10.3" />
      </g>
      <path d="M-35 0V-78A38 38 0 1 1 35-78V0Z" fill={BLUE} />
      <path d="M0 0V-131" stroke={IRON} stroke-width="1.4" />
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`} fill="none" stroke={IRON}>
          <path d={studs} stroke-width="2.3" stroke-dasharray="0 4" />
          <circle cx="-17" cy="-66" r="5" stroke-width="2.2" />
          <path d="M-48-73h13M-48-4h13" stroke={WALL} stroke-width="4" stroke-linecap="butt" />
        </g>
      ))}
      <path d="M-60 0H60v8h8v9H-68V8h8Z" fill={WALL} />
      <path d="M-60 8H60M-68 17H68" stroke={SHADE} stroke-width="2.5" />
    </g>
  );
}

function House() {
  return (
    <>
      <path d="M0 26H288V18h16V256H0Z" fill={WALL} />
      <path
        d="M294 18h10V256H294ZM0 26H294V66Q250 112 220 84T130 88 60 92 0 130ZM78 184h56l8 12H88Z"
        fill={SHADE}
      />
      <path d="M0 236H304v20H0Z" fill={BLUE} />
      <Door />
      <path d="M82 118h46v62H82Z" fill="var(--art-pane)" />
      <path d="M66 118H80v62H66Z" fill={BLUE} />
      <path d={repeat(9, (i) => `M69 ${124 + i * 6}h8`)} stroke={IRON} opacity=".5" />
      <path
        d={`M80 116h50M78 184h54M81 140h48M76 164h58${repeat(7, (i) => `M${81 + i * 8} 116v30c${(i - 3) * 3} 12 ${(i - 3) * 3} 28 0 38`)}M105 116c-2-16-18-12-14-4m14 4c2-16 18-12 14-4`}
        fill="none"
        stroke="var(--art-grille)"
        stroke-width="2.2"
      />
    </>
  );
}

const VINE: Patch[] = [
  [20, 56, 50, 46],
  [90, 44, 56, 34],
  [168, 42, 50, 30],
  [238, 36, 44, 24],
  [30, 116, 17, 32],
  [134, 80, 15, 22],
  [256, 66, 14, 20],
];
const SHRUBS: Patch[] = [
  [119, 217, 17, 14],
  [588, 176, 34, 24],
];
const LEAF = "q1-10 11-9 0 10-11 9";
const BRACT = "c-7-1-4-8 0-4 2-7 8-2 3 1 6 4-2 9-3 3";
const FOLIAGE = [...VINE, ...SHRUBS];
const BOUGAINVILLEA = [
  { fill: "#1d5a3c", d: scatter(FOLIAGE, 42, 0, "q-12 2-11-9 11-2 11 9") },
  { fill: "var(--art-leaf)", d: scatter(FOLIAGE, 95, 1, LEAF) },
  { fill: "#a3155f", d: scatter(FOLIAGE, 150, 2, BRACT) },
  { fill: "var(--art-bloom)", d: scatter(FOLIAGE, 125, 3.3, BRACT) },
  { fill: "var(--art-bloom-lit)", d: scatter(FOLIAGE, 330, 5, BRACT) },
];

function Terrace() {
  return (
    <>
      <path d="M0 254H600v46H0Z" fill="var(--art-paving)" />
      <path
        d={`M0 268H600M0 286H600${repeat(16, (i) => `M${i * 40} 255l${(i - 7.5) * 9} 45`)}`}
        stroke={IRON}
        opacity=".12"
      />
      <path d="M304 194H600v62H304Z" fill={WALL} />
      <path d="M304 190H600v6H304ZM304 208H600v30H304Z" fill={BLUE} />
      <path
        d={repeat(
          12,
          (i) =>
            `M${317 + i * 26} 211l3.5 3.5h5v5l3.5 3.5-3.5 3.5v5h-5l-3.5 3.5-3.5-3.5h-5v-5l-3.5-3.5 3.5-3.5v-5h5Z`,
        )}
        fill={WALL}
      />
      <path d="M317 223H600" stroke="#e5a92e" stroke-width="7" stroke-dasharray="0 26" />
      <g fill="var(--art-cat)">
        <path d="M326 190c-5-12 1-19 7-23q-4-5-1-15l5 4h5l5-4q3 10-2 15c4 6 4 14 2 23Z" />
        <path d="M328 188c-12 4 0 16-8 22" fill="none" stroke="var(--art-cat)" stroke-width="3.5" />
      </g>
    </>
  );
}

function Pots() {
  return (
    <>
      <path
        d="M10 256C24 200 0 170 24 120M18 200q16-30 10-60"
        fill="none"
        stroke="#5d3b26"
        stroke-width="4"
      />
      <path d="M103 226h28l-3 5c10 14 2 26-3 33H109c-5-7-13-19-3-33Z" fill="#c56a3a" />
      <path d="M103 243l5 3 5-3 4 3 4-3 5 3 5-3" fill="none" stroke="#f6dfb5" stroke-width="1.5" />
    </>
  );
}

function TeaGlass({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 0)`}>
      <path d="M1-22q-9-3-8-11 8 1 8 11 0-12 10-12 0 9-10 12" fill="#3fae55" />
      <path d="M-8-24H8L6 2H-6Z" fill="#e9f6f7" />
      <path d="M-6.5-19H6.5L5 0H-5Z" fill="#c2651a" />
      <path d="M-7-14H7M-4-19h1m5 0h1" stroke="#ffe08a" stroke-width="1.6" />
    </g>
  );
}

function TeaTable() {
  return (
    <g transform="translate(440 236)">
      <ellipse cy="54" rx="84" ry="8" fill={IRON} opacity=".16" />
      <path d="M-58 10-68 54M58 10 68 54M0 10V58M-62 36H62" stroke="#164a94" stroke-width="6" />
      <ellipse cy="5" rx="98" ry="18" fill="#a8701c" />
      <ellipse rx="98" ry="18" fill="#edbd55" />
      <ellipse
        rx="89"
        ry="14"
        fill="#dfa63b"
        stroke="#9a6416"
        stroke-width="1.5"
        stroke-dasharray="0 4"
      />
      <g transform="translate(-44 2)">
        <Fan cards={["KS", "AH", "7D"]} suits="french" />
      </g>
      <g transform="translate(48 -2)">
        <path
          d="M14-32c22-8 22 22 2 20M-16-12C-30-14-24-30-33-35"
          fill="none"
          stroke="#8b9cb0"
          stroke-width="4"
        />
        <path
          d="M-11 2-8-3C-26-8-20-28-9-35q0-11 9-14 9 3 9 14C20-28 26-8 8-3L11 2Z"
          fill="#d3dde8"
          stroke="#62748c"
        />
        <path d="M4-34C16-22 16-10 2-4 22-6 22-26 8-34Z" fill="#9cadc2" />
        <path
          d="M-9-35H9M-19-18Q0-12 19-18M0-49v-4"
          fill="none"
          stroke="#b9801f"
          stroke-width="2.4"
        />
        <path d="M-34-42c-6-7 5-10 0-18" fill="none" stroke="#fff" stroke-width="2" opacity=".6" />
      </g>
      <g transform="translate(0 8)">
        <TeaGlass x={16} />
        <TeaGlass x={72} />
      </g>
    </g>
  );
}

function Lantern() {
  return (
    <>
      <Glow x={277} y={138} r={105} />
      <path d="M269 128h16l-3 20H272Z" fill="var(--art-flame)" stroke={IRON} stroke-width="1.5" />
      <path d="M266 128q9-4 11-12 2 8 11 12ZM272 148h10l-5 6Z" fill={IRON} />
      <path d="M277 148V110c0-10 14-10 14-2q0 5-5 4" fill="none" stroke={IRON} stroke-width="1.4" />
    </>
  );
}

/** A café terrace in Sidi Bou Said. */
export function Cafe() {
  return (
    <>
      <Gulf />
      <Village />
      <Terrace />
      <House />
      <Pots />
      {BOUGAINVILLEA.map((layer) => (
        <path key={layer.fill} {...layer} />
      ))}
      <Lantern />
      <Glow x={436} y={226} r={110} />
      <TeaTable />
    </>
  );
}
