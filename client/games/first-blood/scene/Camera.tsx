import { useThree, type Size } from '@react-three/fiber';
import { useState, type ReactElement } from 'react';
import { equal } from '../../../../shared/engine/value';
import type { Point } from '../../../../shared/games/first-blood/types';
import { CameraRig, type CameraView, type Insets } from '../../../table/stage';
import { useBattle } from '../battle';
import { useHand } from '../hand/hand';
import { azimuthOf } from './seating';
import { nextShot, wholeTable, widened, type Shot } from './shots';

/** What the panels cover, in pixels. They match the layout in Table.module.css. */
const NARROW = 700;
const CRAMPED = 0.66;
const INSETS = {
  wide: { top: 72, left: 236, right: 20, bottom: 130 },
  narrow: { top: 100, bottom: 260 },
  cramped: { top: 50, bottom: 190 },
} satisfies Record<string, Insets>;

const CLOSEST = { narrow: 8, wide: 12.5 };
const ELEVATIONS = { action: 41, seat: 50, top: 90 };

function layoutOf({ width, height }: Size): keyof typeof INSETS {
  if (width >= NARROW) return 'wide';
  return height < CRAMPED * innerHeight ? 'cramped' : 'narrow';
}

/** `watched` is what the other player is pointing at. */
export function Camera({ watched }: { watched: Point[] }): ReactElement {
  const battle = useBattle();
  const { board, side } = battle;
  const viewpoint = useHand((held) => held.viewpoint);
  const steered = useHand((held) => held.steered);
  const visits = useHand((held) => held.visits);
  const card = useHand((held) => held.card);
  const focus = useHand((held) => held.focus);
  const layout = useThree(({ size }) => layoutOf(size));
  const narrow = layout !== 'wide';

  const [last, setLast] = useState<Shot | null>(null);
  // The other player never moves the table under this one's hand.
  const pointedAt = battle.playing ? [] : [...(focus ? [focus] : []), ...(battle.decision ? [] : watched)];
  const following =
    viewpoint === 'action'
      ? widened(nextShot(battle, card, last, narrow ? CLOSEST.narrow : CLOSEST.wide), pointedAt)
      : wholeTable(board);
  const shot = steered && last ? last : following;
  if (!equal(shot, last)) setLast(shot);

  const elevation = ELEVATIONS[viewpoint] + (narrow && viewpoint !== 'top' ? 12 : 0);
  const view: CameraView = { ...shot, azimuth: azimuthOf(board, side ?? 0), elevation };
  return <CameraRig view={view} visit={visits} insets={INSETS[layout]} bounds={wholeTable(board)} drag="pan" />;
}
