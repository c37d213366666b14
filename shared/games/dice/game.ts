import { z } from 'zod';
import type { Game } from '../../engine/game';
import { Unreadable } from '../../engine/list-rules';
import { randomBot } from '../../engine/random-bot';
import { entry } from '../../engine/reference';
import { MOST_DICE } from './notation';
import { rules } from './rules';
import type { DiceTable } from './types';

const SET = { name: 'A full set of dice' };

export const diceTable: Game<DiceTable> = {
  id: 'dice',
  title: 'Dice table',
  seats: { min: 1, max: 8 },
  options: [],
  quick: { lists: [SET], options: {} },
  rules,
  lists: {
    noun: 'set of dice',
    schema: z.strictObject({ name: z.string().max(60) }),
    ready: () => [SET],
    summary: () => ({ subtitle: 'd4 to d100', lines: [] }),
    problems: () => [],
    read() {
      throw new Unreadable('The dice table takes no lists.');
    },
  },
  bots: { random: randomBot() },
  reference: [
    entry('Notation', 'Dice and numbers', [
      `2d6+3 rolls two six-sided dice and adds 3. Join any of d4, d6, d8, d10, d12, d20 and d100 with + or -, up to ${MOST_DICE} dice. A d100 is thrown as two d10, and counts as two.`,
    ]),
    entry('Notation', 'Keeping and dropping', [
      '4d6kh3 keeps the highest three, and 2d20kl1 the lowest one. 4d6dl1 drops the lowest, and 4d6dh1 the highest.',
    ]),
    entry('Notation', 'Tests', [
      '10d6<=3 counts the dice that show 3 or less. The tests are <, <=, =, >= and >.',
      'A roll that adds a number or subtracts dice has its total tested instead, as in d20+5>=15.',
    ]),
    entry('The table', 'Throwing', [
      'Press Roll, or drag on the tray to pick the dice up, shake them and fling them. The server’s generator decides the faces, so no way of throwing is luckier.',
    ]),
    entry('The table', 'Re-rolling', [
      'Select some of your dice and roll again: the rest stay where they are, and the result is worked out afresh.',
    ]),
    entry('The table', 'The proof', [
      'Anybody at the table may have the server’s secret revealed. Every roll made with it can then be checked, and a new secret takes over.',
    ]),
  ],
};
