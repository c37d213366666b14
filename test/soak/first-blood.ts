import { FACTIONS } from '../../shared/games/first-blood/factions/factions';
import { SPECIAL_RULES } from '../../shared/games/first-blood/queries';
import { botBattle, SCENARIOS } from '../shared/games/first-blood/bots/bot-battle';
import { count, judgeRate, type Tally, type Verdict } from './tally';

const SIZES = [500, 1000] as const;
const TABLES = { 500: ['36', '48', '24', '36', '48'], 1000: ['48', '48', '36', '48', '24'] };
const TERRAIN = ['any', 'generated'];
/** Each faction against each other, in either seat. */
const PAIRS = FACTIONS.flatMap((one) => FACTIONS.filter((other) => other !== one).map((other) => [one, other]));

/** Every scenario is fought once a pass, by a pair that changes from pass to pass. */
export function playOne(tally: Tally, index: number, size: 500 | 1000, bots: string[]) {
  const [pass, row] = [Math.floor(index / SCENARIOS.length), index % SCENARIOS.length];
  // The offsets keep a pair from always meeting on the same Encounter or Territory.
  const pair = PAIRS[(row + Math.floor(row / 12) + Math.floor(row / 72) + 5 * pass) % PAIRS.length]!;
  const lists = pair.map(({ warbands }) => warbands[size]);
  const options = { ...SCENARIOS[row]!, table: TABLES[size][index % 5]!, terrain: TERRAIN[Math.floor(index / 7) % 2]! };
  const { state, events } = botBattle(lists, options, bots, `${size} ${bots.join()} ${index}`);

  count(tally, 'battles');
  count(tally, `scenario ${row}`);
  for (const rule of new Set(events.flatMap(({ rules = [] }) => rules))) count(tally, `rule ${rule}`);
  const { winners } = state.result!;
  const score = (name: string, seat: number) => {
    count(tally, `played ${name}`);
    count(tally, `won ${name}`, winners.length === 0 ? 0.5 : Number(winners.includes(seat)));
  };
  if (bots.includes('random')) return score('normal against random', bots.indexOf('normal'));
  lists.forEach(({ name }, seat) => score(name, seat));
  score('the First Player', state.scenario.firstPlayer);
}

export function soak(part: number, parts: number) {
  const tally: Tally = {};
  for (let index = part; index < 2 * SCENARIOS.length; index += parts) {
    for (const size of SIZES) playOne(tally, index, size, ['normal', 'normal']);
    if (index >= SCENARIOS.length) continue;
    playOne(tally, index, index % 5 < 3 ? 500 : 1000, index % 7 < 3 ? ['normal', 'random'] : ['random', 'normal']);
  }
  return tally;
}

export function judge(tally: Tally) {
  const fought = SCENARIOS.filter((_, row) => tally[`scenario ${row}`]).length;
  const verdict: Verdict = {
    lines: [`${tally.battles} battles over ${fought} scenarios, with no stall, overlap or exception`],
    failures: [],
  };
  if (fought < SCENARIOS.length) verdict.failures.push('Some scenarios were never fought');

  const uses = SPECIAL_RULES.map(({ name }) => ({ name, battles: tally[`rule ${name}`] ?? 0 })).sort(
    (one, other) => one.battles - other.battles,
  );
  const rarest = uses.slice(0, 4).map(({ name, battles }) => `${name} in ${battles}`);
  verdict.lines.push(
    `${uses.filter(({ battles }) => battles > 0).length} of ${uses.length} Special Rules changed something; the rarest: ${rarest.join(', ')}`,
  );
  for (const { name, battles } of uses) if (battles === 0) verdict.failures.push(`${name} never changed anything`);

  for (const size of SIZES)
    for (const { warbands } of FACTIONS) judgeRate(verdict, tally, warbands[size].name, 0.35, 0.65);
  judgeRate(verdict, tally, 'the First Player', 0);
  judgeRate(verdict, tally, 'normal against random', 0.9);
  return verdict;
}
