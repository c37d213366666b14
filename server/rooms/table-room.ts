// The Colyseus room of one table. It carries messages to and from the table's host, and rules on nothing.
import { type Client, ClientState, Protocol, Room, ServerError } from 'colyseus';
import type { Logger } from 'pino';
import { Refusal } from '../../shared/engine/refusal';
import type { Host } from '../../shared/match/host';
import { NotStored } from '../../shared/match/ports';
import { CLOSE } from '../../shared/match/protocol';
import type { Person } from '../../shared/match/table-state';
import type { Allowances, Limits } from '../limits';
import { schema } from './colyseus';
import { Line, requestText } from './line';

export const ROOM_NAME = 'table';

/** The code with which `load` says that trying again cannot help. */
export const UNRESUMABLE = 409;

/** Who is at the table: the name behind each connection. Everything else goes as messages for one viewer. */
const Attendance = schema({ names: { map: 'string' } }, 'Attendance');

/** What the matchmaking route vouches for. It passes through Redis, so it holds only hashes. */
export interface Admission {
  person: Person;
  name: string;
  address: string;
  transfer?: string;
}

export interface RoomServices {
  load(id: string): Promise<Host>;
  limits: Limits;
  newTables: Allowances;
  log: Logger;
}

export function tableRoom({ load, limits, newTables, log }: RoomServices): new () => Room {
  return class TableRoom extends Room {
    override state = new Attendance();
    override autoDispose = false;
    /** Attendance is sent as it changes. The timer is only for Colyseus's own clock, which stops without one. */
    override patchRate = 60_000;
    private host: Host | undefined;
    private readonly lines = new Map<Client, Line>();
    private idle: NodeJS.Timeout | undefined;

    override async onCreate({ id }: { id: string }): Promise<void> {
      this.roomId = id;
      try {
        this.host = await load(id);
      } catch (error) {
        // Colyseus forgets a room that fails here, but leaves its timer running.
        this.setPatchRate(null);
        throw error;
      }
      this.watchIdleness();
      log.debug({ table: id }, 'table loaded');
    }

    override async onJoin(client: Client, admission: Admission): Promise<void> {
      if (!this.host) throw new ServerError(503, 'The table is not ready.');
      // A crowd of spectators must not keep a player out.
      if (this.lines.size >= limits.connectionsPerTable && !this.host.isSeated(admission.person))
        throw new ServerError(429, 'Too many people are at this table.');
      const line = new Line(client, admission, this.host, limits, () => newTables.take(admission.address));
      this.lines.set(client, line);
      this.watchIdleness();
      try {
        await this.host.join(line, admission.transfer);
      } catch (error) {
        const badLink = error instanceof Refusal && !(error instanceof NotStored);
        throw badLink
          ? new ServerError(403, error.message)
          : new ServerError(503, 'The table cannot be opened just now.');
      }
      this.state.names.set(client.sessionId, admission.name);
      this.sendAttendance();
    }

    override async onLeave(client: Client): Promise<void> {
      const line = this.lines.get(client);
      this.lines.delete(client);
      if (this.state.names.has(client.sessionId)) this.state.names.delete(client.sessionId);
      this.sendAttendance();
      this.watchIdleness();
      if (line) await this.host?.leave(line);
    }

    override onBeforeShutdown(): void {
      // Answers that were taken in are stored and acknowledged first.
      void this.host?.close().then(() => this.disconnect(CLOSE.restarting));
    }

    override async onDispose(): Promise<void> {
      clearTimeout(this.idle);
      this.idle = undefined;
      await this.host?.close();
      this.host = undefined;
      log.debug({ table: this.roomId }, 'table unloaded');
    }

    /** Without this, a throw in any hook would end the process. */
    override onUncaughtException(error: Error, hook: string): void {
      if (!(error.cause instanceof ServerError))
        log.error({ err: error.cause ?? error, table: this.roomId, hook }, 'fault in a room');
    }

    /**
     * Replaces a private method of Colyseus, whose own decoding can be made to end the process or exhaust its memory.
     * Only its two one-byte frames reach it.
     */
    override _onMessage(client: Parameters<Room['_onMessage']>[0], frame: Buffer): void {
      if (client.state === ClientState.LEAVING) return;
      const control = frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM;
      if (control) super._onMessage(client, frame);
      else this.lines.get(client)?.receive(requestText(frame), frame.length);
    }

    /** Not at once: Colyseus reuses a patch's buffer, and an earlier one may not have left its socket yet. */
    private sendAttendance(): void {
      setImmediate(() => this.broadcastPatch());
    }

    /** Once it has stood empty for a while, Colyseus may dispose of the room. The table stays in the store. */
    private watchIdleness(): void {
      clearTimeout(this.idle);
      this.autoDispose = false;
      if (this.lines.size === 0)
        this.idle = setTimeout(() => (this.autoDispose = true), limits.idleSeconds * 1000).unref();
    }
  };
}
