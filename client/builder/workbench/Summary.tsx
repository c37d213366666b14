import type { ReactElement } from 'react';
import type { Builder, Named } from '../builder';
import styles from './rows.module.css';

interface SummaryProps {
  builder: Builder;
  definition: Named;
  shown: boolean;
  onShow: (definition: Named) => void;
}

/** A definition's name and main numbers. Pressing it shows the definition. */
export function Summary({ builder, definition, shown, onShow }: SummaryProps): ReactElement {
  const { detail, manual } = builder.describe(definition);
  return (
    <button type="button" className={styles.summary} aria-current={shown} onClick={() => onShow(definition)}>
      <strong>{definition.name}</strong>
      <span>
        {detail}
        {manual && <em> · manual text</em>}
      </span>
    </button>
  );
}
