// Whose decision it is, what it is about, and every answer that is not given on the table itself.
import dice from '@iconify-icons/game-icons/rolling-dices';
import type { CSSProperties, ReactElement } from 'react';
import { counted } from '../../../../shared/engine/words';
import { explain, warriorOf, type RollEvent } from '../../../../shared/games/first-blood/types';
import { changeSettings } from '../../../table/settings';
import { Button } from '../../../ui/Button';
import { playerOf, useBattle, type Battle } from '../battle';
import { useHand } from '../hand/hand';
import type { Intent } from '../hand/intent';
import { ROLL_NAMES } from '../tray/contest';
import { heldRoll } from '../tray/DiceTray';
import { Choices } from './Choices';
import styles from './Dock.module.css';
import { forPointer, hintOf } from './hints';
import { Order } from './Order';
import { Orders } from './Orders';
import { Proposal } from './Proposal';

interface Headline {
  /** Whose colour it wears. */
  seat: number | undefined;
  tag: string;
  prompt: string;
}

function rollPrompt({ board, log }: Battle, { purpose, warrior, pool, secondary }: RollEvent): string {
  if (purpose === 'supremacy') return 'Supremacy: the lower die goes first.';
  if (purpose === 'scenario') {
    const drafting = log.some(({ kind }) => kind === 'first-player');
    return drafting ? 'The die picks a row of the scenario charts.' : 'The lower die is First Player.';
  }
  const who = warrior === null ? '' : ` for ${warriorOf(board, warrior).name}`;
  const why = secondary ? [...new Set(secondary.dice.map(({ rule }) => rule))].join(', ') : pool && explain(pool);
  return `${secondary ? 'Secondary Roll' : ROLL_NAMES[purpose]}${who}${why ? `: ${why}` : ''}.`;
}

function headlineOf(battle: Battle): Headline {
  const { board, before, decision, deciding, playing, side, log } = battle;
  const held = heldRoll(battle);
  if (held) return { seat: held.side, tag: 'Your roll', prompt: rollPrompt(battle, held) };
  const latest = log.findLast(({ text }) => text)?.text ?? '';
  if (decision)
    return {
      seat: decision.seat,
      tag: decision.detail.kind === 'orders' ? 'Your turn' : 'Your choice',
      prompt: decision.prompt,
    };
  const seat = playing ? (before.turn?.side ?? playing.event.seat) : deciding[0];
  if (seat === undefined)
    return { seat, tag: board.phase === 'over' ? 'The battle is over' : 'Playing out', prompt: latest };
  const { name } = playerOf(battle, seat);
  if (!playing) return { seat, tag: `Waiting for ${name}`, prompt: latest };
  return { seat, tag: seat === side ? 'Your orders' : name, prompt: latest };
}

function Throw({ roll }: { roll: RollEvent }): ReactElement {
  const { proceed } = useBattle();
  return (
    <div className={styles.buttons}>
      <Order variant="primary" icon={dice} shortcut="Space" listing="Throw your dice" onGive={proceed}>
        Throw {counted(roll.faces.length, 'die', 'dice')}
      </Order>
      <Button size="small" onClick={() => changeSettings({ autoRoll: true })}>
        Turn on auto-roll
      </Button>
    </div>
  );
}

function Answers({ intent }: { intent: Intent | null }): ReactElement | null {
  const battle = useBattle();
  const dragging = useHand((held) => held.dragging);
  const aiming = useHand((held) => held.aiming);
  const held = heldRoll(battle);
  if (held) return <Throw roll={held} />;
  const { decision } = battle;
  if (!decision) return null;
  if (intent?.odds) return <Proposal intent={intent} />;
  if (decision.detail.kind !== 'orders' || aiming)
    return <Choices key={decision.id} decision={decision} intent={intent} />;
  return intent && !dragging ? <Proposal intent={intent} /> : <Orders />;
}

export function Dock({ intent }: { intent: Intent | null }): ReactElement {
  const battle = useBattle();
  const { seat, tag, prompt } = headlineOf(battle);
  const attacking = useHand(({ draft }) => draft && 'enemy' in draft && intent?.answer);
  const resting = useHand((held) => !held.dragging);
  const notice = useHand((held) => held.notice);
  const hint = useHand((held) => hintOf(battle, held));
  const mine = battle.decision !== null || heldRoll(battle) !== null;
  const style = { '--side': seat === undefined ? undefined : playerOf(battle, seat).colour } as CSSProperties;
  return (
    <section
      className={styles.dock}
      style={style}
      aria-label="Orders"
      data-mine={mine}
      data-decision={battle.decision?.id}
    >
      <p className={styles.headline}>
        <strong>{tag}</strong> {attacking ? forPointer('Click the enemy again to confirm.') : prompt}
      </p>
      <p className={notice ? styles.notice : styles.hint} role="status">
        {notice ?? forPointer(hint)}
      </p>
      <p className="visually-hidden" aria-live="polite">
        {resting && intent?.callouts.flatMap(({ title, lines }) => [title, ...lines]).join('. ')}
      </p>
      <Answers intent={intent} />
    </section>
  );
}
