// Deployment: cards go down in turn, then are revealed in turn and replaced by their Warriors.
import { refuse } from '../../../engine/refusal';
import type { StepRules } from '../../../engine/steps';
import { best, copy, frozenCopy, must } from '../../../engine/value';
import { permittedBy } from '../queries';
import {
  type Battle,
  type BattleDecision,
  cardById,
  type CardId,
  type FirstBlood,
  opponentOf,
  type Point,
  type Side,
  SIDES,
  type State,
  warriorOf,
} from '../types';
import { announce, cardName } from './announce';
import { takeArtefact } from './artefacts';
import { among, deploying, LEAVE_BE, nameCard } from './asking';
import { cardSpotProblem, enmitySpot, suggestCardSpot, suggestVanguard, vanguardProblem } from './card-spots';
import { hasBoon } from './tactics';
import type { DeploymentStep, PlacedCard, WarriorSpot } from './types';
import { musterProblem, planMuster } from './warrior-spots';
import { centreOf, touchesZone } from './zones';

/** Regiments go down first, so that the Characters can go where they are needed. */
function unplacedCards({ fixed, scenario }: State, side: Side): CardId[] {
  const gone = [scenario.relief[side]?.card, ...scenario.placed.map(({ card }) => card)];
  return fixed.cards
    .filter((card) => card.side === side && !gone.includes(card.id))
    .sort((one, other) => other.warriors.length - one.warriors.length)
    .map(({ id }) => id);
}

function placedBy({ scenario }: State, side: Side): PlacedCard[] {
  return scenario.placed.filter((card) => card.side === side);
}

function marked({ scenario }: State, marker: number): PlacedCard {
  return must(
    scenario.placed.find((card) => card.marker === marker),
    'A placed card',
  );
}

function scoutingSide(state: State): Side | undefined {
  return SIDES.find((side) => hasBoon(state, side, 'picksEnemyCard'));
}

function vanguardRule(state: State, card: CardId): string | null {
  return permittedBy(state, warriorOf(state, must(cardById(state, card).warriors[0])), 'redeploys');
}

export function standUp(battle: Battle, card: CardId, spots: WarriorSpot[]): void {
  const { state } = battle;
  for (const { warrior, at } of spots)
    Object.assign(warriorOf(state, warrior), { at: frozenCopy(at), status: 'fighting' });
  announce(battle, { kind: 'deployed', side: cardById(state, card).side, card, spots });
  for (const { warrior } of spots) takeArtefact(battle, warriorOf(state, warrior));
}

function shift(battle: Battle, card: PlacedCard, at: Point, purpose: 'fog-of-war' | 'vanguard'): void {
  card.at = copy(at);
  const rule = purpose === 'vanguard' ? vanguardRule(battle.state, card.card) : null;
  announce(
    battle,
    { kind: 'card-shifted', side: card.side, marker: card.marker, at, purpose },
    rule ? { rules: [rule] } : {},
  );
}

function muster(battle: Battle, { marker, card, at, bound }: PlacedCard): void {
  const { scenario } = battle.state;
  scenario.placed = scenario.placed.filter((other) => other.marker !== marker);
  battle.next({ kind: 'muster', card, at, bound });
}

function beginPlacing(battle: Battle, scouted: CardId | null): void {
  battle.next({ kind: 'place-card', side: battle.state.scenario.firstPlayer, scouted, forwardUsed: false });
}

export const deploymentSteps: StepRules<FirstBlood, Exclude<DeploymentStep, { kind: 'face-off' }>> = {
  'hold-back': deploying({
    side: (_state, { side }) => side,
    decision(state, { side }) {
      const cards = unplacedCards(state, side);
      if (!hasBoon(state, side, 'holdsCardBack') || cards.length < 2) return null;
      const fastest = must(best(cards, (card) => cardById(state, card).profile.stats.march));
      const options = [fastest, ...cards.filter((card) => card !== fastest)].map((card) => nameCard(state, card));
      return among(
        side,
        'Choose the card to keep back as your Relief Force.',
        { kind: 'name-card', purpose: 'relief' },
        [...options, { answer: LEAVE_BE, label: 'Keep none back' }],
      );
    },
    apply(battle, { side }, answer) {
      if (answer.kind !== 'name-card') return;
      battle.state.scenario.relief[side] = { card: answer.card };
      announce(battle, { kind: 'card-held-back', side });
    },
  }),

  scout: deploying({
    side: (state) => scoutingSide(state) ?? 0,
    decision(state) {
      const side = scoutingSide(state);
      const cards = side === undefined ? [] : unplacedCards(state, opponentOf(side));
      if (side === undefined || cards.length === 0) return null;
      const dearestFirst = cards.sort(
        (one, other) => cardById(state, other).profile.points - cardById(state, one).profile.points,
      );
      return among(
        side,
        'Choose the card that the enemy must place first, face up.',
        { kind: 'name-card', purpose: 'scout' },
        dearestFirst.map((card) => nameCard(state, card)),
      );
    },
    apply: (battle, _step, answer) => beginPlacing(battle, answer.kind === 'name-card' ? answer.card : null),
    otherwise: (battle) => beginPlacing(battle, null),
  }),

  'place-card': deploying({
    side: (_state, { side }) => side,
    decision(state, { side, scouted, forwardUsed }) {
      const unplaced = unplacedCards(state, side);
      const cards = scouted !== null && unplaced.includes(scouted) ? [scouted] : unplaced;
      if (cards.length === 0) return null;
      const forward = !forwardUsed && hasBoon(state, side, 'deploysForward');
      const fixed = enmitySpot(state, side);
      const offered = fixed ? cards : cards.slice(0, 1);
      const options = offered.map((card) => ({
        answer: { kind: 'place-card' as const, card, at: fixed ?? suggestCardSpot(state, card, forward) },
        label: fixed ? cardName(state, card) : `Place ${cardName(state, card)} for me`,
      }));
      const prompt = fixed
        ? 'Enmity: choose the card that goes nearest the centre.'
        : 'Place a Command Card in your zone.';
      return { ...among(side, prompt, { kind: 'place-card', cards, forward, fixed }, options), free: !fixed };
    },
    apply(battle, step, answer) {
      const { state } = battle;
      const { side, scouted, forwardUsed } = step;
      if (answer.kind !== 'place-card') refuse('Place one of your Command Cards.');
      const { card, at } = answer;
      const unplaced = unplacedCards(state, side);
      if (!unplaced.includes(card)) refuse('That is not a card that you have left to place.');
      if (scouted !== null && unplaced.includes(scouted) && card !== scouted)
        refuse(`Scouted: you must place ${cardName(state, scouted)} first.`);
      const bound = enmitySpot(state, side) !== null;
      const problem = bound
        ? null
        : cardSpotProblem(state, side, at, !forwardUsed && hasBoon(state, side, 'deploysForward'));
      if (problem) refuse(problem);
      const faceUp = card === scouted || hasBoon(state, opponentOf(side), 'seesEnemyCards');
      const marker = state.scenario.placed.length;
      state.scenario.placed.push({ marker, side, at: copy(at), card, faceUp, bound });
      if (faceUp) battle.reveal();
      announce(battle, { kind: 'card-placed', side, marker, at, card: faceUp ? card : null });
      battle.next({
        ...step,
        side: opponentOf(side),
        forwardUsed: forwardUsed || !touchesZone(state.scenario.zones[side], at),
      });
    },
    otherwise(battle, step) {
      const other = opponentOf(step.side);
      if (unplacedCards(battle.state, other).length > 0) battle.next({ ...step, side: other });
    },
  }),

  'fog-of-war': deploying({
    side: (_state, { side }) => side,
    decision(state, { side }) {
      if (!hasBoon(state, side, 'shiftsOneCard')) return null;
      const markers = placedBy(state, side).map(({ marker }) => marker);
      const options = [{ answer: LEAVE_BE, label: 'Leave them where they are' }];
      return {
        ...among(
          side,
          'Fog of War: you may move one of your cards within your zone.',
          { kind: 'shift-card', purpose: 'fog-of-war', markers },
          options,
        ),
        free: true,
      };
    },
    apply(battle, { side }, answer) {
      if (answer.kind === 'leave-be') return;
      if (answer.kind !== 'shift-card') refuse('Move one of your cards, or leave them where they are.');
      const card =
        placedBy(battle.state, side).find(({ marker }) => marker === answer.marker) ??
        refuse('That is not one of your cards.');
      const problem = cardSpotProblem(battle.state, side, answer.at);
      if (problem) refuse(problem);
      shift(battle, card, answer.at, 'fog-of-war');
    },
  }),

  'reveal-card': deploying({
    side: (_state, { side }) => side,
    decision(state, { side }) {
      const cards = placedBy(state, side);
      if (cards.length === 0) return null;
      const options = cards.map(({ marker, card }) => ({
        answer: { kind: 'reveal-card' as const, marker },
        label: cardName(state, card),
      }));
      return among(
        side,
        'Reveal one of your cards.',
        { kind: 'reveal-card', markers: cards.map(({ marker }) => marker) },
        options,
      );
    },
    apply(battle, { side }, answer) {
      if (answer.kind !== 'reveal-card') return;
      const card = marked(battle.state, answer.marker);
      card.faceUp = true;
      battle.reveal();
      announce(battle, { kind: 'card-revealed', side, marker: card.marker, card: card.card });
      battle.next({ kind: 'vanguard', marker: card.marker }, { kind: 'reveal-card', side: opponentOf(side) });
    },
    otherwise(battle, { side }) {
      if (battle.state.scenario.placed.length > 0) battle.next({ kind: 'reveal-card', side: opponentOf(side) });
    },
  }),

  vanguard: deploying({
    side: (state, { marker }) => marked(state, marker).side,
    decision(state, { marker }) {
      const { side, card } = marked(state, marker);
      if (!vanguardRule(state, card)) return null;
      const at = suggestVanguard(state, marker, card);
      const options: BattleDecision['options'] = [{ answer: LEAVE_BE, label: 'Stay here' }];
      if (at) options.unshift({ answer: { kind: 'shift-card', marker, at }, label: 'Move up' });
      const prompt = `Vanguard: you may move ${cardName(state, card)} up to 9".`;
      return {
        ...among(side, prompt, { kind: 'shift-card', purpose: 'vanguard', markers: [marker] }, options),
        free: true,
      };
    },
    apply(battle, { marker }, answer) {
      const card = marked(battle.state, marker);
      if (answer.kind !== 'leave-be') {
        if (answer.kind !== 'shift-card' || answer.marker !== marker)
          refuse('Move the revealed card, or leave it where it is.');
        const problem = vanguardProblem(battle.state, marker, answer.at);
        if (problem) refuse(problem);
        shift(battle, card, answer.at, 'vanguard');
      }
      muster(battle, card);
    },
    otherwise: (battle, { marker }) => muster(battle, marked(battle.state, marker)),
  }),

  muster: deploying({
    side: (state, { card }) => cardById(state, card).side,
    decision(state, { card, at, bound }) {
      const plan = planMuster(state, card, at, bound);
      if (!plan) return null;
      const options = [
        { answer: { kind: 'place-warriors' as const, spots: plan.spots }, label: 'Stand them in ranks' },
      ];
      const prompt = `Place ${cardName(state, card)} round the card.`;
      return {
        ...among(cardById(state, card).side, prompt, { kind: 'place-warriors', ...plan.muster }, options),
        free: true,
      };
    },
    apply(battle, { card, at, bound }, answer) {
      if (answer.kind !== 'place-warriors') refuse(`Place the Warriors of ${cardName(battle.state, card)}.`);
      const problem = musterProblem(battle.state, must(planMuster(battle.state, card, at, bound)).muster, answer.spots);
      if (problem) refuse(problem);
      standUp(battle, card, answer.spots);
    },
    otherwise(battle, { card }) {
      const { state } = battle;
      for (const id of cardById(state, card).warriors)
        Object.assign(warriorOf(state, id), { status: 'slain', at: centreOf(state) });
      announce(battle, { kind: 'no-room', side: cardById(state, card).side, card });
    },
  }),
};
