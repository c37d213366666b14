import type { Builder } from './builder';

const builders = import.meta.glob<Builder>('../games/*/builder/builder.{ts,tsx}', { import: 'builder' });

export async function loadBuilder(game: string): Promise<Builder> {
  const load = builders[`../games/${game}/builder/builder.ts`] ?? builders[`../games/${game}/builder/builder.tsx`];
  if (!load) throw new Error('This copy of Musterhall has no builder for that game.');
  return load();
}
