// The boundary at which what a player sent becomes a scenario answer.
import { z } from 'zod';
import { idSchema, pointSchema } from '../model/schemas';
import { TACTICS } from './tactics';
import type { TacticId } from './types';

const MOST_SPOTS = 100;

export const scenarioAnswerSchemas = [
  z.object({ kind: z.literal('draft'), chart: z.enum(['mission', 'territory', 'encounter']) }),
  z.object({ kind: z.literal('tactic'), tactic: z.enum(Object.keys(TACTICS) as TacticId[]) }),
  z.object({ kind: z.literal('zone'), zone: z.enum(['A', 'B']) }),
  z.object({ kind: z.literal('name-card'), card: idSchema }),
  z.object({ kind: z.literal('place-card'), card: idSchema, at: pointSchema }),
  z.object({ kind: z.literal('shift-card'), marker: idSchema, at: pointSchema }),
  z.object({ kind: z.literal('reveal-card'), marker: idSchema }),
  z.object({
    kind: z.literal('place-warriors'),
    spots: z.array(z.object({ warrior: idSchema, at: pointSchema })).max(MOST_SPOTS),
  }),
  z.object({ kind: z.literal('deploy-all') }),
  z.object({ kind: z.literal('call-relief'), at: pointSchema }),
  z.object({ kind: z.literal('give-artefact'), warrior: idSchema }),
  z.object({ kind: z.literal('leave-be') }),
] as const;
