import { useMemo, useState, type ReactElement } from 'react';
import { counted } from '../../../shared/engine/words';
import { useLibrary } from '../../library/library';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import type { Builder, Named, Options } from '../builder';
import parts from '../parts.module.css';
import { RatePlot } from './RatePlot';
import styles from './trial.module.css';
import { useTrial } from './use-trial';
import { percent, runningRates, type Outcome } from '../../../shared/engine/win-rate';

const LENGTHS = [20, 100, 400];

interface TrialDialogProps {
  builder: Builder;
  list: Named;
  options: Options;
  onClose: () => void;
}

export function TrialDialog({ builder: { game }, list, options, onClose }: TrialDialogProps): ReactElement {
  const { lists } = useLibrary(game.id);
  const opponents = useMemo(() => {
    const own = lists.flatMap((saved) => game.lists.schema.safeParse(saved.list).data ?? []);
    const choice = (value: Named, suffix = ''): { value: Named; label: string } => ({
      value,
      label: `${value.name}${suffix} · ${game.lists.summary(value).subtitle}`,
    });
    return [...game.lists.ready(options).map((ready) => choice(ready)), ...own.map((mine) => choice(mine, ' (yours)'))];
  }, [game, lists, options]);
  const [opponent, setOpponent] = useState(opponents[0]?.value ?? list);
  const [games, setGames] = useState(100);
  const { progress, running, start, cancel } = useTrial();
  const outcomes = progress?.outcomes ?? [];
  const planned = progress?.trial.games ?? games;

  // One button, so that it keeps the focus when its job changes.
  const action = (
    <Button
      variant={running ? 'secondary' : 'primary'}
      onClick={running ? cancel : () => start({ game: game.id, list, opponent, options, games })}
    >
      {running ? 'Cancel' : `Play ${games} games`}
    </Button>
  );
  return (
    <Dialog
      title={`Test ${list.name}`}
      size="medium"
      description="The bot plays both sides, changing seats after each game."
      actions={action}
      onClose={onClose}
    >
      <div className={styles.terms}>
        <Select label="Opponent" value={opponent} options={opponents} disabled={running} onChange={setOpponent} />
        <Segmented
          label="Games"
          value={games}
          options={LENGTHS.map((value) => ({ value, label: String(value) }))}
          disabled={running}
          onChange={setGames}
        />
      </div>
      <RatePlot rates={runningRates(outcomes)} games={planned} />
      <div
        className={styles.track}
        role="progressbar"
        aria-label="Games played"
        aria-valuenow={outcomes.length}
        aria-valuemax={planned}
      >
        <div style={{ width: percent(outcomes.length / planned) }} />
      </div>
      <div className={styles.finding} role="status" aria-busy={running}>
        {progress ? (
          <Finding outcomes={outcomes} opponent={progress.trial.opponent.name} running={running} />
        ) : (
          <p className={parts.muted}>More games narrow the margin of error.</p>
        )}
      </div>
      {progress?.error !== undefined && <Notice tone="error">{progress.error}</Notice>}
    </Dialog>
  );
}

function Finding({
  outcomes,
  opponent,
  running,
}: {
  outcomes: Outcome[];
  opponent: string;
  running: boolean;
}): ReactElement {
  const last = runningRates(outcomes).at(-1);
  if (!last)
    return (
      <p className={parts.muted}>{running ? 'The first game is under way…' : 'Stopped before any game had ended.'}</p>
    );
  const number = (wanted: Outcome): number => outcomes.filter((outcome) => outcome === wanted).length;
  return (
    <>
      <p>
        <strong>Wins {percent(last.rate)}</strong> against {opponent}. With 95% confidence, its true rate is{' '}
        {percent(last.low)} to {percent(last.high)}.
      </p>
      <p className={parts.muted}>
        {counted(last.games, 'game')}: {number('win')} won, {number('draw')} drawn, {number('loss')} lost.
      </p>
    </>
  );
}
