// The deal, and the Begin, Main and End Phases.
import { shufflePile } from '../../../cards/piles';
import type { Decision, Option } from '../../../engine/game';
import { refuse } from '../../../engine/refusal';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { counted } from '../../../engine/words';
import { boardOf, defOf, enemyOf, readyAttackers, sideOf } from '../board';
import { hasResources } from '../payment';
import { useOptions } from '../plays';
import type { Answer, Detail, Firmament, State } from '../types';
import { declareAttackers } from './combat';
import { queueEffects } from './effects';
import { draw, enterPhase, type Move, nameOf } from './table';
import { makeUse } from './use';

export const OPENING_HAND = 7;

function phaseDecision(state: State, prompt: string, detail: Detail, combat: Option<Answer>[]): Decision<Firmament> {
  const seat = state.active;
  const uses = useOptions(boardOf(state), seat, must(state.hands[seat]), 'phase');
  const end = { answer: { kind: 'done' as const }, label: 'End turn' };
  return { seat, prompt, detail, options: [...uses, ...combat, end], default: end.answer, free: true };
}

function heal(play: Move): void {
  const hurt = play.state.sides.flatMap(({ warriors }) => warriors.filter(({ damage }) => damage > 0));
  for (const warrior of hurt) warrior.damage = 0;
  if (hurt.length > 0)
    play.emit({ kind: 'healed', text: `${counted(hurt.length, 'warrior heals', 'warriors heal')}.` });
}

export const turnSteps: StepRules<
  Firmament,
  { kind: 'deal' | 'beginPhase' | 'enterMain' | 'mainPhase' | 'enterEnd' | 'endPhase' | 'passTurn' }
> = {
  deal: {
    run(play) {
      const { state } = play;
      for (const deck of state.decks) shufflePile(deck, state, play.random);
      state.active = play.random.below(2);
      for (const seat of [0, 1]) draw(play, seat, OPENING_HAND);
      play.emit({ kind: 'note', text: `${nameOf(state, state.active)} starts, and skips the first draw.` });
      play.next({ kind: 'beginPhase' });
    },
  },
  beginPhase: {
    run(play) {
      const { state } = play;
      const seat = state.active;
      const side = sideOf(state, seat);
      state.turn++;
      enterPhase(state, 'begin');
      play.emit({ kind: 'turn', seat, heading: true, text: `Turn ${state.turn}: ${nameOf(state, seat)}` });
      for (const each of state.sides) each.heroUsed = each.resourcePlayed = false;
      for (const card of [...side.resources, ...side.pages]) card.tapped = false;
      for (const warrior of side.warriors) [warrior.tapped, warrior.bound] = [warrior.tapped && warrior.bound, false];
      if (state.turn > 1) draw(play, seat, 1);
      for (const page of side.pages) {
        const def = defOf(boardOf(state), page);
        if (def.type === 'page' && def.gift.kind === 'dawn') queueEffects(play, seat, def.name, def.gift.effects);
      }
      play.next({ kind: 'enterMain' });
    },
  },
  enterMain: {
    run(play) {
      enterPhase(play.state, 'main');
      play.next({ kind: 'mainPhase' });
    },
  },
  mainPhase: {
    ask(state) {
      const attackers = readyAttackers(boardOf(state)).map(({ handle }) => handle);
      const combat: Option<Answer>[] = [{ answer: { kind: 'attack', warriors: [] }, label: 'Attack with cards only' }];
      if (attackers.length > 0)
        combat.unshift({ answer: { kind: 'attack', warriors: attackers }, label: 'Attack with all' });
      const resource = sideOf(state, state.active).resourcePlayed ? '' : 'play a resource, ';
      return phaseDecision(
        state,
        `Main Phase: ${resource}play cards, then attack or end your turn.`,
        { kind: 'main', attackers },
        combat,
      );
    },
    answer(play, step, answer, seat) {
      if (answer.kind === 'done') return play.next({ kind: 'enterEnd' }, { kind: 'passTurn' });
      if (answer.kind === 'attack') {
        declareAttackers(play, answer.warriors);
        return play.next({ kind: 'enterEnd' }, { kind: 'endPhase' }, { kind: 'passTurn' });
      }
      makeUse(play, seat, 'phase', answer);
      play.next(step);
    },
  },
  enterEnd: {
    run(play) {
      enterPhase(play.state, 'end');
      heal(play);
    },
  },
  endPhase: {
    ask(state) {
      const decision = phaseDecision(
        state,
        'End Phase: play what you still want to. Untapped resources can pay for Defense cards.',
        { kind: 'end' },
        [],
      );
      // Skipped only when everybody can see that there is nothing to do, or it would give the hand away.
      const spent = sideOf(state, state.active).resourcePlayed && !hasResources(boardOf(state), state.active);
      const idle = spent || (state.hands[state.active]?.length === 0 && decision.options.length === 1);
      return idle ? null : decision;
    },
    answer(play, step, answer, seat) {
      if (answer.kind === 'done') return;
      if (answer.kind === 'attack') refuse('There is one combat a turn.');
      makeUse(play, seat, 'phase', answer);
      play.next(step);
    },
  },
  passTurn: {
    run(play) {
      const { state } = play;
      heal(play);
      for (const { warriors } of state.sides) for (const warrior of warriors) warrior.boosts = [];
      state.active = enemyOf(state.active);
      play.next({ kind: 'beginPhase' });
    },
  },
};
