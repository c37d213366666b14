import { useThree } from '@react-three/fiber';
import { useState, type ReactElement } from 'react';
import { equal } from '../../../../shared/engine/value';
import { CameraRig, type CameraView, type Insets } from '../../../table/stage';
import { useBattle } from '../battle';
import { useHand } from '../hand/hand';
import { azimuthOf } from './seating';
import { nextShot, wholeTable, type Shot } from './shots';

/** What the panels cover, in pixels. They match the layout in Table.module.css. */
const NARROW = 700;
const WIDE_INSETS: Insets = { top: 56, left: 210, right: 40, bottom: 120 };
const NARROW_INSETS: Insets = { top: 100, bottom: 210 };
const WIDE_TRAY: Insets = { right: 250, bottom: 70 };
const NARROW_TRAY: Insets = { top: 240, bottom: 150 };

const CLOSEST = { narrow: 8, wide: 12.5 };
const ELEVATIONS = { action: 41, seat: 50, top: 90 };

export function Camera(): ReactElement {
  const battle = useBattle();
  const { board, side } = battle;
  const viewpoint = useHand((held) => held.viewpoint);
  const steered = useHand((held) => held.steered);
  const visits = useHand((held) => held.visits);
  const card = useHand((held) => held.card);
  const narrow = useThree((three) => three.size.width < NARROW);

  const [last, setLast] = useState<Shot | null>(null);
  const following =
    viewpoint === 'action' ? nextShot(battle, card, last, narrow ? CLOSEST.narrow : CLOSEST.wide) : wholeTable(board);
  const shot = steered && last ? last : following;
  if (!equal(shot, last)) setLast(shot);

  const elevation = ELEVATIONS[viewpoint] + (narrow && viewpoint !== 'top' ? 12 : 0);
  const { dice, ...area } = shot;
  const insets = narrow ? { ...NARROW_INSETS, ...(dice && NARROW_TRAY) } : { ...WIDE_INSETS, ...(dice && WIDE_TRAY) };
  const view: CameraView = { ...area, azimuth: azimuthOf(board, side ?? 0), elevation };
  return <CameraRig view={view} visit={visits} insets={insets} bounds={wholeTable(board)} drag="pan" />;
}
