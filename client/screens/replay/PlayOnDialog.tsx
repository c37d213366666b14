import { useMemo, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import type { Game } from '../../../shared/engine/game';
import type { PlayOn } from '../../../shared/match/protocol';
import type { Replay } from '../../../shared/match/replay';
import { scriptOf } from '../../../shared/match/script';
import { playOn } from '../../match/api';
import { myName } from '../../match/identity';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import { messageOf } from '../../ui/toasts';
import { LevelPicker } from '../waiting-room/LevelPicker';

interface PlayOnDialogProps {
  game: Game;
  replay: Replay;
  move: number;
  /** Where the match was played, unless its record came from a file. */
  table?: string;
  /** The side being watched from, which is offered first. */
  seenFrom: number | null;
  onClose: () => void;
}

const TITLE = 'Play on from here';

function originOf(replay: Replay, move: number, table?: string): PlayOn['from'] | null {
  if (table !== undefined) return { table, move };
  const script = scriptOf(replay.record, move, replay.state(move));
  return script && { script };
}

export function PlayOnDialog({ game, replay, move, table, seenFrom, onClose }: PlayOnDialogProps): ReactElement {
  const [, navigate] = useLocation();
  const from = useMemo(() => originOf(replay, move, table), [replay, move, table]);
  const { seats } = replay.record;
  const mine = seats.findIndex(({ name }) => name === myName());
  const [seat, setSeat] = useState(seenFrom ?? Math.max(0, mine));
  const [level, setLevel] = useState('normal');
  const [opening, setOpening] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  if (!from) {
    return (
      <Dialog title={TITLE} onClose={onClose}>
        <Notice>
          This match itself went on from a position, so its file lacks the moves that led there, and the server cannot
          check it. Open it from My matches on the server where it was played, or open the first match’s record.
        </Notice>
      </Dialog>
    );
  }

  function begin(request: PlayOn): void {
    setOpening(true);
    playOn(request)
      .then(
        (id) => navigate(`/match/${id}`),
        (error: unknown) => setRefusal(messageOf(error)),
      )
      .finally(() => setOpening(false));
  }
  return (
    <Dialog
      title={TITLE}
      description="A new match begins from this position, with fresh dice and bots in the other seats."
      onClose={onClose}
      actions={
        <Button variant="primary" disabled={opening} onClick={() => begin({ from, seat, level })}>
          {opening ? 'Setting the table…' : 'Begin'}
        </Button>
      }
    >
      <Select
        label="Your side"
        value={seat}
        options={seats.map(({ name, list }, value) => ({ value, label: `${name}: ${list}` }))}
        onChange={setSeat}
      />
      <LevelPicker game={game} level={level} onChange={setLevel} />
      {refusal !== undefined && <Notice tone="error">{refusal}</Notice>}
    </Dialog>
  );
}
