import ping from '@iconify-icons/lucide/map-pin';
import standing from '@iconify-icons/lucide/list-checks';
import action from '@iconify-icons/lucide/focus';
import top from '@iconify-icons/lucide/map';
import seat from '@iconify-icons/lucide/armchair';
import byHand from '@iconify-icons/lucide/hand';
import ruler from '@iconify-icons/lucide/ruler';
import threat from '@iconify-icons/game-icons/radar-sweep';
import { useState, type ReactElement } from 'react';
import { fighters, opponentOf } from '../../../../shared/games/first-blood/types';
import { IconButton } from '../../../ui/Button';
import type { IconData } from '../../../ui/Icon';
import { useShortcut } from '../../../ui/shortcuts';
import { useBattle } from '../battle';
import { toggleCorrecting } from '../corrections/form';
import { lookFrom, setHand, takeTool, toggleThreats, useHand } from '../hand/hand';
import { StandingAnswers } from './StandingAnswers';
import styles from './Tools.module.css';

interface ToolProps {
  icon: IconData;
  label: string;
  shortcut: string;
  pressed?: boolean;
  onUse(): void;
}

function Tool({ icon, label, shortcut, pressed, onUse }: ToolProps): ReactElement {
  useShortcut({ keys: shortcut, label, group: 'The table' }, onUse);
  return (
    <IconButton
      size="small"
      icon={icon}
      label={label}
      title={`${label} (${shortcut.toUpperCase()})`}
      aria-pressed={pressed}
      onClick={onUse}
    />
  );
}

export function Tools(): ReactElement {
  const { board, side } = useBattle();
  const tool = useHand((held) => held.tool);
  const viewpoint = useHand((held) => (held.steered ? null : held.viewpoint));
  const threatened = useHand((held) => held.threats.length > 0);
  const [editing, setEditing] = useState(false);

  function toggleAllThreats(): void {
    if (threatened) setHand({ threats: [] });
    else toggleThreats(fighters(board, opponentOf(side ?? 0)).map(({ id }) => id));
  }

  return (
    <div className={styles.tools}>
      <div role="group" aria-label="Camera">
        <Tool
          icon={action}
          label="Follow the action"
          shortcut="1"
          pressed={viewpoint === 'action'}
          onUse={() => lookFrom('action')}
        />
        <Tool
          icon={seat}
          label="Look from your seat"
          shortcut="2"
          pressed={viewpoint === 'seat'}
          onUse={() => lookFrom('seat')}
        />
        <Tool
          icon={top}
          label="Look from above"
          shortcut="3"
          pressed={viewpoint === 'top'}
          onUse={() => lookFrom('top')}
        />
      </div>
      <div role="group" aria-label="Tools">
        <Tool icon={ruler} label="Ruler" shortcut="r" pressed={tool === 'ruler'} onUse={() => takeTool('ruler')} />
        <Tool icon={threat} label="Enemy threat ranges" shortcut="x" pressed={threatened} onUse={toggleAllThreats} />
        {side !== null && (
          <>
            <IconButton
              size="small"
              icon={ping}
              label="Ping a spot"
              aria-pressed={tool === 'ping'}
              onClick={() => takeTool('ping')}
            />
            <Tool icon={standing} label="Standing answers" shortcut="o" onUse={() => setEditing(true)} />
            <Tool
              icon={byHand}
              label="Make a correction"
              shortcut="h"
              pressed={tool === 'correct'}
              onUse={() => toggleCorrecting(side)}
            />
          </>
        )}
      </div>
      {editing && side !== null && <StandingAnswers side={side} onClose={() => setEditing(false)} />}
    </div>
  );
}
