// Wounds and statuses, over each figure's head. The same element names the figure to a screen reader.
import aimed from '@iconify-icons/game-icons/bullseye';
import broken from '@iconify-icons/game-icons/broken-shield';
import artefact from '@iconify-icons/game-icons/holy-grail';
import injured from '@iconify-icons/game-icons/claw-slashes';
import duel from '@iconify-icons/game-icons/crossed-sabres';
import wound from '@iconify-icons/game-icons/drop';
import essence from '@iconify-icons/game-icons/sparkles';
import inspired from '@iconify-icons/game-icons/flame';
import charm from '@iconify-icons/game-icons/magic-swirl';
import byHand from '@iconify-icons/lucide/hand';
import { memo, type ReactElement } from 'react';
import { counted } from '../../../../shared/engine/words';
import { inspiration, isAimed, statOf } from '../../../../shared/games/first-blood/queries';
import { duelRival, isFighting, profileOf, type View, type Warrior } from '../../../../shared/games/first-blood/types';
import { AT_REST } from '../../../table/miniatures/figure';
import { Pin } from '../../../table/ruler/Pins';
import { Icon, type IconData } from '../../../ui/Icon';
import { useBattle } from '../battle';
import { act } from '../show/acting';
import { useShowing } from '../show/useShowing';
import styles from './Labels.module.css';
import { above, heightOf } from './places';

export interface Status {
  name: string;
  /** Its entry in the rules reference. */
  entry: string;
  icon: IconData;
  figure?: string;
  harmful?: boolean;
}

export function statusesOf(board: View, warrior: Warrior): Status[] {
  const statuses: Status[] = [];
  const add = (name: string, icon: IconData, more?: Partial<Status>): void => {
    statuses.push({ name, entry: name, icon, ...more });
  };
  if (warrior.wounds > 0) {
    const most = statOf(board, warrior, 'wounds').total;
    const figure = `${warrior.wounds}/${most}`;
    add(`${warrior.wounds} of ${counted(most, 'Wound')}`, wound, { entry: 'Wounds', figure, harmful: true });
  }
  if (warrior.broken) add('Broken', broken, { harmful: true });
  if (warrior.injured) add('Injured', injured, { harmful: true });
  if (inspiration(board, warrior)) add('Inspired', inspired);
  if (isAimed(board, warrior)) add('Aimed', aimed);
  if (duelRival(board, warrior.id) !== undefined) add('Duel', duel);
  if (warrior.essence > 0)
    add(`${warrior.essence} Essence`, essence, { entry: 'Essence', figure: `${warrior.essence}` });
  if (board.scenario.artefacts.some(({ carrier }) => carrier === warrior.id)) add('Artefact', artefact);
  if (profileOf(board, warrior).manual.length > 0) add('Manual Rules', byHand);
  const charms = board.effects.filter(({ warrior: id, grant }) => id === warrior.id && /stat|rule/.test(grant.kind));
  for (const source of new Set(charms.map((effect) => effect.source))) add(source, charm);
  return statuses;
}

export const Badges = memo(function Badges(): ReactElement {
  const { board, players } = useBattle();
  const showing = useShowing();
  return (
    <>
      {[...board.warriors, ...board.targets].filter(isFighting).map((warrior) => {
        const statuses = statusesOf(board, warrior);
        const owner = warrior.neutral ? 'Neutral' : players[warrior.side]?.name;
        const rest = { ...AT_REST, ...above(board, warrior.at) };
        const overHead = (): { x: number; y: number; z: number } => {
          const placement = { ...rest };
          if (showing) act(board, warrior, showing.event, showing.partAt(performance.now()), placement);
          return { ...placement, y: placement.y + heightOf(board, warrior) + 0.15 };
        };
        return (
          <Pin key={warrior.id} at={overHead}>
            <span
              className={styles.badges}
              role="img"
              aria-label={[`${owner}: ${warrior.name}`, ...statuses.map(({ name }) => name)].join(', ')}
            >
              {statuses.map(({ name, icon, figure, harmful }) => (
                <span key={name} className={harmful ? styles.harmful : styles.helpful}>
                  <Icon icon={icon} />
                  {figure}
                </span>
              ))}
            </span>
          </Pin>
        );
      })}
    </>
  );
});
