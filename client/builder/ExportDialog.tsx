import downloadIcon from '@iconify-icons/lucide/download';
import type { ReactElement } from 'react';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { download } from '../ui/download';
import type { FileFormat } from './builder';
import styles from './parts.module.css';

const FORMATS = {
  json: { label: 'JSON', about: 'Everything, to keep or to send. It imports again unchanged.' },
  csv: { label: 'CSV', about: 'A sheet, to edit in a spreadsheet and import again.' },
  txt: { label: 'Text', about: 'Names and counts only, to post.' },
};

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

interface ExportDialogProps<Value> {
  name: string;
  value: Value;
  formats: FileFormat<Value>[];
  onClose: () => void;
}

export function ExportDialog<Value>({ name, value, formats, onClose }: ExportDialogProps<Value>): ReactElement {
  function save({ extension, write }: FileFormat<Value>): void {
    const stem = name.replace(/\.(json|csv|tsv|txt)$/i, '').replace(/[\\/:*?"<>|]/g, ' ');
    download(`${stem}.${extension}`, (extension === 'csv' ? BYTE_ORDER_MARK : '') + write(value));
  }
  return (
    <Dialog title={`Export ${name}`} onClose={onClose}>
      {formats.map((format) => (
        <div key={format.extension} className={styles.format}>
          <Button icon={downloadIcon} onClick={() => save(format)}>
            {FORMATS[format.extension].label}
          </Button>
          <p className={styles.muted}>{FORMATS[format.extension].about}</p>
        </div>
      ))}
    </Dialog>
  );
}
