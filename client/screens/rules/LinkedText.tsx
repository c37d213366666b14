import type { MouseEvent, ReactElement } from 'react';
import type { Game } from '../../../shared/engine/game';
import { openRules } from '../../ui/rules-overlay';
import styles from './Reference.module.css';
import { ruleNamePattern } from './search';

const patterns = new WeakMap<Game, RegExp>();

interface LinkedTextProps {
  game: Game;
  text: string;
  /** The links show only under the pointer, and take no Tab stops: for lines that name many rules. */
  quiet?: boolean;
}

/** A line in which each rule's name opens the reference at that rule. */
export function LinkedText({ game, text, quiet = false }: LinkedTextProps): ReactElement {
  const pattern = patterns.get(game) ?? ruleNamePattern(game.reference);
  patterns.set(game, pattern);

  function open(event: MouseEvent, name: string): void {
    event.preventDefault();
    openRules(name);
  }
  return (
    <>
      {text.split(pattern).map((part, at) =>
        at % 2 === 0 ? (
          part
        ) : (
          <a
            key={at}
            className={quiet ? styles.quietLink : styles.link}
            tabIndex={quiet ? -1 : undefined}
            href={`/rules/${game.id}?rule=${encodeURIComponent(part)}`}
            onClick={(event) => open(event, part)}
          >
            {part}
          </a>
        ),
      )}
    </>
  );
}
