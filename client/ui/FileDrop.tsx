import uploadIcon from '@iconify-icons/lucide/file-up';
import { useState, type ReactElement } from 'react';
import styles from './FileDrop.module.css';
import { Icon } from './Icon';
import { classes } from './classes';

interface FileDropProps {
  label: string;
  hint: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** A place to drop files, or to click and choose them. The real input covers it, unseen, and does both. */
export function FileDrop({ label, hint, multiple, onFiles }: FileDropProps): ReactElement {
  const [over, setOver] = useState(false);
  return (
    <div className={classes(styles.drop, over && styles.over)}>
      <Icon icon={uploadIcon} size={26} />
      <strong>{label}</strong>
      <span>{hint}</span>
      <input
        type="file"
        aria-label={label}
        title=""
        multiple={multiple}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise choosing the same file again, once it is corrected, would do nothing.
          target.value = '';
        }}
      />
    </div>
  );
}
