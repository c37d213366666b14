import type { BattleEvent } from '../../../../shared/games/first-blood/types';

const MILLISECONDS: Partial<Record<BattleEvent['kind'], number>> = {
  roll: 900,
  hits: 380,
  blocked: 750,
  resolve: 450,
  attack: 420,
  wounded: 380,
  slain: 650,
  broken: 350,
  injured: 600,
  rallied: 350,
  healed: 350,
  rule: 450,
  ability: 650,
  spell: 700,
  duel: 700,
  action: 220,
  card: 350,
  discarded: 350,
  reminder: 350,
  revived: 450,
  supremacy: 500,
  attuned: 500,
  scored: 900,
  drafted: 500,
  deployed: 500,
  'card-placed': 300,
  'card-shifted': 300,
  'card-revealed': 450,
  'artefact-taken': 500,
};

/** How long an event takes to show at normal speed. What only changes a number takes no time. */
export function pace(event: BattleEvent): number {
  if (event.kind === 'moved') return event.charge ? 480 : 340;
  if (event.kind === 'phase') return event.phase === 'supremacy' ? 900 : 0;
  return MILLISECONDS[event.kind] ?? 0;
}
