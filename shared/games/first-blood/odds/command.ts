// `musterhall odds`: one Warrior against one on an empty table.
import { Unreadable } from '../../../engine/list-rules';
import { Play } from '../../../engine/play';
import { seededRandom } from '../../../engine/random';
import { advance } from '../../../engine/steps';
import { copy, deepFreeze } from '../../../engine/value';
import { muster } from '../muster';
import { firstBloodRules } from '../rules';
import { newScenario } from '../scenarios/start';
import {
  type AttackKind,
  explain,
  type FirstBlood,
  inches,
  pointAt,
  type Profile,
  type State,
  TOPIC_NAMES,
  warriorOf,
} from '../types';
import { attackOdds } from './attack-odds';
import { readStatText } from './stat-text';

export interface OddsQuestion {
  attacker: string;
  defender: string;
  volley?: boolean;
  /** How many times to play the attack through the real rules as well. */
  sample?: number;
  seed?: number | string;
}

export interface Outcome {
  /** The chance of each number of unblocked Wounds, from 0. */
  wounds: number[];
  slain: number;
}

export interface OddsReport extends Outcome {
  sampled?: Outcome;
  /** Where the numbers come from, a line each. */
  notes: string[];
}

const [ATTACKER, DEFENDER] = [0, 1];

function faceToFace(profiles: Profile[], attack: AttackKind): State {
  const warbands = profiles.map((profile) => ({ name: profile.name, entries: [{ profile, count: 1 }] }));
  const state: State = { ...muster(warbands), scenario: newScenario(), stack: [{ kind: 'end-battle' }] };
  deepFreeze(state.fixed);
  const [attacker, defender] = [warriorOf(state, ATTACKER), warriorOf(state, DEFENDER)];
  attacker.at = pointAt(20, 24);
  const gap = inches(attack === 'clash' ? 0.5 : 3);
  defender.at = { x: attacker.at.x + attacker.radius + gap + defender.radius, y: attacker.at.y };
  for (const warrior of state.warriors) warrior.status = 'fighting';
  for (const answers of state.standing) for (const topic of TOPIC_NAMES) answers[topic] = 'always';
  return state;
}

function sampled(start: State, attack: AttackKind, times: number, seed: number | string, length: number): Outcome {
  const random = seededRandom(seed);
  const counts = new Array<number>(length).fill(0);
  let slain = 0;
  for (let played = 0; played < times; played++) {
    const battle = new Play<FirstBlood>(copy(start), random);
    battle.next({ kind: 'attack', attack, attacker: ATTACKER, target: DEFENDER, split: [] });
    advance(firstBloodRules, battle);
    const blocked = battle.told.map(({ event }) => event).find((event) => event.kind === 'blocked');
    const wounds = blocked?.wounds.total ?? 0;
    counts[wounds] = (counts[wounds] ?? 0) + 1;
    if (warriorOf(battle.state, DEFENDER).status === 'slain') slain++;
  }
  return { wounds: counts.map((count) => count / times), slain: slain / times };
}

/** Throws `Unreadable` where the text does not describe such an attack. */
export function oddsReport({ attacker, defender, volley = false, sample = 0, seed = 1 }: OddsQuestion): OddsReport {
  const attack = volley ? 'volley' : 'clash';
  const striker = readStatText('Attacker', attacker);
  if (volley && !striker.rules.some(({ name }) => name === 'Barrage')) {
    throw new Unreadable(`A Volley needs an attacker with Barrage, such as 'V2, Barrage 2 (12")'.`);
  }
  const state = faceToFace([striker, readStatText('Defender', defender)], attack);
  const odds = attackOdds(state, warriorOf(state, ATTACKER), warriorOf(state, DEFENDER), attack);
  const values = {
    'Attack dice': odds.pool,
    'Hits kept': odds.cap,
    'Block dice': odds.blockPool,
    Resolve: odds.resolve,
  };
  return {
    wounds: [...odds.wounds],
    slain: odds.slain,
    ...(sample > 0 && { sampled: sampled(state, attack, sample, seed, odds.wounds.length) }),
    notes: [
      ...Object.entries(values).map(([name, value]) => `${name}: ${value.total} (${explain(value)})`),
      ...odds.modifiers.map(({ rule, text }) => `${rule}: ${text}`),
    ],
  };
}
