import close from '@iconify-icons/lucide/x';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import type { RollEvent } from '../../../../shared/games/first-blood/types';
import { graphics } from '../../../table/graphics';
import { Lens } from '../../../table/ruler/lens';
import { Pins } from '../../../table/ruler/Pins';
import { paced } from '../../../table/settings';
import { IconButton } from '../../../ui/Button';
import { useBattle, type Battle } from '../battle';
import { setHand, useHand } from '../hand/hand';
import { latestContest, type Contest } from './contest';
import styles from './DiceTray.module.css';
import { EMPTY_TRAY, stage, type Cue, type Staging } from './staging';
import { ThrowPad } from './ThrowPad';
import { TrayScene } from './TrayScene';
import { Verdicts } from './Verdicts';

const CARRY_MS = 260;
const NO_DICE: Staging = { tray: EMPTY_TRAY, dice: [] };

/** The roll that waits for this player to throw it. The host has made it already. */
export function heldRoll({ playing, pending: [next], side }: Battle): RollEvent | null {
  return !playing && next?.kind === 'roll' && next.side === side ? next : null;
}

/** Each contest is staged once, carrying on from the one before. */
function useStaging(contest: Contest | null, cue: () => Cue): Staging {
  const key = JSON.stringify(contest);
  const [staged, setStaged] = useState({ key: 'null', staging: NO_DICE });
  if (staged.key !== key) setStaged({ key, staging: contest ? stage(contest, staged.staging.dice, cue()) : NO_DICE });
  return staged.staging;
}

export function DiceTray(): ReactElement | null {
  const battle = useBattle();
  const { log, playing, players, decision, proceed } = battle;
  const held = heldRoll(battle);
  const contest = useMemo(() => latestContest(log), [log]);

  const [lens] = useState(() => new Lens());
  const flick = useRef<{ after: number; fling: Cue['fling'] }>(null);
  const staging = useStaging(contest, () => ({
    now: performance.now(),
    tumble: playing?.event.kind === 'roll' ? playing.duration : 0,
    carry: paced(CARRY_MS),
    fling: flick.current?.after === log.length - 1 ? flick.current.fling : undefined,
    colours: players.map(({ colour }) => colour),
  }));
  const [rest, setRest] = useState<{ of: Staging; faces: number[] }>();
  const faces = rest?.of === staging && staging.dice.length > 0 ? rest.faces : null;

  // Dice stay out while they are rolling, or are being decided upon.
  const spent = !playing && !held && decision?.detail.kind !== 'choice';
  const seen = useHand(({ diceSeen }) => spent && diceSeen === log.length);

  if (graphics() === 'none') return null;
  return (
    <section className={styles.tray} aria-label="Dice tray" data-empty={(!contest || seen) && !held}>
      <h2>{held ? 'Flick to throw' : contest?.title}</h2>
      <div className={styles.felt}>
        <div role="img" aria-label={faces ? `Dice showing ${faces.join(', ')}` : 'No dice at rest'}>
          <TrayScene
            staging={staging}
            lens={lens}
            onRest={(byId) => setRest({ of: staging, faces: staging.dice.flatMap(({ id }) => byId[id] ?? []) })}
          />
          <Pins lens={lens}>
            <Verdicts dice={staging.dice} />
          </Pins>
        </div>
        {held && (
          <ThrowPad
            key={log.length}
            roll={held}
            empty={!contest}
            onThrow={(fling) => {
              flick.current = { after: log.length, fling };
              proceed();
            }}
          />
        )}
      </div>
      <p>{contest?.outcome.join(' · ')}</p>
      {spent && (
        <IconButton
          className={styles.close}
          size="small"
          icon={close}
          label="Put the dice away"
          onClick={() => setHand({ diceSeen: log.length })}
        />
      )}
    </section>
  );
}
