import type { ReactElement } from 'react';
import type { Game } from '../../../shared/engine/game';
import { capitalised } from '../../../shared/engine/words';
import { levelsOf } from '../../../shared/match/seating';
import { Segmented } from '../../ui/Segmented';

interface LevelPickerProps {
  game: Game;
  level: string;
  onChange: (level: string) => void;
}

export function LevelPicker({ game, level, onChange }: LevelPickerProps): ReactElement {
  const options = levelsOf(game).map((value) => ({ value, label: capitalised(value) }));
  return <Segmented label="Bot’s level" value={level} options={options} onChange={onChange} />;
}
