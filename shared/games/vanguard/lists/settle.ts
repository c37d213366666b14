// From a name on a line to one definite card. Whatever is in doubt becomes a question, never a guess.

import type { Problem, Question } from '../../../engine/list-rules';
import { capitalised, listed } from '../../../engine/words';
import type { DeckLine } from '../../../lists/deck-lines';
import { nameKey, suggestions } from '../../../lists/names';
import { TRIGGER_KINDS, type Card, type DeckEntry } from '../card';
import { abilitiesOf } from '../library';
import { describe, numberKey, type Catalogue, type Version } from './catalogue';
import { triggerKind } from './rows';

export interface Inquiry {
  catalogue: Catalogue;
  replies: Record<string, string>;
  problems: Problem[];
  notes: Problem[];
  questions: Question[];
}

/** Each suggestion compares every known name, so a list of nothing but unknown names gets them only for the first. */
const MOST_SUGGESTED = 60;
const MOST_VERSIONS = 8;

function replyTo({ replies }: Inquiry, key: string): string | undefined {
  return Object.hasOwn(replies, key) ? replies[key] : undefined;
}

function ask(inquiry: Inquiry, question: Question, message: string): void {
  inquiry.questions.push(question);
  inquiry.problems.push({ line: question.line, message });
}

/** The printings of the card that a line names, or that the player has confirmed for it. */
export function settleName(inquiry: Inquiry, { name, line, code }: DeckLine): Version[] | undefined {
  const { catalogue } = inquiry;
  const key = `name:${nameKey(name)}`;
  const found = catalogue.get(nameKey(name)) ?? catalogue.get(nameKey(replyTo(inquiry, key) ?? ''));
  if (found) return found;

  const versions = inquiry.problems.length < MOST_SUGGESTED ? [...catalogue.values()].flat() : [];
  const numbered = versions.filter(
    ({ numbers }) => code && numbers.some((number) => numberKey(number) === numberKey(code)),
  );
  const names = [
    ...new Set([
      ...numbered.map(({ card }) => card.name),
      ...suggestions(
        name,
        versions.map(({ card }) => card.name),
      ),
    ]),
  ];
  if (names.length === 0)
    inquiry.problems.push({ line, message: `No card is named "${name}". Load a card pool that has it.` });
  else {
    const question = {
      key,
      line,
      prompt: `Which card is "${name}"?`,
      choices: names.map((each) => ({ value: each, label: each })),
    };
    ask(
      inquiry,
      question,
      `No card is named "${name}". Did you mean ${listed(
        names.map((each) => `"${each}"`),
        'or',
      )}?`,
    );
  }
  return undefined;
}

export function settleVersion(inquiry: Inquiry, versions: Version[], lines: DeckLine[]): Version | undefined {
  const [first] = versions;
  if (!first || versions.length === 1) return first;
  const { name } = first.card;
  const key = `printing:${nameKey(name)}`;
  const valueOf = ({ numbers }: Version, index: number): string => numbers[0] ?? `printing ${index + 1}`;
  const codes = lines.flatMap(({ code }) => (code ? numberKey(code) : []));
  const numbered = versions.filter(({ numbers }) => numbers.some((number) => codes.includes(numberKey(number))));
  const chosen =
    numbered.length === 1
      ? numbered[0]
      : versions.find((version, index) => valueOf(version, index) === replyTo(inquiry, key));
  if (chosen) return chosen;
  const offered = versions.slice(0, MOST_VERSIONS);
  const choices = offered.map((version, index) => ({ value: valueOf(version, index), label: describe(version) }));
  const message = `The printings of ${name} differ. Choose one, or put its number before the name. ${offered.map(describe).join(' | ')}`;
  ask(
    inquiry,
    { key, line: lines[0]?.line ?? null, prompt: `Which printing of ${name} do you play?`, choices },
    message,
  );
  return undefined;
}

/** The card with its trigger kind, which stays `unknown` until a suffix, a column or a reply gives it. */
export function settleTrigger(inquiry: Inquiry, { card, typed }: Version, lines: DeckLine[]): Card {
  const line = lines[0]?.line ?? null;
  const key = `trigger:${nameKey(card.name)}`;
  const written = [...new Set(lines.flatMap(({ remarks }) => remarks.flatMap((remark) => triggerKind(remark) ?? [])))];
  const [kind] = written;
  if (card.trigger !== 'unknown' && (typed || !kind)) {
    const wrong = written.find((each) => each !== card.trigger);
    const actual = card.trigger ? `a ${capitalised(card.trigger)} trigger` : 'a normal unit';
    if (wrong)
      inquiry.problems.push({
        line,
        message: `${card.name} is marked ${capitalised(wrong)}, but its card is ${actual}.`,
      });
    return card;
  }
  const trigger = written.length === 1 ? kind : triggerKind(replyTo(inquiry, key) ?? '');
  if (trigger) return { ...card, trigger };
  const choices = TRIGGER_KINDS.map((value) => ({ value, label: capitalised(value) }));
  const doubt = kind
    ? `is marked both ${listed(written.map(capitalised))}.`
    : 'is a trigger, but of which kind? Write (Critical), (Draw), (Stand) or (Heal) after its name.';
  ask(inquiry, { key, line, prompt: `Which kind of trigger is ${card.name}?`, choices }, `${card.name} ${doubt}`);
  return { ...card, trigger: 'unknown' };
}

/** What the cards' abilities name in angle brackets that is no known clan, and so is a race. */
export function racesNamed(cards: Card[], catalogue: Catalogue): string[] {
  const clans = new Set([...catalogue.values()].flat().map(({ card }) => nameKey(card.clan)));
  const texts = cards
    .flatMap((card) => abilitiesOf(card).filter(({ kind }) => kind !== 'manual'))
    .map(({ text }) => text);
  const named = texts.flatMap((text) => [...text.matchAll(/<([^<>]{1,40})>/g)].map((match) => match[1]?.trim() ?? ''));
  return [...new Set(named)].filter((name) => !clans.has(nameKey(name)));
}

/** A missing race is a warning: the deck can be played, and the card counts as of no race meanwhile. */
export function settleRaces(inquiry: Inquiry, entries: DeckEntry[]): void {
  const races = racesNamed(
    entries.map(({ card }) => card),
    inquiry.catalogue,
  );
  if (races.length === 0) return;
  const choices = [...races.map((race) => ({ value: race, label: race })), { value: 'Other', label: 'Another race' }];
  const open: string[] = [];
  for (const entry of entries.filter(({ card }) => card.race === null)) {
    const { name } = entry.card;
    const key = `race:${nameKey(name)}`;
    const race = replyTo(inquiry, key)?.trim().slice(0, 120);
    if (race) entry.card = { ...entry.card, race };
    else {
      open.push(name);
      inquiry.questions.push({ key, line: null, prompt: `What race is ${name}?`, choices });
    }
  }
  if (open.length === 0) return;
  const message = `Abilities in this deck name ${listed(races)}, but these cards have no race, and count as none until you give one: ${open.join('; ')}.`;
  inquiry.notes.push({ line: null, message });
}
