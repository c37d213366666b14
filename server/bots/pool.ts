// Bots think in worker threads, so that a long search never holds up a table. Threads start when they are first needed.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Question } from '../../shared/match/ports';
import { within } from '../within';

export interface Errand {
  question: Question;
  /** The view's frozen parts, by key, each with a number that stands for its identity. */
  frozen: [string, number][];
}

export type Outcome = { answer: unknown } | { error: unknown };

function startWorker(): Worker {
  const fromSource = import.meta.url.endsWith('.ts');
  const script = new URL(fromSource ? 'worker.ts' : 'worker.js', import.meta.url);
  if (!fromSource) return new Worker(script);
  // A thread does not inherit the loader that runs TypeScript.
  const source = JSON.stringify(script.href);
  const loader = `require('node:module').createRequire(${source})('tsx/esm/api').register(); import(${source});`;
  return new Worker(loader, { eval: true, execArgv: [] });
}

export class BotPool {
  private readonly workers = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private readonly waiting: (() => void)[] = [];
  private readonly identities = new WeakMap<object, number>();
  private identified = 0;
  private searching = 0;
  private closed = false;

  /** At least two threads, of which searches leave one free, so that quick decisions get past any number of them. */
  constructor(
    private readonly seconds: number,
    private readonly start: () => Worker = startWorker,
    private readonly size = Math.max(2, Math.min(8, availableParallelism() - 1)),
  ) {}

  async think(question: Question): Promise<unknown> {
    const searches = Number(question.level === 'hard');
    const worker = await this.hire(searches);
    let outcome: Outcome;
    try {
      worker.postMessage({ question, frozen: this.frozenParts(question.view) } satisfies Errand);
      const late = (): Error => new Error(`The ${question.level} bot of ${question.game} took over ${this.seconds} s.`);
      [outcome] = (await within(this.seconds, once(worker, 'message'), late)) as [Outcome];
      this.idle.push(worker);
    } catch (error) {
      this.dismiss(worker);
      throw error;
    } finally {
      this.searching -= searches;
      this.wakeAll();
    }
    if ('error' in outcome) throw outcome.error;
    return outcome.answer;
  }

  async close(): Promise<void> {
    this.closed = true;
    const workers = [...this.workers];
    this.wakeAll();
    for (const worker of workers) worker.emit('error', new Error('The server is stopping.'));
    await Promise.all(workers.map((worker) => worker.terminate()));
  }

  /** Those that still find no thread queue again, in the same order. */
  private wakeAll(): void {
    for (const wake of this.waiting.splice(0)) wake();
  }

  private async hire(searches: number): Promise<Worker> {
    const full = (): boolean =>
      (this.idle.length === 0 && this.workers.size >= this.size) || this.searching + searches >= this.size;
    while (!this.closed && full()) await new Promise<void>((wake) => this.waiting.push(wake));
    if (this.closed) throw new Error('The server is stopping.');
    this.searching += searches;
    const idle = this.idle.pop();
    if (idle) return idle;
    const worker = this.start();
    this.workers.add(worker.on('error', () => this.dismiss(worker)));
    return worker;
  }

  private dismiss(worker: Worker): void {
    if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1);
    if (this.workers.delete(worker)) void worker.terminate();
  }

  private frozenParts(view: object): Errand['frozen'] {
    return Object.entries(view).flatMap(([key, part]: [string, unknown]): Errand['frozen'] => {
      if (typeof part !== 'object' || part === null || !Object.isFrozen(part)) return [];
      const identity = this.identities.get(part) ?? ++this.identified;
      this.identities.set(part, identity);
      return [[key, identity]];
    });
  }
}
