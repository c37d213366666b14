import { counted } from '../../shared/engine/words';
import { EXIT, type Exit, gameNamed, problemLine, readSource, type Terminal } from './terminal';

export interface CheckOptions {
  cards?: string[];
  json?: boolean;
}

export function check({ games, say }: Terminal, id: string, path: string, options: CheckOptions): Exit {
  const { lists } = gameNamed(games, id);
  const { list, ...reading } = lists.read(readSource(path), (options.cards ?? []).map(readSource), {});
  const { kind, legal, total, entries, problems, notes } = reading;
  const exit = legal && problems.length === 0 ? EXIT.success : EXIT.problems;
  if (options.json) {
    say(JSON.stringify({ ...reading, draft: undefined }));
    return exit;
  }

  if (list) say(`${list.name}: ${lists.summary(list).subtitle}`);
  for (const { name, count, manual } of entries) {
    say(`${String(count).padStart(4)}  ${name}`);
    for (const text of manual) say(`      Manual: ${text}`);
  }
  for (const note of notes) say(`Note: ${problemLine(path, note)}`);
  for (const problem of problems) say(`Problem: ${problemLine(path, problem)}`);
  const automated = entries.filter(({ manual, known }) => manual.length === 0 && known !== false).length;
  const sound = kind === 'pool' ? 'No problems.' : `A legal ${lists.noun}.`;
  const verdict = exit === EXIT.success ? sound : `${counted(problems.length, 'problem')}.`;
  say(`${counted(entries.length, 'entry', 'entries')}, ${automated} fully automated, total ${total}. ${verdict}`);
  return exit;
}
