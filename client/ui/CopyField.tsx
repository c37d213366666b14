import copyIcon from '@iconify-icons/lucide/copy';
import { useRef, type ReactElement } from 'react';
import { Button } from './Button';
import styles from './CopyField.module.css';
import { Field } from './Field';
import { toast } from './toasts';

/** Plain HTTP has no clipboard API, so there the older command copies the selection. */
async function copyFrom(input: HTMLInputElement): Promise<void> {
  input.select();
  if (isSecureContext) return navigator.clipboard.writeText(input.value);
  const legacy: { execCommand(command: string): boolean } = document;
  if (!legacy.execCommand('copy')) throw new Error('The browser would not copy.');
}

export function CopyField({ label, value }: { label: string; value: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  function copy(): void {
    if (!input.current) return;
    copyFrom(input.current).then(
      () => toast('Link copied.', 'good'),
      () => toast('The link is selected. Copy it with your keyboard or a long press.'),
    );
  }
  return (
    <div className={styles.copy}>
      <Field ref={input} label={label} value={value} readOnly onFocus={({ target }) => target.select()} />
      <Button icon={copyIcon} onClick={copy}>
        Copy
      </Button>
    </div>
  );
}
