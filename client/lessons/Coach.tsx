import nextIcon from '@iconify-icons/lucide/arrow-right';
import hintIcon from '@iconify-icons/lucide/lightbulb';
import playIcon from '@iconify-icons/lucide/play';
import closeIcon from '@iconify-icons/lucide/x';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../ui/Button';
import { classes } from '../ui/classes';
import { useShortcut } from '../ui/shortcuts';
import styles from './Coach.module.css';
import type { Hinting } from './use-hint';
import type { RunningLesson } from './use-lesson';

interface CoachProps {
  hint: Hinting;
  lesson: RunningLesson | null;
  onClose: () => void;
}

function wordsOf({ advice, thinking }: Hinting, lesson: RunningLesson | null): { title: string; text: string } {
  if (advice) return { title: advice.move, text: advice.reason };
  if (lesson) return lesson.step ?? { title: 'Play on', text: lesson.standing };
  return { title: 'Hint', text: thinking ? 'The bot is thinking…' : 'See what the bot would do in your place.' };
}

/** Says the hint or the lesson's step. It takes its own room under the table, and so covers nothing. */
export function Coach({ hint, lesson, onClose }: CoachProps): ReactElement {
  const { advice, take } = hint;
  const { title, text } = wordsOf(hint, lesson);
  const next = advice ? undefined : lesson?.next;
  useShortcut({ keys: 'c', label: 'Next step of the lesson', group: 'Practice', enabled: !!next }, next);
  return (
    <section className={classes(styles.coach, lesson && styles.lesson)} aria-label={lesson ? 'Lesson' : 'Advice'}>
      <p className={styles.words} aria-live="polite" aria-atomic>
        <strong className={advice ? styles.move : styles.title}>{title.replace(/\.?$/, '.')}</strong> {text}
      </p>
      <div className={styles.buttons}>
        {next && (
          <Button size="small" variant="primary" icon={nextIcon} keyHint="C" aria-keyshortcuts="C" onClick={next}>
            Next
          </Button>
        )}
        {/* One button that is never disabled keeps the keyboard's focus. A double click only asks. */}
        <Button
          size="small"
          variant={advice ? 'primary' : 'secondary'}
          icon={advice ? playIcon : hintIcon}
          keyHint="I"
          aria-keyshortcuts="I"
          aria-disabled={!take}
          onClick={({ detail }) => detail < 2 && take?.()}
        >
          {advice ? 'Play it' : 'Hint'}
        </Button>
        <IconButton
          size="small"
          icon={closeIcon}
          label={lesson && !advice ? 'Play on without the lesson' : 'Put the hint away'}
          onClick={onClose}
        />
      </div>
    </section>
  );
}
