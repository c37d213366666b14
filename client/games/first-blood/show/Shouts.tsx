// A word or two that rises from a figure as something happens to it, and the title of each Round.
import type { ReactElement } from 'react';
import { counted } from '../../../../shared/engine/words';
import {
  ACTION_NAMES,
  ROUNDS,
  warriorOf,
  type BattleEvent,
  type WarriorId,
} from '../../../../shared/games/first-blood/types';
import { Pin } from '../../../table/ruler/Pins';
import { playerOf, useBattle, type Battle } from '../battle';
import { overHead } from '../scene/places';
import styles from './Shouts.module.css';

type Shout = [warrior: WarriorId, words: string, tone: 'harm' | 'deed'];

function shoutOf(event: BattleEvent): Shout | null {
  switch (event.kind) {
    case 'moved':
      if (event.how === 'drivenBack') return [event.warrior, 'Driven Back', 'harm'];
      return event.charge ? [event.warrior, 'Charge!', 'deed'] : null;
    case 'blocked':
      return event.wounds.total === 0 ? [event.target, 'Blocked', 'deed'] : null;
    case 'wounded':
      return [event.warrior, counted(event.wounds, 'Wound'), 'harm'];
    case 'slain':
      return [event.warrior, 'Slain', 'harm'];
    case 'broken':
      return [event.warrior, 'Broken', 'harm'];
    case 'injured':
      return [event.warrior, 'Injured', 'harm'];
    case 'rallied':
      return [event.warrior, 'Rallied', 'deed'];
    case 'revived':
      return [event.warrior, 'Back', 'deed'];
    case 'healed':
      return [event.warrior, `Heals ${event.wounds}`, 'deed'];
    case 'action':
      return [event.warrior, ACTION_NAMES[event.action], 'deed'];
    case 'rule':
      return [event.warrior, event.rule, 'deed'];
    case 'ability':
      return [event.warrior, event.ability, 'deed'];
    case 'spell':
      return [event.warrior, event.spell, 'deed'];
    case 'attuned':
      return [event.warrior, `${event.essence} Essence`, 'deed'];
    case 'duel':
      return [event.challenged, `Duel ${event.state}`, 'deed'];
    case 'artefact-taken':
      return [event.warrior, 'Takes the Artefact', 'deed'];
    default:
      return null;
  }
}

function proclamationOf(battle: Battle, event: BattleEvent): [title: string, line: string] | null {
  if (event.kind === 'phase' && event.phase === 'supremacy') {
    return [`Round ${event.round}`, event.round === ROUNDS ? 'The last Round' : 'Roll for Supremacy'];
  }
  if (event.kind === 'scored') return [`+${event.points} VP`, `${playerOf(battle, event.side).name}: ${event.reason}`];
  return null;
}

export function Shouts(): ReactElement | null {
  const battle = useBattle();
  const { board, playing } = battle;
  if (!playing) return null;
  const style = { animationDuration: `${playing.duration}ms` };
  const shout = shoutOf(playing.event);
  if (shout) {
    const [warrior, words, tone] = shout;
    return (
      <Pin key={playing.key} at={overHead(board, warriorOf(board, warrior))}>
        <span className={styles[tone]} style={style} aria-hidden>
          {words}
        </span>
      </Pin>
    );
  }
  const proclamation = proclamationOf(battle, playing.event);
  return (
    proclamation && (
      <p key={playing.key} className={styles.proclamation} style={style} aria-hidden>
        <strong>{proclamation[0]}</strong>
        {proclamation[1]}
      </p>
    )
  );
}
