// What a reading has to tell the player, and the doubts that only they can settle.
import type { Problem, Question } from '../../../engine/list-rules';
import { listed } from '../../../engine/words';
import { nameKey, suggestions } from '../../../lists/names';

/** The reply that keeps a doubtful rule, Spell or Upgrade as a manual reminder. */
export const KEEP = 'keep';

/** Searching for likely names is the slow part of reading, so a file of nothing but unknown names gets only so many. */
const MOST_SEARCHES = 40;

/** Definitions by name, however it is capitalised or punctuated. A later one replaces an earlier. */
export class Shelf<Item extends { name: string }> {
  private readonly items = new Map<string, Item>();

  add(items: readonly Item[] = []): void {
    for (const item of items) this.items.set(nameKey(item.name), item);
  }

  find(name: string): Item | undefined {
    return this.items.get(nameKey(name));
  }

  names(): string[] {
    return [...this.items.values()].map(({ name }) => name);
  }
}

export class Findings {
  readonly problems: Problem[];
  readonly notes: Problem[];
  readonly questions: Question[] = [];
  private readonly asked = new Set<string>();
  private searches = 0;

  constructor(
    private readonly replies: Record<string, string>,
    soFar: { problems: Problem[]; notes: Problem[] } = { problems: [], notes: [] },
  ) {
    this.problems = [...soFar.problems];
    this.notes = [...soFar.notes];
  }

  problem(line: number | null, message: string): void {
    this.problems.push({ line, message });
  }

  note(line: number | null, message: string): void {
    this.notes.push({ line, message });
  }

  reply(key: string): string | undefined {
    return Object.hasOwn(this.replies, key) ? this.replies[key] : undefined;
  }

  likely(name: string, shelf: Shelf<{ name: string }>): string[] {
    return this.searches++ < MOST_SEARCHES ? suggestions(name, shelf.names()) : [];
  }

  /** Offers likely names to confirm, and reports the doubt as a problem until it is settled. */
  ask(key: string, line: number | null, doubt: string, likely: string[], keepable: boolean): void {
    const prompt = `${doubt} Did you mean ${listed(likely, 'or')}?`;
    this.problem(line, prompt);
    if (this.asked.has(key)) return;
    this.asked.add(key);
    const choices = likely.map((name) => ({ value: name, label: name }));
    if (keepable) choices.push({ value: KEEP, label: 'Keep it as a manual reminder' });
    this.questions.push({ key, line, prompt, choices });
  }
}
