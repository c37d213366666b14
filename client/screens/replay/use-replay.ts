import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Viewer } from '../../../shared/engine/game';
import type { Replay } from '../../../shared/match/replay';
import type { GameClient } from '../../games/game-client';
import { Playback } from '../../match/playback';
import { paced } from '../../table/settings';

export interface ReplayControls {
  playback: Playback;
  move: number;
  last: number;
  viewer: Viewer;
  running: boolean;
  /** The next move is animated; any other is jumped to. */
  goTo: (move: number) => void;
  lookAs: (viewer: Viewer) => void;
  toggleRunning: () => void;
}

/** Between moves, so that even instant animation can be followed. */
const PAUSE_MS = 300;

export function useReplay(client: GameClient, replay: Replay): ReplayControls {
  const last = replay.length - 1;
  const [move, setMove] = useState(0);
  const [viewer, setViewer] = useState<Viewer>('all');
  const [wantsToRun, setWantsToRun] = useState(false);
  const [playback] = useState(
    () =>
      new Playback(replay.sight(move, viewer), { duration: (event) => paced(client.pace(event)), holds: () => false }),
  );
  const resting = useStore(playback.store, ({ state }) => state === 'present');
  const running = wantsToRun && move < last;

  function goTo(wanted: number): void {
    const next = Math.max(0, Math.min(last, wanted));
    const sight = replay.sight(next, viewer);
    playback.skip();
    if (next === move + 1 && replay.record.moves[next]?.cause.kind !== 'undo')
      playback.push(sight, replay.events(next, viewer));
    else playback.jump(sight);
    setMove(next);
    if (next === last) setWantsToRun(false);
  }

  function lookAs(next: Viewer): void {
    playback.jump(replay.sight(move, next));
    setViewer(next);
  }

  function toggleRunning(): void {
    if (move === last) goTo(0);
    setWantsToRun(!running);
  }

  useEffect(() => {
    if (!running || !resting) return;
    const pause = setTimeout(() => goTo(move + 1), PAUSE_MS);
    return () => clearTimeout(pause);
  });
  useEffect(() => () => playback.skip(), [playback]);

  return { playback, move, last, viewer, running, goTo, lookAs, toggleRunning };
}
