import type { Builder, Named, Options } from './builder';

export interface Standing {
  /** Each broken list rule. */
  problems: string[];
  /** An illegal list can still be played if the table agrees, but an unfinished one cannot. */
  verdict: 'legal' | 'illegal' | 'unfinished';
}

export function standingOf({ game }: Builder, list: Named, options: Options): Standing {
  const problems = game.lists.problems(list, options, []);
  const faults = game.lists.schema.safeParse(list).error?.issues.map(({ message }) => message);
  if (faults) return { problems: [...new Set([...problems, ...faults])], verdict: 'unfinished' };
  return { problems, verdict: problems.length > 0 ? 'illegal' : 'legal' };
}
