// Rules that are not automated, put before their owner when their card is about to act and again as it does.
import byHand from '@iconify-icons/lucide/hand';
import { useEffect, type ReactElement } from 'react';
import { listed } from '../../../../shared/engine/words';
import { cardById } from '../../../../shared/games/first-blood/types';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { toast } from '../../../ui/toasts';
import { useBattle } from '../battle';
import { useHand } from '../hand/hand';
import { cardInPlay } from '../hand/situation';
import styles from './Corrections.module.css';
import { toggleCorrecting } from './form';

export function ManualReminder(): ReactElement | null {
  const battle = useBattle();
  const { board, playing, side } = battle;
  const card = useHand(({ selected }) => cardInPlay(battle, selected));

  const event = playing?.event;
  const due = event?.kind === 'reminder' && event.side === side ? cardById(board, event.card).profile : null;
  const words = due && `${due.name}: remember ${listed(due.manual)}.`;
  useEffect(() => {
    if (words) toast(words);
  }, [words]);

  const profile = card === null ? null : cardById(board, card).profile;
  if (side === null || !profile?.manual.length) return null;
  return (
    <aside className={styles.reminder} aria-label="Manual rules">
      <Icon icon={byHand} />
      <p>
        <strong>{profile.name}</strong> plays by hand: {listed(profile.manual)}
      </p>
      <Button size="small" onClick={() => toggleCorrecting(side)}>
        Make a correction
      </Button>
    </aside>
  );
}
