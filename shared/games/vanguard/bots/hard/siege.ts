// The rest of the other player's attacks as a small game of chance, solved for the defender's best guards.

import { SHIELD_STEP, shieldsFor } from '../../rules/battle';
import { LETHAL_DAMAGE } from '../../rules/check-timing';
import { TRIGGER_POWER } from '../../rules/checks';
import { damageWorth } from './stance';
import { ODDS, WORTH } from './weights';

export interface Blow {
  power: number;
  critical: number;
  drives: number;
  /** The worth of the rear-guard that it attacks. */
  victim?: number;
}

/** Shields of 5000 and of 10000, Sentinels, and cards good only for a Sentinel's discard. */
export type Sort = 'small' | 'large' | 'sentinel' | 'spare';

export interface Siege {
  blows: Blow[];
  /** The cheapest first. */
  cards: Record<Sort, { price: number }[]>;
  /** How far ahead the defender would be with no damage and nothing spent. */
  lead: number;
}

/** Where the defender stands, with how many cards of each sort have gone. */
export interface Defence extends Record<Sort, number> {
  damage: number;
  power: number;
  spent: number;
}

export interface Guard {
  shield: number;
  after: Defence;
}

const [BLANK, CRITICAL, OTHER] = [1 - ODDS.trigger, ODDS.trigger * ODDS.critical, ODDS.trigger * (1 - ODDS.critical)];

/** For no drive check, one and two: each count of triggers, and of Criticals among them, with its chance. */
const DRIVES = [
  [{ triggers: 0, criticals: 0, chance: 1 }],
  [
    { triggers: 0, criticals: 0, chance: BLANK },
    { triggers: 1, criticals: 0, chance: OTHER },
    { triggers: 1, criticals: 1, chance: CRITICAL },
  ],
  [
    { triggers: 0, criticals: 0, chance: BLANK * BLANK },
    { triggers: 1, criticals: 0, chance: 2 * BLANK * OTHER },
    { triggers: 1, criticals: 1, chance: 2 * BLANK * CRITICAL },
    { triggers: 2, criticals: 0, chance: OTHER * OTHER },
    { triggers: 2, criticals: 1, chance: 2 * OTHER * CRITICAL },
    { triggers: 2, criticals: 2, chance: CRITICAL * CRITICAL },
  ],
];

function hurt(from: Defence, points: number, power: number, spent = 0): Defence {
  const { small, large, sentinel, spare } = from;
  return {
    small,
    large,
    sentinel,
    spare,
    damage: from.damage + points,
    power: from.power + power,
    spent: from.spent + spent,
  };
}

/** Spends from a defence in place. One that lacks the cards has spent without limit. */
function spend({ cards }: Siege, defence: Defence, sort: Sort, count: number): Defence {
  for (let taken = 0; taken < count; taken++) defence.spent += cards[sort][defence[sort]++]?.price ?? Infinity;
  return defence;
}

function cheapest(siege: Siege, from: Defence, shields: number): Defence {
  const withLarge = (large: number): Defence =>
    spend(siege, spend(siege, hurt(from, 0, 0), 'large', large), 'small', shields - 2 * large);
  const most = Math.min(siege.cards.large.length - from.large, Math.ceil(shields / 2));
  const first = withLarge(most);
  const second = most * 2 > shields ? withLarge(most - 1) : first;
  return second.spent < first.spent ? second : first;
}

/** No guard, a guard that holds against each number of triggers, and a Sentinel. `margin` is the attack's lead. */
export function guardsAgainst(siege: Siege, from: Defence, { drives }: Blow, margin: number): Guard[] {
  const guards: Guard[] = [{ shield: 0, after: from }];
  for (let triggers = 0; triggers <= drives; triggers++) {
    const shields = shieldsFor(margin + triggers * TRIGGER_POWER);
    const after = shields > 0 && cheapest(siege, from, shields);
    if (after && after.spent < Infinity) guards.push({ shield: shields * SHIELD_STEP, after });
  }
  const left = (sort: Sort): boolean => from[sort] < siege.cards[sort].length;
  if (left('sentinel') && margin + drives * TRIGGER_POWER >= 0) {
    const discard = (['spare', 'small', 'large'] as const).find(left) ?? 'sentinel';
    const after = spend(siege, spend(siege, hurt(from, 0, 0), 'sentinel', 1), discard, 1);
    if (after.spent < Infinity) guards.push({ shield: Infinity, after });
  }
  return guards;
}

/** The chance of winning the game with the best guards from blow `at` on. It has the bonuses that were passed to it. */
function chanceFrom(siege: Siege, at: number, defence: Defence, triggers: number, criticals: number): number {
  const blow = siege.blows[at];
  if (!blow) return 1 / (1 + Math.exp((defence.spent + damageWorth(0, defence.damage) - siege.lead) / WORTH.spread));
  const margin = blow.power + triggers * TRIGGER_POWER - defence.power;
  let highest = 0;
  for (const { shield, after } of guardsAgainst(siege, defence, blow, margin))
    highest = Math.max(highest, chanceAfter(siege, at, after, margin - shield, criticals));
  return highest;
}

function chanceOnceHit(siege: Siege, at: number, defence: Defence, points: number, triggers: number): number {
  const heals = defence.damage + points - LETHAL_DAMAGE + 1;
  const next = (damage: number, power: number): number =>
    chanceFrom(siege, at + 1, hurt(defence, damage, power), triggers, 0);
  if (heals > 0) return ODDS.heal ** heals * points * next(points - heals, TRIGGER_POWER);
  if (at + 1 === siege.blows.length) return next(points, 0);
  const blank = BLANK ** points;
  return blank * next(points, 0) + (1 - blank) * next(points, TRIGGER_POWER);
}

/** Once blow `at` is guarded, and still leads by `margin`. Triggers that it does not need go to the next. */
export function chanceAfter(siege: Siege, at: number, defence: Defence, margin: number, passedCriticals = 0): number {
  const { critical = 0, drives = 0, victim } = siege.blows[at] ?? {};
  const needed = Math.max(0, Math.ceil(-margin / TRIGGER_POWER));
  let total = 0;
  for (const { triggers, criticals, chance } of DRIVES[Math.min(drives, 2)] ?? []) {
    const hits = triggers >= needed;
    if (hits && victim === undefined)
      total += chance * chanceOnceHit(siege, at, defence, critical + passedCriticals + criticals, triggers - needed);
    else {
      const after = hits ? hurt(defence, 0, 0, victim) : defence;
      total += chance * chanceFrom(siege, at + 1, after, triggers, criticals);
    }
  }
  return total;
}
