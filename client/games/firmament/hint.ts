/** The bot's answer in words, with what the combat would do. */
import type { Card, Handle } from '../../../shared/cards/piles';
import type { Decision } from '../../../shared/engine/game';
import { must } from '../../../shared/engine/value';
import { counted, listed } from '../../../shared/engine/words';
import { defOf, enemyOf, powerOf, readyBlockers, sideOf } from '../../../shared/games/firmament/board';
import { asAttack } from '../../../shared/games/firmament/bots/combat';
import { combatOutcome, withBlocks } from '../../../shared/games/firmament/outcome';
import { cardText, effectText, heroText, resourceText } from '../../../shared/games/firmament/text';
import type { Answer, Attack, Firmament, View } from '../../../shared/games/firmament/types';
import { type Advice, optionLabel } from '../../lessons/advice';
import { heroKey, zoneKey } from './layout';
import { previewLines } from './preview';

function cardAt({ hands, sides, attacks }: View, handle: Handle): Card {
  const cards = [...hands.flat(), ...attacks, ...sides.flatMap(({ warriors, pages }) => [...warriors, ...pages])];
  return { handle, def: must(cards.find((card) => card.handle === handle)?.def, 'The card') };
}

function nameAt(view: View, handle: Handle): string {
  return defOf(view, cardAt(view, handle)).name;
}

function outcome(view: View, seat: number, attacks: readonly Attack[]): string {
  return previewLines(view, combatOutcome(view, attacks), (whose) => (whose === seat ? 'Your' : 'Their')).join(' ');
}

function unopposed(view: View, seat: number, attacks: readonly Attack[]): string {
  const blockers = counted(readyBlockers(view).length, 'warrior');
  return `They have ${blockers} to block with. If nothing stops it: ${outcome(view, seat, attacks)}`;
}

function advisePlay(view: View, seat: number, card: Card, target: Handle | undefined): Advice {
  const def = defOf(view, card);
  const [source, cost] = [String(card.handle), resourceText(def.cost)];
  const aimed = (zone: Parameters<typeof zoneKey>[1]): Advice['marks'] => [
    [source, target === undefined ? zoneKey(seat, zone) : String(target)],
  ];
  const move = `Play ${def.name} for ${cost}`;
  switch (def.type) {
    case 'warrior': {
      const enemy = enemyOf(seat);
      const strongest = Math.max(0, ...sideOf(view, enemy).warriors.map((warrior) => powerOf(view, enemy, warrior)));
      const theirs = strongest > 0 ? `their strongest has ${strongest}` : 'they have no warrior to stop it';
      return {
        move: `Summon ${def.name} for ${cost}`,
        reason: `It has ${def.power} power, and ${theirs}.`,
        marks: aimed('warriors'),
      };
    }
    case 'attack':
      return {
        move,
        reason: unopposed(view, seat, [...view.attacks, asAttack(card, target)]),
        marks: aimed('vanguard'),
      };
    case 'defense': {
      const defended = view.attacks.map((attack) =>
        attack.handle === target ? { ...attack, defenses: [...attack.defenses, card] } : attack,
      );
      const reason = `${outcome(view, seat, defended)} Without it: ${outcome(view, seat, view.attacks)}`;
      return { move, reason, marks: aimed('vanguard') };
    }
    case 'page':
      return { move, reason: `It stays in play. ${cardText(def).join(' ')}`, marks: aimed('grimoire') };
  }
}

function whyDone(view: View, { seat, detail }: Decision<Firmament>): string {
  if (detail.kind === 'attackCards') return unopposed(view, seat, view.attacks);
  if (detail.kind === 'defenseCards') return `As it stands: ${outcome(view, seat, view.attacks)}`;
  const untapped = sideOf(view, seat).resources.filter(({ tapped }) => !tapped).length;
  const [guards, threats] = [readyBlockers(view, seat), sideOf(view, enemyOf(seat)).warriors];
  return `You keep ${counted(guards.length, 'blocker')} and ${counted(untapped, 'untapped resource')} against their ${counted(threats.length, 'warrior')}.`;
}

export function advise(view: View, decision: Decision<Firmament>, answer: Answer): Advice {
  const { seat, detail } = decision;
  const names = (handles: Handle[]): string => listed(handles.map((handle) => nameAt(view, handle)));
  switch (answer.kind) {
    case 'resource': {
      const { name, resource, cost } = defOf(view, cardAt(view, answer.card));
      const laid = sideOf(view, seat).resources.length;
      return {
        move: `Make ${name} a resource`,
        reason: `It gives ${resourceText(resource)} every turn, and would cost ${resourceText(cost)} to play. You have ${counted(laid, 'resource')} so far.`,
        marks: [[String(answer.card), zoneKey(seat, 'resources')]],
      };
    }
    case 'play':
      return advisePlay(view, seat, cardAt(view, answer.card), answer.target);
    case 'page': {
      const def = defOf(view, cardAt(view, answer.card));
      return { move: `Use ${def.name}`, reason: cardText(def).join(' '), marks: [String(answer.card)] };
    }
    case 'hero':
      return { move: 'Use your hero’s ability', reason: heroText(must(view.heroes[seat])), marks: [heroKey(seat)] };
    case 'attack': {
      const { warriors } = answer;
      if (warriors.length === 0) {
        const reason = `Attack cards risk no warrior, and their hero has ${sideOf(view, enemyOf(seat)).hp} HP.`;
        return { move: 'Attack with cards only', reason, marks: [heroKey(enemyOf(seat))] };
      }
      const attacks = warriors.map((handle) => asAttack(cardAt(view, handle)));
      return {
        move: `Attack with ${names(warriors)}`,
        reason: unopposed(view, seat, attacks),
        marks: warriors.map((handle) => [String(handle), heroKey(enemyOf(seat))]),
      };
    }
    case 'block': {
      const { blocks } = answer;
      const open = outcome(view, seat, view.attacks);
      if (blocks.length === 0) return { move: 'Do not block', reason: open, marks: [heroKey(seat)] };
      return {
        move: `Block with ${names(blocks.map(({ blocker }) => blocker))}`,
        reason: `${outcome(view, seat, withBlocks(view.attacks, blocks))} Unblocked: ${open}`,
        marks: blocks.map(({ blocker, attack }) => [String(blocker), String(attack)]),
      };
    }
    case 'order': {
      const { blockers } = answer;
      const ordered = view.attacks.map((attack) =>
        detail.kind === 'order' && attack.handle === detail.attack ? { ...attack, blockers } : attack,
      );
      const first = blockers.slice(0, 1);
      return { move: `Strike ${names(first)} first`, reason: outcome(view, seat, ordered), marks: first.map(String) };
    }
    case 'target': {
      const owner = view.sides.findIndex(({ warriors }) => warriors.some(({ handle }) => handle === answer.warrior));
      const warrior = must(sideOf(view, owner).warriors.find(({ handle }) => handle === answer.warrior));
      const effect = detail.kind === 'target' ? ` The effect: ${effectText(detail.effect)}` : '';
      return {
        move: `Choose ${names([warrior.handle])}`,
        reason: `It has ${powerOf(view, owner, warrior)} power and ${warrior.damage} damage.${effect.replace(/\b$/, '.')}`,
        marks: [String(warrior.handle)],
      };
    }
    case 'done':
      return { move: optionLabel(decision, answer) ?? 'Go on', reason: whyDone(view, decision), marks: [] };
  }
}
