import { expect, onTestFinished } from 'vitest';
import { Hall, type HallOptions } from './hall';

export type { Hall } from './hall';
export type { Player, Rest } from './player';

/** A server and a browser for one test. They close after it, and it fails if any page had a fault. */
export async function openHall(options?: HallOptions) {
  const hall = await Hall.open(options);
  onTestFinished(async () => {
    const { faults } = hall;
    await hall.close();
    expect(faults).toEqual([]);
  });
  return hall;
}
