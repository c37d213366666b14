// What scenarios add to the rulebook. A side has one of these while its name is in `sideRules`.
import type { Rule } from '../special-rules/rule';
import { isCarrier } from './presence';
import { TACTICS } from './tactics';

export const CHAMPIONS_PRIZE: Rule = {
  name: 'Artefact',
  reminder: () => 'A Warrior that carries an Artefact has +1 Attack.',
  stats: { attacks: ({ board, self }) => (isCarrier(board, self) ? 1 : 0) },
};

export const SCENARIO_RULES: Rule[] = [
  CHAMPIONS_PRIZE,
  ...Object.values(TACTICS).flatMap(({ name, text, hooks }) =>
    hooks ? [{ name, reminder: () => text, ...hooks }] : [],
  ),
];
