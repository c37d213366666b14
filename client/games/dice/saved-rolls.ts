/** The rolls that a player has named, kept in this browser. */
import { useState } from 'react';
import { z } from 'zod';
import { recall, remember } from '../../match/browser-memory';

const storedSchema = z.object({
  format: z.literal(1),
  rolls: z.array(z.object({ name: z.string(), notation: z.string() })),
});

export type SavedRoll = z.infer<typeof storedSchema>['rolls'][number];

export function useSavedRolls(): [SavedRoll[], (rolls: SavedRoll[]) => void] {
  const [rolls, setRolls] = useState(() => storedSchema.safeParse(recall('rolls')).data?.rolls ?? []);
  function save(changed: SavedRoll[]): void {
    remember('rolls', { format: 1, rolls: changed });
    setRolls(changed);
  }
  return [rolls, save];
}
