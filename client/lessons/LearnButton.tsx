import learnIcon from '@iconify-icons/lucide/graduation-cap';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { must } from '../../shared/engine/value';
import { loadGame } from '../games/registry';
import { createTable } from '../match/api';
import { Button } from '../ui/Button';
import { toastError } from '../ui/toasts';
import styles from './Coach.module.css';
import { rememberProgress } from './progress';

async function openLesson(game: string): Promise<string> {
  const { lesson } = await loadGame(game);
  const id = await createTable({ game, quick: true, ...must(lesson, 'A lesson').table });
  rememberProgress({ id, game }, []);
  return id;
}

export function LearnButton({ game }: { game: string }): ReactElement {
  const [, navigate] = useLocation();
  const [opening, setOpening] = useState(false);
  function learn(): void {
    setOpening(true);
    openLesson(game)
      .then((id) => navigate(`/match/${id}`), toastError)
      .finally(() => setOpening(false));
  }
  return (
    <Button size="small" className={styles.learn} icon={learnIcon} disabled={opening} onClick={learn}>
      {opening ? 'Setting the table…' : 'Learn to play'}
    </Button>
  );
}
