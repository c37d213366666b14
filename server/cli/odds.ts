import { oddsReport } from '../../shared/games/first-blood/odds/command';
import { EXIT, type Exit, type Terminal } from './terminal';

export interface OddsOptions {
  attacker: string;
  defender: string;
  volley?: boolean;
  sample?: number;
  json?: boolean;
}

export function odds({ say }: Terminal, { attacker, defender, volley = false, sample, json }: OddsOptions): Exit {
  const report = oddsReport({ attacker, defender, volley, sample });
  if (json) {
    say(JSON.stringify(report));
    return EXIT.success;
  }

  const { wounds, slain, sampled, notes } = report;
  const percent = (chance = 0): string => `${(100 * chance).toFixed(2)}%`.padStart(9);
  const row = (label: string, exact: number, seen?: number): void =>
    say(label.padEnd(6) + percent(exact) + (sampled ? percent(seen) : ''));
  say(`Wounds    Exact${sampled ? '  Sampled' : ''}`);
  wounds.forEach((chance, count) => row(String(count), chance, sampled?.wounds[count]));
  row('Slain', slain, sampled?.slain);
  notes.forEach((note) => say(note));
  return EXIT.success;
}
