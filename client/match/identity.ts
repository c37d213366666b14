// Who this browser is. There are no accounts: a random token holds its seats at every table.
import { recall, remember } from './browser-memory';

export const DEFAULT_NAME = 'Commander';

/** 32 hex digits. Unlike the rest of `crypto`, `getRandomValues` is there on plain HTTP too. */
export function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function myToken(): string {
  const kept = recall('token');
  if (typeof kept === 'string') return kept;
  const token = randomHex();
  remember('token', token);
  return token;
}

/** Empty until the player gives one. */
export function chosenName(): string {
  const kept = recall('name');
  return typeof kept === 'string' ? kept : '';
}

export function chooseName(name: string): void {
  remember('name', name.trim());
}

export function myName(): string {
  return chosenName() || DEFAULT_NAME;
}
