// The miniatures: the Warriors on the table, and pale copies of them where a move would end.
import { useMemo, useRef, type ReactElement } from 'react';
import { fighters, warriorOf, type Warrior, type WarriorSpot } from '../../../../shared/games/first-blood/types';
import type { Placement } from '../../../table/miniatures/figure';
import { Miniatures } from '../../../table/miniatures/Miniatures';
import { paced } from '../../../table/settings';
import { useAnimation } from '../../../table/stage';
import { playerOf, useBattle } from '../battle';
import { useHand } from '../hand/hand';
import { act, watchful } from '../show/acting';
import { facingAt, turnToward, type Turn } from '../show/turning';
import { useShowing } from '../show/useShowing';
import { above, figureOf } from './places';

const LIFT = 0.3;
const TURN_MS = 220;
const HOVER_GLOW = '#6b5a30';

interface Standing {
  id: string;
  warrior: Warrior;
  ghost: boolean;
}

export function Figures({ ghosts }: { ghosts: WarriorSpot[] }): ReactElement {
  const { board, players } = useBattle();
  const showing = useShowing();
  const hovered = useHand((held) => held.hovered);
  const dragging = useHand((held) => held.dragging);

  const stands = useMemo(() => {
    const real = fighters(board).map((warrior) => ({ id: String(warrior.id), warrior, ghost: false }));
    // One that has been slain stays for as long as it takes to fall.
    if (showing?.event.kind === 'slain' && showing.event.warrior >= 0) {
      real.push({ id: String(showing.event.warrior), warrior: warriorOf(board, showing.event.warrior), ghost: false });
    }
    const copies = ghosts.map(({ warrior, at }) => {
      return { id: `ghost ${warrior}`, warrior: { ...warriorOf(board, warrior), at }, ghost: true };
    });
    const placed = [...real, ...copies].map((standing: Standing) => {
      const { id, warrior } = standing;
      const figure = { ...figureOf(board, warrior, playerOf({ players }, warrior.side).colour), id };
      return { ...standing, figure, rest: { ...above(board, warrior.at), facing: watchful(board, warrior) } };
    });
    return new Map(placed.map((standing) => [standing.id, standing]));
  }, [board, players, ghosts, showing]);

  const turns = useRef(new Map<string, Turn>());
  const turnTime = paced(TURN_MS);
  const wake = useAnimation((now) => showing !== null && showing.partAt(now) < 1);

  function place(id: string, placement: Placement): void {
    const standing = stands.get(id);
    if (!standing) return;
    const { warrior, ghost, rest } = standing;
    Object.assign(placement, rest);
    if (ghost) {
      if (dragging && warrior.status === 'fighting') placement.y += LIFT;
      return;
    }
    const spent = board.phase === 'action' && warrior.activated && board.activation?.warrior !== warrior.id;
    placement.dim = stands.has(`ghost ${id}`) ? 0.85 : spent ? 0.35 : 0;
    if (warrior.id === hovered) placement.highlight = HOVER_GLOW;
    const now = performance.now();
    if (showing) act(board, warrior, showing.event, showing.partAt(now), placement);
    const turn = turnToward(placement.facing, turns.current.get(id), now, turnTime);
    turns.current.set(id, turn);
    placement.facing = facingAt(turn, now);
    if (now < turn.start + turn.duration) wake();
  }

  return <Miniatures figures={[...stands.values()].map(({ figure }) => figure)} place={place} />;
}
