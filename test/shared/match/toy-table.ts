import { think } from '../../../server/bots/think';
import { anyGame, type Game } from '../../../shared/engine/game';
import { Refusal } from '../../../shared/engine/refusal';
import { Host } from '../../../shared/match/host';
import type { Commit, Connection, Ports } from '../../../shared/match/ports';
import type { Action, Message, NewTable } from '../../../shared/match/protocol';
import { readRequest } from '../../../shared/match/requests';
import { newTable } from '../../../shared/match/seating';
import { Onlooker } from '../../support/onlooker';
import { seededSecrets } from '../../support/seeded-secrets';
import { type Toy, toyGame } from '../../support/toy-game';

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

class Guest extends Onlooker<Toy> implements Connection {
  readonly person: string;

  constructor(
    readonly host: Host,
    readonly name: string,
  ) {
    super();
    this.person = name;
  }

  send(message: Message) {
    this.hear(throughJson(message) as Message<Toy>);
  }

  close(code: number) {
    this.hangUp(code);
  }

  protected transmit(id: number, action: Action<Toy>) {
    try {
      void this.host.receive(this, id, readRequest(JSON.stringify(action), 32).action());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.hear({ kind: 'reply', id, ok: false, reason: error.message });
    }
  }
}

/** A host with no transport, whose store is a list and whose time the test moves. Ann owns the table. */
export function toyTable(request: Partial<NewTable> = {}, toy: Game<Toy> = toyGame) {
  const game = anyGame(toy);
  const secrets = seededSecrets('toy', { keepEntropy: true });
  const commits: Commit[] = [];
  const faults: unknown[] = [];
  const alarms = new Set<{ at: number; run(): void }>();
  let now = 1_000_000;
  let ids = 0;
  const ports: Ports = {
    commit: async (commit) => void commits.push(throughJson(commit)),
    moves: async (_id, from) => commits.flatMap(({ move }) => move?.move ?? []).slice(from),
    think: async (question) => think([game], question),
    secrets,
    newId: () => `id${++ids}`,
    now: () => now,
    after(milliseconds, run) {
      const alarm = { at: now + milliseconds, run };
      alarms.add(alarm);
      return () => void alarms.delete(alarm);
    },
    report: (error) => void faults.push(error),
    evict: () => undefined,
    absenceMs: 60_000,
  };
  const state = newTable(
    game,
    { game: 'toy', name: 'Ann', ...request },
    { id: 'table', secret: secrets.next(), owner: 'Ann' },
  );
  const host = new Host(game, { table: state, revision: 0, match: null, clocks: null }, ports);

  const table = {
    host,
    ports,
    commits,
    faults,
    /** Nothing here waits on the world, so one turn of the event loop finishes whatever has been set going. */
    settle: () => new Promise(setImmediate),
    async pass(seconds: number) {
      now += seconds * 1000;
      for (const alarm of [...alarms]) if (alarm.at <= now && alarms.delete(alarm)) alarm.run();
      await table.settle();
    },
    async join(name: string) {
      const guest = new Guest(host, name);
      await host.join(guest);
      return guest;
    },
    async seated() {
      const [ann, bob] = [await table.join('Ann'), await table.join('Bob')];
      await bob.do({ kind: 'sit', name: 'Bob' });
      return { ann, bob };
    },
    async begun() {
      const { ann, bob } = await table.seated();
      await ann.ready('a'.repeat(32));
      await bob.ready('b'.repeat(32));
      return { ann, bob };
    },
    /** With their faces picked, and Ann to move. */
    async racing() {
      const { ann, bob } = await table.begun();
      await ann.answer();
      await bob.answer();
      return { ann, bob };
    },
  };
  return table;
}
