import { describe, expect, test, vi } from 'vitest';
import { advise as firmamentAdvice } from '../../../client/games/firmament/hint';
import { lesson as firmamentLesson } from '../../../client/games/firmament/lesson';
import { advise as firstBloodAdvice } from '../../../client/games/first-blood/hint';
import { lesson as firstBloodLesson } from '../../../client/games/first-blood/lesson';
import type { GameClient } from '../../../client/games/game-client';
import { advise as heroAdvice } from '../../../client/games/hero/hint';
import { lesson as heroLesson } from '../../../client/games/hero/lesson';
import { advise as vanguardAdvice } from '../../../client/games/vanguard/hint';
import { lesson as vanguardLesson } from '../../../client/games/vanguard/lesson';
import { dueSteps } from '../../../client/lessons/lesson';
import { defaultOptions, type Game, type GameTypes, type Setup } from '../../../shared/engine/game';
import { seededRandom } from '../../../shared/engine/random';
import { firmament } from '../../../shared/games/firmament/game';
import { firstBlood } from '../../../shared/games/first-blood/game';
import { hero } from '../../../shared/games/hero/game';
import { vanguard } from '../../../shared/games/vanguard/game';
import { Sitting } from '../../support/sitting';

// The build supplies the cards' icons, and nothing is painted here.
vi.mock('virtual:card-icons', () => ({ default: {} }));

type Taught<T extends GameTypes> = Required<Pick<GameClient<T>, 'game' | 'advise' | 'lesson'>>;

const BROKEN_WORDS = /undefined|null|NaN|\[object|Infinity/;

/** Every decision of the first seat, which `level` plays against the normal bot, with the hint for it. */
function* decisions<T extends GameTypes>({ game, advise }: Taught<T>, setup: Setup<T>, level: string, seed: number) {
  const random = seededRandom(`learner ${seed}`);
  const sitting = Sitting.begin(game.rules, setup, seededRandom(seed));
  while (!sitting.state.result) {
    const { decision } = sitting;
    const { seat } = decision;
    const view = game.rules.view(sitting.state, seat);
    const hinted = game.bots.normal!.choose(view, decision, random);
    if (seat === 0) {
      const advice = advise(view, decision, hinted);
      yield { moment: { view, seat, decision, held: null, log: sitting.events }, advice };
    }
    sitting.answer(seat === 0 && level !== 'normal' ? game.bots[level]!.choose(view, decision, random) : hinted);
  }
}

function setupOf<T extends GameTypes>(game: Game<T>, lists: unknown[], options = {}): Setup<T> {
  const seats = lists.map((list, seat) => ({
    name: `Seat ${seat}`,
    list: game.lists.schema.parse(list),
    bot: seat > 0,
  }));
  return { seats, options: { ...defaultOptions(game), ...options } };
}

function examine<T extends GameTypes>(taught: Taught<T>) {
  const { game, lesson } = taught;
  describe(game.title, () => {
    test.each(['normal', 'random'])('the lesson keeps teaching a learner who plays like the %s bot', (level) => {
      const setup = setupOf(
        game,
        lesson.table.seats!.map(({ list }) => list),
        lesson.table.options,
      );
      for (const seed of [1, 2, 3]) {
        const read: string[] = [];
        for (const { moment, advice } of decisions(taught, setup, level, seed)) {
          const due = dueSteps(lesson, moment, read);
          expect(JSON.stringify([due, advice, lesson.standing(moment)])).not.toMatch(BROKEN_WORDS);
          read.push(...due.map(({ title }) => title));
        }
        expect(read[0]).toBe('Welcome');
        expect(read.length).toBeGreaterThanOrEqual(5);
        expect(new Set(read).size).toBe(read.length);
      }
    });

    test('every decision of a full game has a hint in words', () => {
      for (const { advice } of decisions(taught, setupOf(game, game.quick.lists), 'normal', 1)) {
        expect(advice.move).not.toBe('');
        expect(advice.reason).toMatch(/\w.*[.)]$/);
        expect(JSON.stringify(advice)).not.toMatch(BROKEN_WORDS);
      }
    });
  });
}

const VANGUARD = { game: vanguard, advise: vanguardAdvice, lesson: vanguardLesson };

examine({ game: firstBlood, advise: firstBloodAdvice, lesson: firstBloodLesson });
examine(VANGUARD);
examine({ game: firmament, advise: firmamentAdvice, lesson: firmamentLesson });
examine({ game: hero, advise: heroAdvice, lesson: heroLesson });

test('a Vanguard hint asks for the least shield that stops the attack', () => {
  const claims = [...decisions(VANGUARD, setupOf(vanguard, vanguard.quick.lists), 'normal', 2)].flatMap(
    ({ advice }) => {
      const claim = /^(\d+) against (\d+): they must find (\d+) shield/.exec(advice.reason);
      return claim ? [claim.slice(1).map(Number) as [number, number, number]] : [];
    },
  );
  expect(claims.length).toBeGreaterThan(0);
  for (const [attack, power, shield] of claims) {
    // A tie hits.
    expect(power + shield).toBeGreaterThan(attack);
    expect(power + shield - 5000).toBeLessThanOrEqual(attack);
  }
});
