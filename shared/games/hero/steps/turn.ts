// The deal, rounds and levels, and a player's turn.
import { shufflePile } from '../../../cards/piles';
import type { Option, Seat } from '../../../engine/game';
import { refuse } from '../../../engine/refusal';
import type { StepRules } from '../../../engine/steps';
import { equal, must } from '../../../engine/value';
import { actionOptions, isAction, whyNotAction, whyNotDefence } from '../actions';
import { abilitiesOf, boardOf, defOf, fullNameOf, HIGHEST_LEVEL, nameOf, playerOf, seatsFrom, unitsOf } from '../board';
import type { Talent } from '../cards';
import { abilityText } from '../text';
import type { Answer, Defence, Hero, State, Step } from '../types';
import { takeAction } from './stack';
import { type Move, playerName, wait } from './table';

const OPENING_HAND = 5;
const FIRST_STALLED_ROUND = 20;

type TurnStep = Step & { kind: 'deal' | 'round' | 'talent' | 'turn' | 'dawn' | 'act' | 'defenders' | 'nextTurn' };

function deal(play: Move): void {
  const { state } = play;
  const quests = state.deck.filter((card) => defOf(boardOf(state), card).type === 'quest');
  state.deck = state.deck.filter((card) => !quests.includes(card));
  shufflePile(state.deck, state, play.random);
  state.active = state.starter = play.random.below(state.players.length);
  for (const hand of state.hands) hand.push(...state.deck.splice(-OPENING_HAND));
  state.deck.push(...quests);
  shufflePile(state.deck, state, play.random);
  const text = `Each player is dealt ${OPENING_HAND} cards, and the Quests are shuffled in. ${playerName(state, state.starter)} starts.`;
  play.emit({ kind: 'shuffle', text });
  play.next({ kind: 'round' }, { kind: 'quests' }, { kind: 'turn' });
}

function beginRound(play: Move): void {
  const { state } = play;
  const round = ++state.round;
  const seats = seatsFrom(state, state.starter);
  const levelled = round > 1 && round <= HIGHEST_LEVEL;
  const gains = levelled && round % 2 === 1 ? seats : [];
  play.emit({
    kind: 'round',
    heading: true,
    text: `Round ${round}${levelled ? `: heroes reach level ${round}` : ''}`,
    notes: gains.map(
      (seat) =>
        `${nameOf(boardOf(state), seat)} gains 1 mana and 1 ${state.fixed.heroes[seat]?.gains[(round - 3) / 2]}`,
    ),
  });
  if (round % 2 === 0 && round < HIGHEST_LEVEL) for (const seat of seats) play.next({ kind: 'talent', seat });
  const amount = round - FIRST_STALLED_ROUND + 1;
  if (amount <= 0) return;
  for (const seat of seats) {
    playerOf(state, seat).hero.damage += amount;
    play.emit({
      kind: 'damage',
      unit: seat,
      amount,
      source: seat,
      text: `The long fight costs ${fullNameOf(boardOf(state), seat)} ${amount} health.`,
    });
  }
  play.next({ kind: 'settle' });
}

function nextTalents(state: State, seat: Seat): Talent[] {
  return must(state.fixed.heroes[seat]?.talents[playerOf(state, seat).sides.length], 'An ability card');
}

function defenceOptions(state: State, seat: Seat): Option<Answer>[] {
  const { companions } = playerOf(state, seat);
  const present = companions.flatMap(({ handle, ward }) => (ward === null ? [] : { defender: handle, ward }));
  const plans: [Defence, string][] = [
    [present, present.length > 0 ? 'Keep these defenders' : 'No defenders'],
    [companions.map(({ handle }) => ({ defender: handle, ward: seat })), 'All defend the hero'],
    [[], 'No defenders'],
  ];
  return plans
    .filter(([plan], index) => plans.findIndex(([other]) => equal(plan, other)) === index)
    .map(([defenders, label]) => ({ answer: { kind: 'defend', defenders }, label }));
}

export const turnSteps: StepRules<Hero, TurnStep> = {
  deal: { run: deal },
  round: { run: beginRound },
  talent: {
    ask(state, { seat }) {
      if (playerOf(state, seat).out) return null;
      const options = nextTalents(state, seat).map(({ name, ability }, index) => ({
        answer: { kind: 'choose' as const, index },
        label: `${name}. ${abilityText(ability, 'your hero')}`,
      }));
      const prompt = `Level ${state.round}: choose a side of your ability card, for the rest of the game.`;
      return {
        seat,
        prompt,
        detail: { kind: 'talent', level: state.round },
        options,
        default: must(options[0]).answer,
      };
    },
    whyNot: () => 'Choose a side of your ability card first.',
    answer(play, _step, answer, seat) {
      const side = answer.kind === 'choose' ? answer.index : 0;
      const { name, ability } = must(nextTalents(play.state, seat)[side]);
      playerOf(play.state, seat).sides.push(side);
      play.emit({
        kind: 'talent',
        seat,
        text: `${fullNameOf(boardOf(play.state), seat)} learns ${name}.`,
        notes: [abilityText(ability, 'your hero')],
      });
    },
  },
  turn: {
    run(play) {
      const { state } = play;
      const seat = state.active;
      const player = playerOf(state, seat);
      if (player.out) return play.next({ kind: 'nextTurn' });
      player.manaSpent = player.armorSpent = 0;
      play.emit({ kind: 'turn', seat, heading: true, text: `${playerName(state, seat)}’s turn` });
      play.next({ kind: 'draw', seat, count: 1 }, { kind: 'dawn' }, { kind: 'act' }, { kind: 'nextTurn' });
    },
  },
  dawn: {
    run(play) {
      const seat = play.state.active;
      for (const { name, ability, self } of abilitiesOf(boardOf(play.state), seat)) {
        if (ability.kind === 'dawn')
          wait(
            play,
            { kind: 'ability', seat, name, source: self, deed: ability.deed },
            `${name} acts at the start of the turn.`,
          );
      }
    },
  },
  act: {
    ask(state) {
      const seat = state.active;
      if (playerOf(state, seat).out || state.waiting.length > 0) return null;
      const options = actionOptions(boardOf(state), seat, must(state.hands[seat]), 'act');
      const prompt =
        options.length > 0
          ? 'Play cards, use abilities and attack, in any order.'
          : 'You have nothing left to do this turn.';
      options.push({ answer: { kind: 'end' }, label: 'End turn' });
      return { seat, prompt, detail: { kind: 'act' }, options, default: { kind: 'end' } };
    },
    whyNot: (state, _step, answer, seat) =>
      isAction(answer)
        ? whyNotAction(boardOf(state), seat, must(state.hands[seat]), 'act', answer)
        : 'It is your turn: act, or end it.',
    answer(play, step, answer, seat) {
      if (!isAction(answer)) return play.next({ kind: 'defenders' }, { kind: 'turnWindow' });
      takeAction(play, seat, answer);
      play.next(step);
    },
    run(play, step) {
      if (play.state.waiting.length > 0) play.next({ kind: 'drain' }, step);
    },
  },
  defenders: {
    ask(state) {
      const seat = state.active;
      if (playerOf(state, seat).companions.length === 0) return null;
      const options = defenceOptions(state, seat);
      const prompt = 'Set your defenders. Each shields its ward by its health, against every attack.';
      return { seat, prompt, detail: { kind: 'defenders' }, options, default: must(options[0]).answer, free: true };
    },
    answer(play, _step, answer, seat) {
      const board = boardOf(play.state);
      if (answer.kind !== 'defend') refuse('Set your defenders first.');
      const reason = whyNotDefence(board, seat, answer.defenders);
      if (reason) refuse(reason);
      for (const companion of playerOf(board, seat).companions) {
        companion.ward = answer.defenders.find(({ defender }) => defender === companion.handle)?.ward ?? null;
      }
      const notes = answer.defenders.map(
        ({ defender, ward }) => `${nameOf(board, defender)} defends ${nameOf(board, ward)}`,
      );
      play.emit({
        kind: 'defend',
        seat,
        text: `${playerName(play.state, seat)} sets ${notes.length > 0 ? '' : 'no '}defenders.`,
        notes,
      });
    },
  },
  nextTurn: {
    run(play) {
      const { state } = play;
      for (const [seat, player] of state.players.entries()) {
        [player.levelsSpent, player.used] = [0, []];
        for (const { unit } of unitsOf(state, seat))
          [unit.attacked, unit.boosts] = [false, unit.boosts.filter(({ brief }) => !brief)];
      }
      state.active = (state.active + 1) % state.players.length;
      if (state.active === state.starter) play.next({ kind: 'round' });
      play.next({ kind: 'turn' });
    },
  },
};
