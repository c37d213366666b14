// Plays a battle to its end while both players keep correcting it, mostly where it would hurt.
import type { Bot } from '../../../../../shared/engine/game';
import { pick, type Random, seededRandom } from '../../../../../shared/engine/random';
import { Refusal } from '../../../../../shared/engine/refusal';
import { copy } from '../../../../../shared/engine/value';
import { hasStatus, spotProblem } from '../../../../../shared/games/first-blood/queries';
import { firstBloodRules } from '../../../../../shared/games/first-blood/rules';
import {
  type Correction,
  fighters,
  findWarrior,
  type FirstBlood,
  HARMS,
  inches,
  SIDES,
  STAT_NAMES,
  type State,
  STATUSES,
} from '../../../../../shared/games/first-blood/types';
import type { Sitting } from '../../../../support/sitting';

const commands = firstBloodRules.commands!;
const MOST_DECISIONS = 5000;

/** Those that the unfinished work names. */
function involved({ stack, strikes, activation }: State) {
  const work = JSON.stringify([stack.slice(-4), strikes, activation]);
  return [...work.matchAll(/"(?:warrior|attacker|target|source|challenge[rd]|rival)":(-?\d+)/g)].map(([, id]) =>
    Number(id),
  );
}

function randomCorrection(state: State, random: Random): Correction {
  const everybody = [...state.warriors, ...state.targets].map(({ id }) => id);
  const busy = involved(state);
  const warrior = pick(busy.length > 0 && random.below(4) > 0 ? busy : everybody, random);
  const subject = findWarrior(state, warrior)!;
  const near = (value: number) => value + random.below(inches(8)) - inches(4);
  const to = warrior < 0 ? { ...subject.at } : { x: near(subject.at.x), y: near(subject.at.y) };
  const fallen = state.warriors.filter(({ status }) => status === 'slain');
  if (subject.status === 'slain') return { kind: 'revive', warrior, to };
  const [status, amount] = [pick(STATUSES, random), random.below(7) - 3];
  return pick<Correction>(
    [
      { kind: 'move', warrior, to },
      { kind: 'slay', warrior },
      { kind: 'revive', warrior: pick(fallen.length > 0 ? fallen : [subject], random).id, to },
      { kind: 'wounds', warrior, wounds: random.below(3) },
      { kind: 'suffer', warrior, harm: pick(HARMS, random), count: 1 + random.below(3) },
      { kind: 'status', warrior, status, on: !hasStatus(state, subject, status) },
      { kind: 'stat', warrior, stat: pick(STAT_NAMES, random), amount },
      pick<Correction>(
        [
          { kind: 'roll', count: 2 },
          { kind: 'score', side: pick(SIDES, random), amount },
        ],
        random,
      ),
    ],
    random,
  );
}

function isAllowed(state: State, correction: Correction) {
  try {
    return commands.proposal(state, 0, commands.schema.parse(correction)) !== null;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function checkTable({ state, open }: Sitting<FirstBlood>) {
  if (open[0]?.detail.kind !== 'orders') return;
  if (state.strikes.length > 0) throw new Error('An attack was left unfinished.');
  for (const warrior of fighters(state)) {
    const problem = spotProblem(state, warrior, warrior.at);
    if (problem) throw new Error(`${warrior.name}: ${problem}`);
  }
  const victims = state.scenario.kills.map(({ victim }) => victim);
  if (new Set(victims).size < victims.length) throw new Error('A Warrior was slain twice.');
}

/** Returns each correction that was made, with the step that it interrupted. Throws on a stall or a fault. */
export function meddle(battle: Sitting<FirstBlood>, bot: Bot<FirstBlood>, seed: number | string) {
  const random = seededRandom(`meddling ${seed}`);
  const made: { kind: Correction['kind']; during: string; midAttack: boolean }[] = [];
  for (let decisions = 0; !battle.state.result; decisions++) {
    if (decisions > MOST_DECISIONS) throw new Error(`Battle ${seed} stalled.`);
    const { state, decision } = battle;
    const during = state.stack.at(-1)!.kind;
    const correction = random.below(4) < (during === 'turn' ? 1 : 2) && randomCorrection(state, random);
    if (correction && isAllowed(state, correction)) {
      made.push({ kind: correction.kind, during, midAttack: state.strikes.length > 0 });
      battle.act((play) => commands.apply(play, random.below(2), correction));
    } else {
      const view = firstBloodRules.view(state, decision.seat);
      // The default is what a clock gives, so it has to stay legal too.
      battle.answer(copy(random.below(12) === 0 ? decision.default : bot.choose(view, decision, random)));
    }
    checkTable(battle);
  }
  return made;
}
