// This browser's place at one table: what it knows, and what it can do there.
import { createStore, type StoreApi } from 'zustand';
import type { Kinded, Seat } from '../../shared/engine/game';
import type { Action, ChatLine, Message, Sight, TableInfo, Update, You } from '../../shared/match/protocol';
import { follow } from '../../shared/match/sight';
import type { GameClient, Signal } from '../games/game-client';
import { loadGame } from '../games/registry';
import { paced, useSettings } from '../table/settings';
import { messageOf, toast } from '../ui/toasts';
import { Connection, type Link, type Outcome } from './connection';
import { myName, myToken, randomHex } from './identity';
import { Playback } from './playback';
import { forgetWitness, noteWitness } from './witness';

export interface SessionState {
  link: Link;
  table: TableInfo | null;
  you: You;
  chat: ChatLine[];
  client: GameClient | null;
  /** The present, which the playback may not have reached. */
  sight: Sight | null;
  /** When `sight` arrived, by `performance.now()`: its clocks run from then. */
  sightAt: number;
  playback: Playback | null;
  /** How many requests await their reply. */
  sending: number;
}

type SignalListener = (signal: Signal, from: Seat) => void;

/** After this long out of sight, a tab stops animating and keeps up with the present. */
const AWAY_MS = 10_000;
const MOST_CHAT_LINES = 300;

function isSignal(value: unknown): value is Signal {
  const { kind, numbers } = (value ?? {}) as Record<string, unknown>;
  return typeof kind === 'string' && Array.isArray(numbers) && numbers.every(Number.isFinite);
}

export class Session {
  readonly store: StoreApi<SessionState> = createStore<SessionState>(() => ({
    link: { state: 'connecting' },
    table: null,
    you: { seats: [], owner: false },
    chat: [],
    client: null,
    sight: null,
    sightAt: 0,
    playback: null,
    sending: 0,
  }));

  private readonly connection: Connection;
  private readonly signalListeners = new Set<SignalListener>();
  private readonly stopFollowingSettings = useSettings.subscribe(() => this.state.playback?.reconsider());
  private answering: { decision: string; refusal: Promise<string | null> } | null = null;
  private hiddenSince: number | null = null;

  constructor(
    readonly id: string,
    transfer?: string,
  ) {
    this.connection = new Connection(
      id,
      { token: myToken(), name: myName(), transfer },
      { onMessage: (message) => this.receive(message), onLink: (link) => this.store.setState({ link }) },
    );
    document.addEventListener('visibilitychange', this.noteVisibility);
    this.noteVisibility();
  }

  get state(): SessionState {
    return this.store.getState();
  }

  close(): void {
    this.connection.close();
    this.state.playback?.skip();
    this.stopFollowingSettings();
    document.removeEventListener('visibilitychange', this.noteVisibility);
  }

  /** A refusal is also shown to the player. */
  async request(action: Action): Promise<Outcome> {
    this.store.setState({ sending: this.state.sending + 1 });
    const outcome = await this.connection.request(action);
    this.store.setState({ sending: this.state.sending - 1 });
    if (!outcome.ok) toast(outcome.reason, 'error');
    return outcome;
  }

  /** For a click that has nothing to wait for. */
  send(action: Action): void {
    void this.request(action);
  }

  /** Gives this browser's part of the dice, which is made only once the server's commitment has been seen. */
  async sayReady(): Promise<void> {
    const commitment = this.state.table?.commitment;
    if (commitment === undefined) return;
    forgetWitness(this.id, commitment);
    const entropy = randomHex();
    const { ok } = await this.request({ kind: 'ready', entropy });
    // A part that the server never took, or took for a later secret, would make an honest proof fail.
    const { table, you } = this.state;
    if (ok && you.seats.length > 0 && table?.commitment === commitment) noteWitness(this.id, { commitment, entropy });
  }

  /** A second answer to a decision, as from a double click, shares the fate of the first. */
  readonly answer = (answer: Kinded): Promise<string | null> => {
    const decision = this.state.sight?.decision?.id;
    if (decision === undefined) return Promise.resolve('It is not your decision.');
    if (this.answering?.decision === decision) return this.answering.refusal;
    const refusal = this.refusalOf({ kind: 'answer', decision, answer }).finally(() => {
      if (this.answering?.refusal === refusal) this.answering = null;
    });
    this.answering = { decision, refusal };
    return refusal;
  };

  readonly command = (command: Kinded): Promise<string | null> => this.refusalOf({ kind: 'command', command });

  readonly signal = (signal: Signal): void => {
    if (this.state.you.seats.length > 0) this.connection.tell({ kind: 'signal', signal });
  };

  readonly onSignal = (listener: SignalListener): (() => void) => {
    this.signalListeners.add(listener);
    return () => this.signalListeners.delete(listener);
  };

  private async refusalOf(action: Action): Promise<string | null> {
    const outcome = await this.request(action);
    return outcome.ok ? null : outcome.reason;
  }

  private receive(message: Message): void {
    // A seat that is given up takes its part in the dice with it.
    if ('you' in message && message.you.seats.length === 0) forgetWitness(this.id, message.table.commitment);
    switch (message.kind) {
      case 'welcome': {
        const { table, you, chat, sight } = message;
        if (!this.state.table) this.fetchGame(table.game);
        this.store.setState({ table, you, chat, sight, sightAt: performance.now() });
        return this.showPresent();
      }
      case 'table':
        return this.store.setState({ table: message.table, you: message.you });
      case 'update':
        return this.update(message);
      case 'chat':
        return this.store.setState({ chat: [...this.state.chat, message.line].slice(-MOST_CHAT_LINES) });
      case 'signal': {
        const { signal, seat } = message;
        if (isSignal(signal)) this.signalListeners.forEach((listener) => listener(signal, seat));
        return;
      }
      case 'fault':
        return toast(message.reason, 'error');
    }
  }

  private fetchGame(game: string): void {
    loadGame(game).then(
      (client) => {
        this.store.setState({ client });
        this.showPresent();
      },
      (error: unknown) => {
        this.connection.close();
        this.store.setState({ link: { state: 'refused', reason: `The game did not load. ${messageOf(error)}` } });
      },
    );
  }

  private update(update: Update): void {
    if (!this.state.sight) return;
    const sight = follow(this.state.sight, update);
    if (update.undone !== undefined || this.longHidden()) this.state.playback?.jump(sight);
    else this.state.playback?.push(sight, update.events);
    this.store.setState({ sight, sightAt: performance.now() });
  }

  private showPresent(): void {
    const { client, sight, playback } = this.state;
    if (!client || !sight) return;
    if (playback) return playback.jump(sight);
    this.store.setState({
      playback: new Playback(sight, {
        duration: (event) => paced(client.pace(event)),
        holds: (event, seat) => client.holds?.(event, seat) ?? false,
      }),
    });
  }

  private longHidden(): boolean {
    return this.hiddenSince !== null && Date.now() - this.hiddenSince > AWAY_MS;
  }

  private readonly noteVisibility = (): void => {
    if (this.longHidden() && this.state.playback?.store.getState().state === 'playing') this.state.playback.skip();
    this.hiddenSince = document.hidden ? Date.now() : null;
  };
}
