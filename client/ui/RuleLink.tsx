import type { ReactElement, ReactNode } from 'react';
import styles from './RuleLink.module.css';
import { openRules } from './rules-overlay';

interface RuleLinkProps {
  /** An entry's id or title. Case and a trailing value are ignored, so "Cleave 2" finds Cleave. */
  entry: string;
  children?: ReactNode;
}

/** A rule's name, which opens the current game's reference at that rule, over the table. */
export function RuleLink({ entry, children }: RuleLinkProps): ReactElement {
  return (
    <button
      type="button"
      className={styles.link}
      aria-haspopup="dialog"
      onClick={(event) => {
        event.stopPropagation();
        openRules(entry);
      }}
    >
      {children ?? entry}
    </button>
  );
}
