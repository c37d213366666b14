// Bytes to text, however the file was saved.
import { type Source, Unreadable } from '../engine/list-rules';

export const MOST_FILE_BYTES = 4 * 1024 * 1024;

/** UTF-16 without a byte-order mark shows as a zero in every other byte. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 200);
  const zeros = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > head.length / 4) return 'utf-16le';
  return zeros(0) > head.length / 4 ? 'utf-16be' : undefined;
}

/** Windows-1252 differs from Latin-1 only here, and some versions of Node decode it as Latin-1. */
const WINDOWS_HIGH = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function decodeText(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const latin = new TextDecoder('windows-1252').decode(bytes);
    return latin.replace(/[\u0080-\u009f]/g, (letter) => WINDOWS_HIGH.charAt(letter.charCodeAt(0) - 0x80));
  }
}

/** How .xlsx and .ods files begin, and .xls. */
const WORKBOOKS = ['PK\x03\x04', 'ÐÏ\x11à'];

function tooLarge(name: string): Unreadable {
  return new Unreadable(`${name} is over ${MOST_FILE_BYTES / 1024 / 1024} MB, the most that a list or pool may be.`);
}

/** Gives text one kind of line ending, space and accent. */
export function tidyText(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\ufeff\u200b]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/\r\n?/g, '\n');
}

export function textSource(name: string, text: string): Source {
  if (text.length > MOST_FILE_BYTES) throw tooLarge(name);
  if (WORKBOOKS.some((start) => text.startsWith(start)))
    throw new Unreadable(`${name} is a workbook or an archive, not a text file. Save the sheet as CSV.`);
  if (text.includes('\0')) throw new Unreadable(`${name} is not a text file. Save it as CSV, TSV, JSON or plain text.`);
  // A paste from a chat brings its code fence along.
  const tidy = tidyText(text).replace(/^```\w{0,10} ?$/gm, '');
  if (tidy.trim() === '') throw new Unreadable(`${name} is empty.`);
  return { name, text: tidy };
}

export function decodeSource(name: string, bytes: Uint8Array): Source {
  if (bytes.length > MOST_FILE_BYTES) throw tooLarge(name);
  return textSource(name, decodeText(bytes));
}
