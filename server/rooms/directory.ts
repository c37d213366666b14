// Finds a table's room in any process, or opens it in this one, and reserves a place in it.
import { setTimeout as pause } from 'node:timers/promises';
import { matchMaker, ServerError } from 'colyseus';
import { HttpError } from '../http/exchange';
import { within } from '../within';
import { type Admission, ROOM_NAME, UNRESUMABLE } from './table-room';

type Listing = Awaited<ReturnType<typeof matchMaker.createRoom>>;
type Reservation = Awaited<ReturnType<typeof matchMaker.reserveSeatFor>>;

/** A process that dies while it holds a table's lock keeps others out for this long. */
const LOCK_SECONDS = 5;
const RETRY_MS = 50;

/** Colyseus would open a second room under the same id, so only the holder of the lock may open one. */
async function openUnderLock(id: string): Promise<Listing | undefined> {
  const { presence } = matchMaker;
  const lock = `opening:${id}`;
  // Asking again would put off the lock's expiry, so those who wait only look.
  if (await presence.hget(lock, 'claims')) return undefined;
  if ((await presence.hincrbyex(lock, 'claims', 1, LOCK_SECONDS)) > 1) return undefined;
  try {
    // Redis forgets every room when it restarts, but those of this process are still running.
    await matchMaker.getLocalRoomById(id)?.listing.save();
    return (await matchMaker.getRoomById(id)) ?? (await matchMaker.createRoom(ROOM_NAME, { id }));
  } catch (error) {
    throw error instanceof ServerError && error.code === UNRESUMABLE
      ? new HttpError(UNRESUMABLE, error.message)
      : error;
  } finally {
    await presence.hdel(lock, 'claims');
  }
}

export function reservePlace(id: string, admission: Admission, seconds: number): Promise<Reservation> {
  const busy = (): Error => new HttpError(503, 'The server cannot reach that table just now.');
  const deadline = Date.now() + seconds * 1000;

  async function keepTrying(): Promise<Reservation> {
    for (; Date.now() < deadline && matchMaker.state === matchMaker.MatchMakerState.READY; await pause(RETRY_MS)) {
      const room = (await matchMaker.getRoomById(id)) ?? (await openUnderLock(id));
      if (!room) continue;
      try {
        return await matchMaker.reserveSeatFor(room, admission);
      } catch {
        // The room is closing, or its process has died, in which case Colyseus has just struck its rooms off.
      }
    }
    throw busy();
  }
  return within(seconds, keepTrying(), busy);
}
