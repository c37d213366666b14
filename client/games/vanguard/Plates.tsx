/** What is written on the mat: who plays, the phase, and the numbers of a battle. */
import type { ReactElement } from 'react';
import type { BattleView, Event, Phase, PlayerView, View } from '../../../shared/games/vanguard/types';
import { CardImage } from '../../cards/CardImage';
import { GameIcon } from '../../cards/GameIcon';
import { classes } from '../../ui/classes';
import { seatColour } from '../../ui/seat-colours';
import { type Check, checkName, checkOutcome } from './checks';
import { shownCard } from './faces';
import { DAMAGE_SLOTS } from './mat';
import styles from './Plates.module.css';

const PHASES: Record<Exclude<Phase, 'setup'>, string> = {
  stand: 'Stand',
  draw: 'Draw',
  ride: 'Ride',
  main: 'Main',
  battle: 'Battle',
  end: 'End',
};

export function NamePlate({ name, seat, player }: { name: string; seat: number; player: PlayerView }): ReactElement {
  const taken = player.damage.length;
  return (
    <div className={classes(styles.plate, styles.player)}>
      <strong className={styles.name} style={{ color: seatColour(seat).text }}>
        {name}
      </strong>
      <p className={styles.counts}>
        <span className={taken >= DAMAGE_SLOTS - 1 ? styles.danger : undefined}>
          Damage <b>{taken}</b>/{DAMAGE_SLOTS}
        </span>
        <span>
          Hand <b>{player.hand.length}</b>
        </span>
      </p>
    </div>
  );
}

export function PhasePlate({ view, whose }: { view: View; whose: string }): ReactElement | null {
  if (view.phase === 'setup') return null;
  return (
    <div className={classes(styles.plate, styles.turn)}>
      <strong className={styles.name} style={{ color: seatColour(view.active).text }}>
        {whose} turn
      </strong>
      <ol className={styles.phases} aria-label="Phases">
        {Object.entries(PHASES).map(([phase, label]) => (
          <li key={phase} aria-current={phase === view.phase ? 'step' : undefined}>
            {label}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function ChecksPlate({ view, checks }: { view: View; checks: readonly Check[] }): ReactElement {
  const triggers = checks.filter((check) => check.trigger).map(checkOutcome);
  return (
    <div className={classes(styles.plate, styles.checks)}>
      <p>{checks[0] && checkName(checks[0])}</p>
      <div className={styles.checked}>
        {checks.map(({ card }) => (
          <CardImage key={card.handle} face={shownCard(view, card).face} width={32} cut="portrait" />
        ))}
      </div>
      <p className={triggers.length > 0 ? styles.verdict : undefined}>{triggers.join(' ') || 'No trigger'}</p>
    </div>
  );
}

function verdict(battle: BattleView, event: Event | undefined): string {
  if (event?.kind === 'resolved') return event.hit ? 'Hit!' : 'No hit';
  if (battle.nullified) return 'Cannot be hit';
  if (battle.step === 'attack') return 'Attack!';
  if (battle.step === 'drive') return 'Drive check';
  if (battle.step !== 'guard') return 'Damage step';
  return battle.needed > 0 ? `Needs ${battle.needed} to guard` : 'Guarded, for now';
}

export function BattlePlate({ battle, event }: { battle: BattleView; event: Event | undefined }): ReactElement {
  return (
    <div className={classes(styles.plate, styles.battle)} role="status" aria-label="The battle">
      <p className={styles.numbers}>
        <span className={styles.attack}>
          <GameIcon name="broadsword" />
          {battle.attack}
        </span>
        <span className={styles.versus}> vs </span>
        <span className={styles.defence}>
          <GameIcon name="shield" />
          {battle.power + battle.shield}
        </span>
      </p>
      {battle.shield > 0 && (
        <p className={styles.sum}>
          {battle.power} + {battle.shield} shield
        </p>
      )}
      <p className={styles.verdict}>{verdict(battle, event)}</p>
    </div>
  );
}
