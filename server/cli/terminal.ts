// What the commands share: their exit codes, their output, and reading what a user names.
import { readFileSync, statSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import type { Game } from '../../shared/engine/game';
import { type Problem, type Source, Unreadable } from '../../shared/engine/list-rules';
import { listed } from '../../shared/engine/words';
import { decodeSource, MOST_FILE_BYTES } from '../../shared/lists/decode';
import { codeOf, messageOf } from '../settings';

export const EXIT = { success: 0, problems: 1, misuse: 2 } as const;
export type Exit = (typeof EXIT)[keyof typeof EXIT];

export interface Terminal {
  games: readonly Game[];
  /** Results. */
  say(line: string): void;
  /** Everything else, so that it never gets into what a pipe reads. */
  warn(line: string): void;
}

/** Text from a file must not be able to move the cursor or retitle the window. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function gameNamed(games: readonly Game[], id: string): Game {
  const game = games.find((known) => known.id === id.toLowerCase());
  if (game) return game;
  throw new Unreadable(
    `There is no game "${id}". Choose ${listed(
      games.map((known) => known.id),
      'or',
    )}.`,
  );
}

const FILE_TROUBLE: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export function fileTrouble(error: unknown): string {
  return FILE_TROUBLE[codeOf(error) ?? ''] ?? messageOf(error);
}

export function readBytes(path: string, most: number): Buffer {
  try {
    if (statSync(path).size > most) throw new Error(`it is over ${most / 1024 / 1024} MB, the most that it may be`);
    return readFileSync(path);
  } catch (error) {
    throw new Unreadable(`Cannot read ${path}: ${fileTrouble(error)}.`);
  }
}

export function readSource(path: string): Source {
  return decodeSource(path, readBytes(path, MOST_FILE_BYTES));
}

export function problemLine(path: string, { line, message }: Problem): string {
  return `${path}${line === null ? '' : `:${line}`}: ${message}`;
}
