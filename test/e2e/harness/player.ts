import { createHash } from 'node:crypto';
import axe from 'axe-core';
import type { Browser, Locator, Page } from 'playwright-core';
import type {} from '../../../client/match/probe';
import type { Settings } from '../../../client/table/settings';
import type {} from '../../../client/table/stage/probe-api';
import type { GameTypes, Kinded } from '../../../shared/engine/game';
import type { Sight } from '../../../shared/match/protocol';

export interface PlayerOptions extends Partial<Settings> {
  viewport?: { width: number; height: number };
  /** A 390 by 844 touch screen. */
  phone?: boolean;
  /** Plain HTTP at an address that the browser does not trust: no clipboard API and no `crypto.subtle`. */
  lan?: boolean;
  /** False takes WebGL away. The panels still work, and a test that needs no scene is many times faster. */
  webgl?: boolean;
}

/** Where the match screen has come to rest. `holding` waits for this player to throw. */
export interface Rest {
  status: 'deciding' | 'holding' | 'waiting' | 'over';
  /** The kind of the open decision's `detail`. */
  decision?: string;
  decisionId?: string;
}

interface PlayOut {
  by?: 'default' | 'hint';
  until?: string;
  /** Stops after this many answers. */
  most?: number;
}

/** Only catches a hang, so it leaves room for a busy machine. */
const PATIENCE_MS = 120_000;
const POLL = { polling: 20 };
const OWN_MOVE: Rest['status'][] = ['deciding', 'holding', 'over'];

/** Runs in each page before its scripts. Every browser adds only zeros to the dice, so the seed alone decides them. */
function prepareBrowser(kept: Record<string, unknown>) {
  if (location.protocol !== 'http:') return;
  for (const [key, value] of Object.entries(kept)) {
    if (localStorage.getItem(key) === null) localStorage.setItem(key, JSON.stringify(value));
  }
  crypto.getRandomValues = (bytes) => bytes;
}

function withoutWebGl() {
  HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
    apply(getContext, canvas, args) {
      return String(args[0]).startsWith('webgl') ? null : Reflect.apply(getContext, canvas, args);
    },
  });
}

export class Player {
  readonly faults: string[] = [];
  private readonly tolerated: RegExp[] = [];

  private constructor(
    readonly page: Page,
    readonly origin: string,
    readonly name: string,
    readonly token: string,
    private readonly webgl: boolean,
  ) {
    page.on('console', (message) => message.type() === 'error' && this.fault(`console error: ${message.text()}`));
    page.on('pageerror', (error) => {
      const reason = `uncaught: ${error.stack ?? error.message}`;
      // Closing the page ends at once whatever wait the fault would have left hanging.
      if (this.fault(reason)) page.close({ reason }).catch(() => undefined);
    });
    page.on('request', (request) => this.checkOrigin(request.url()));
    page.on('websocket', (socket) => this.checkOrigin(socket.url().replace(/^ws/, 'http')));
  }

  static async arrive(browser: Browser, origin: string, name: string, options: PlayerOptions) {
    const { phone = false, viewport, quality = 'low', speed = 'instant', mute = true, autoRoll = false } = options;
    const token = createHash('sha256').update(name).digest('hex');
    const context = await browser.newContext({
      viewport: viewport ?? (phone ? { width: 390, height: 844 } : { width: 1280, height: 720 }),
      hasTouch: phone,
      isMobile: phone,
      reducedMotion: 'reduce',
    });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(prepareBrowser, {
      'musterhall.token': token,
      'musterhall.name': name,
      'musterhall.table': { state: { quality, speed, mute, autoRoll }, version: 1 },
    });
    const { webgl = true } = options;
    if (!webgl) await context.addInitScript(withoutWebGl);
    return new Player(await context.newPage(), origin, name, token, webgl);
  }

  /** Takes a path, or a whole link of which only the path counts. */
  async visit(link: string) {
    const { pathname, search, hash } = new URL(link, this.origin);
    await this.page.goto(this.origin + pathname + search + hash);
  }

  /** Stops counting faults that a test provokes on purpose. */
  tolerate(fault: RegExp) {
    this.tolerated.push(fault);
  }

  /**
   * Waits until nothing more will happen without a person: no request in flight, no animation, no bot thinking, and the
   * 3D stage drawn. By default it must also be this player's move, or the end.
   */
  async settled(statuses = OWN_MOVE, decision?: string): Promise<Rest> {
    const rest = await this.page.waitForFunction(
      ({ statuses, wanted, webgl, quiet }) => {
        const {
          status = '',
          decision,
          decisionId,
        } = document.querySelector<HTMLElement>('[data-status]')?.dataset ?? {};
        const { musterhallMatch: match, musterhallStage: stage } = window;
        const thinking = match?.sight()?.deciding.some((seat) => match.table()?.seats[seat]?.bot);
        const resting = statuses.some((one) => one === status) && (wanted === undefined || wanted === decision);
        // The 3D scene is a React tree of its own, which follows the page a moment later. So one look is not enough.
        quiet.polls = resting && !thinking && (!webgl || stage?.idle() === true) ? quiet.polls + 1 : 0;
        return quiet.polls >= 3 && { status, decision, decisionId };
      },
      { statuses, wanted: decision, webgl: this.webgl, quiet: { polls: 0 } },
      POLL,
    );
    return (await rest.jsonValue()) as Rest;
  }

  /** Waits until this player is asked a decision of this kind. */
  decision(kind: string) {
    return this.settled(['deciding'], kind);
  }

  /** Waits until the page has settled in any way, waiting for another person included. */
  atRest() {
    return this.settled([...OWN_MOVE, 'waiting']);
  }

  /** Does something that answers the open decision, and waits until that decision has gone and the page is at rest. */
  async act(answer: () => Promise<unknown>) {
    const { decisionId } = await this.settled(['deciding']);
    await answer();
    await this.page.waitForFunction((id) => window.musterhallMatch?.sight()?.decision?.id !== id, decisionId, POLL);
    return this.atRest();
  }

  /** What this seat has been sent. */
  async sight<T extends GameTypes = GameTypes>() {
    // As text, which crosses from the page many times faster than a large object.
    return JSON.parse(await this.page.evaluate(() => JSON.stringify(window.musterhallMatch?.sight()))) as Sight<T>;
  }

  /** Answers the open decision over the page's own socket, with no clicks: for getting to the part that a test is about. */
  answer<Answer extends Kinded>(answer: Answer) {
    return this.act(() =>
      this.page.evaluate(async (answer) => {
        const match = window.musterhallMatch!;
        const outcome = await match.request({ kind: 'answer', decision: match.sight()!.decision!.id, answer });
        if (!outcome.ok) throw new Error(outcome.reason);
      }, answer as Kinded),
    );
  }

  /**
   * Answers every decision over the socket until the match ends, or a decision of the kind `until` opens. `hint` gives
   * the bot's answer, which only a player with no human opponent may ask for. For two people, run both at once.
   */
  async playOut({ by = 'default', until, most = Infinity }: PlayOut = {}) {
    await this.page.locator('[data-status]').waitFor();
    await this.page.evaluate(
      async ([by, until, most]) => {
        const match = window.musterhallMatch!;
        let answers = 0;
        while (!match.sight()!.result) {
          const { decision, deciding } = match.sight()!;
          if (!decision || deciding.some((seat) => match.table()!.seats[seat]!.bot)) {
            await new Promise((resume) => setTimeout(resume, 5));
            continue;
          }
          if (decision.detail.kind === until || answers++ >= most) break;
          const chosen =
            by === 'hint' ? await match.request({ kind: 'hint' }) : { ok: true as const, value: decision.default };
          const outcome = chosen.ok
            ? await match.request({ kind: 'answer', decision: decision.id, answer: chosen.value as Kinded })
            : chosen;
          if (!outcome.ok) throw new Error(outcome.reason);
        }
        match.skip();
      },
      [by, until, most] as const,
    );
    return this.settled();
  }

  /** Waits until fonts, whatever is loading and any 3D stage have all been drawn. */
  async drawn() {
    await this.page.waitForFunction(
      () => {
        // A font starts to load only once its text has been laid out.
        document.body.getBoundingClientRect();
        const loading = document.fonts.status !== 'loaded' || document.querySelector('[data-loading]');
        return !loading && window.musterhallStage?.idle() !== false;
      },
      undefined,
      POLL,
    );
  }

  /** A finger's tap is aimed again as it lifts, so it is lost if the page moves under it, as when a font arrives. */
  async tap(target: Locator) {
    await target.waitFor();
    await this.drawn();
    await target.tap();
  }

  /** Arrive with `quality: 'high'` for a picture worth keeping. */
  async screenshot(path: string) {
    await this.drawn();
    await this.page.screenshot({ path });
  }

  /** What axe-core finds serious or critical on the page as it stands. */
  async accessibilityFaults() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'], preload: false }),
    );
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ help, nodes }) => nodes.map(({ html }) => `${help}: ${html}`));
  }

  private checkOrigin(url: string) {
    if (/^http/.test(url) && new URL(url).origin !== this.origin) this.fault(`left the origin: ${url}`);
  }

  private fault(text: string) {
    const counts = !this.tolerated.some((pattern) => pattern.test(text));
    if (counts) this.faults.push(`${this.name}: ${text}`);
    return counts;
  }
}
