// The shared deck: drawing, reshuffling, and the Quests that surface in it.
import { shufflePile } from '../../../cards/piles';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { capitalised } from '../../../engine/words';
import { boardOf, defOf, playerOf, seatsFrom } from '../board';
import type { Deed } from '../cards';
import { cardText, deedText } from '../text';
import type { Hero, State, Step } from '../types';
import { queueDeed } from './effects';
import { type Move, playerName } from './table';

type QuestPart = Extract<Step, { kind: 'questPart' }>;

function deedsOf(state: State, { quest }: QuestPart): Deed[] {
  const def = defOf(boardOf(state), quest);
  return def.type === 'quest' ? def.deeds : [];
}

function takePart(play: Move, step: QuestPart, index: number): void {
  const { name } = defOf(boardOf(play.state), step.quest);
  queueDeed(play, { seat: step.seat, name, source: step.seat }, must(deedsOf(play.state, step)[index]));
}

function questOnTop(state: State): boolean {
  const top = state.deck.at(-1);
  return top !== undefined && defOf(boardOf(state), top).type === 'quest';
}

export const deckSteps: StepRules<Hero, Step & { kind: 'draw' | 'quests' | 'questPart' | 'questDone' }> = {
  draw: {
    run(play, step) {
      const { state } = play;
      const { seat, count } = step;
      if (playerOf(state, seat).out) return;
      if (questOnTop(state)) return play.next({ kind: 'quests' }, step);
      if (state.deck.length === 0 && state.graveyard.length > 0) {
        state.deck = state.graveyard.splice(0);
        shufflePile(state.deck, state, play.random);
        play.emit({ kind: 'shuffle', text: 'The graveyard is shuffled into a new main deck.' });
      }
      const name = playerName(state, seat);
      const card = state.deck.pop();
      if (!card) return play.emit({ kind: 'note', seat, text: `There is no card for ${name} to draw.` });
      must(state.hands[seat]).push(card);
      play.reveal();
      const text = `${name} draws ${defOf(boardOf(state), card).name}.`;
      play.whisper([seat], { kind: 'draw', seat, text }, { kind: 'draw', seat, text: `${name} draws a card.` });
      play.next(count > 1 ? { kind: 'draw', seat, count: count - 1 } : { kind: 'quests' });
    },
  },
  quests: {
    run(play) {
      const { state } = play;
      if (!questOnTop(state)) return;
      const quest = must(state.deck.pop());
      const def = defOf(boardOf(state), quest);
      state.quests.push(quest);
      play.reveal();
      play.emit({
        kind: 'quest',
        card: quest,
        text: `A Quest comes to the top of the deck: ${def.name}.`,
        notes: cardText(def),
      });
      for (const seat of seatsFrom(state, state.active)) play.next({ kind: 'questPart', seat, quest: { ...quest } });
      play.next({ kind: 'questDone' }, { kind: 'settle' }, { kind: 'quests' });
    },
  },
  questPart: {
    ask(state, step) {
      const { seat, quest } = step;
      const deeds = deedsOf(state, step);
      if (deeds.length < 2 || playerOf(state, seat).out) return null;
      const options = deeds.map((deed, index) => ({
        answer: { kind: 'choose' as const, index },
        label: capitalised(deedText(deed)),
      }));
      const prompt = `${defOf(boardOf(state), quest).name}: choose your part in the Quest.`;
      return {
        seat,
        prompt,
        detail: { kind: 'quest', quest: { ...quest } },
        options,
        default: must(options[0]).answer,
      };
    },
    whyNot: () => 'Nobody can respond to a Quest. Choose your part in it.',
    answer: (play, step, answer) => takePart(play, step, answer.kind === 'choose' ? answer.index : 0),
    run: (play, step) => takePart(play, step, 0),
  },
  questDone: { run: ({ state }) => void state.spentQuests.push(must(state.quests.pop())) },
};
