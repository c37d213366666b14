// The scenario's events, with their lines in the log.
import { capitalised } from '../../../engine/words';
import { type Battle, type BattleEvent, type Board, cardById, type CardId, type Side, warriorOf } from '../types';
import { TACTICS } from './tactics';
import type { ScenarioEvent } from './types';

export function cardName(board: Board, card: CardId): string {
  return cardById(board, card).profile.name;
}

function sentence(board: Board, event: ScenarioEvent): string {
  const side = sideOf(board, event);
  const player = side === undefined ? '' : board.fixed.players[side];
  const who = 'warrior' in event ? warriorOf(board, event.warrior).name : player;
  switch (event.kind) {
    case 'first-player':
      return `${who} is the First Player.`;
    case 'drafted':
      return `${event.side === null ? 'The dice choose' : `${who} chooses`} ${event.name} as the ${capitalised(event.chart)}.`;
    case 'tactic-taken':
      return `${who} takes the Tactic ${TACTICS[event.tactic].name}.`;
    case 'zone-taken':
      return `${who} deploys in zone ${event.zone}.`;
    case 'card-held-back':
      return `${who} keeps a card back as a Relief Force.`;
    case 'card-placed':
      return `${who} places ${event.card === null ? 'a card face down' : `${cardName(board, event.card)} face up`}.`;
    case 'card-shifted':
      return `${who} moves a card with ${event.purpose === 'vanguard' ? 'Vanguard' : 'Fog of War'}.`;
    case 'card-revealed':
      return `${who} reveals ${cardName(board, event.card)}.`;
    case 'deployed':
      return `${who} deploys ${cardName(board, event.card)}.`;
    case 'no-room':
      return `The table has no room for ${cardName(board, event.card)}, who count as slain.`;
    case 'card-marked':
      return `${who} swears a Vendetta against ${cardName(board, event.card)}.`;
    case 'artefact-taken':
      return `${who} takes an Artefact.`;
    case 'artefact-dropped':
      return 'An Artefact falls to the ground.';
    case 'artefact-spent':
      return `${who} offers up an Artefact.`;
    case 'scored':
      return `${who} scores ${event.points} VP for ${event.reason}.`;
  }
}

function sideOf(board: Board, event: ScenarioEvent): Side | undefined {
  if ('warrior' in event) return warriorOf(board, event.warrior).side;
  return 'side' in event ? (event.side ?? undefined) : undefined;
}

export function announce(battle: Battle, event: ScenarioEvent, more: Pick<BattleEvent, 'notes' | 'rules'> = {}): void {
  battle.emit(Object.assign(event, more), { text: sentence(battle.state, event), seat: sideOf(battle.state, event) });
}
