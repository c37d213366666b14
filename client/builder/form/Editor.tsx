import { useState, type ReactElement, type ReactNode } from 'react';
import type { ZodType } from 'zod';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { faultText } from './fault';
import styles from './form.module.css';
import type { FormHints } from './hints';
import { SchemaForm } from './SchemaForm';
import { tidied } from './tidied';

interface EditorProps<Value> {
  title: string;
  schema: ZodType<Value>;
  hints: FormHints;
  start: Value;
  /** Shown beside the form. It is only ever given a valid value. */
  preview?: (value: Value) => ReactNode;
  /** A reason beyond the schema's for which a value cannot be saved. */
  objection?: (value: Value) => string | undefined;
  onSave: (value: Value) => void;
  onClose: () => void;
}

export function Editor<Value>(props: EditorProps<Value>): ReactElement {
  const { title, schema, hints, start, preview, objection, onSave, onClose } = props;
  const [{ value, valid }, setEdited] = useState({ value: start, valid: start });
  const read = schema.safeParse(tidied(value));
  const fault = read.success ? objection?.(read.data) : faultText(read.error, hints);
  const form = (
    <SchemaForm
      {...{ schema, hints, value }}
      onChange={(next) => setEdited({ value: next, valid: schema.safeParse(tidied(next)).data ?? valid })}
    />
  );
  const actions = (
    <>
      <p className={styles.fault} role="status">
        {fault}
      </p>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={fault !== undefined} onClick={() => onSave(valid)}>
        Save
      </Button>
    </>
  );
  return (
    // Once something is typed, a stray click or Escape must not throw it away.
    <Dialog
      title={title}
      size={preview ? 'large' : 'medium'}
      actions={actions}
      onClose={value === start ? onClose : undefined}
    >
      {preview ? (
        <div className={styles.editor}>
          {form}
          <div className={styles.preview}>{preview(valid)}</div>
        </div>
      ) : (
        form
      )}
    </Dialog>
  );
}
