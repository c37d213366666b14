import { z } from 'zod';
import type { Rules } from '../../engine/game';
import { CIRCLES } from './circles';
import { attackSteps } from './rules/attack';
import { battleSteps } from './rules/battle';
import { checkTimingSteps, finish } from './rules/check-timing';
import { checkSteps } from './rules/checks';
import { corrections } from './rules/corrections';
import { mainPhaseSteps } from './rules/main-phase';
import { shuffleDeck } from './rules/moves';
import { resolveSteps } from './rules/resolve';
import { setupSteps, start } from './rules/setup';
import { turnSteps } from './rules/turn';
import { opponentOf, playerName, type Vanguard } from './state';
import { view } from './view';

const card = z.string().max(12);
const circle = z.enum(CIRCLES);
const index = z.int().min(0).max(1000);

export const rules: Rules<Vanguard> = {
  answerSchema: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.enum(['ride', 'guard', 'intercept']), card }),
    z.strictObject({ kind: z.enum(['call', 'move']), card, circle }),
    z.strictObject({ kind: z.literal('activate'), card, ability: index }),
    z.strictObject({ kind: z.literal('attack'), card, target: card, booster: card.nullable() }),
    z.strictObject({ kind: z.literal('pick'), cards: z.array(card).max(100) }),
    z.strictObject({ kind: z.literal('circle'), circle }),
    z.strictObject({ kind: z.literal('choice'), index, card: card.nullable() }),
    z.strictObject({ kind: z.literal('pass') }),
  ]),
  steps: {
    ...setupSteps,
    ...turnSteps,
    ...mainPhaseSteps,
    ...attackSteps,
    ...battleSteps,
    ...checkSteps,
    ...checkTimingSteps,
    ...resolveSteps,
  },
  commands: corrections,
  start,
  view,
  concede: (play, seat) => finish(play, opponentOf(seat), 'conceded', `${playerName(play.state, seat)} concedes.`),
  reshuffle(play) {
    for (const seat of [0, 1]) shuffleDeck(play, seat);
  },
};
