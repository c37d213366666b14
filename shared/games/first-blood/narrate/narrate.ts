// The log's words for each event.
import type { Line } from '../../../engine/play';
import { counted, listed, signed } from '../../../engine/words';
import { pathLength } from '../geometry/shapes';
import { formatRule } from '../special-rules/notation';
import {
  ACTION_NAMES,
  type Board,
  cardById,
  type CoreEvent,
  explain,
  formatInches,
  type Grant,
  isTarget,
  type Movement,
  type RollEvent,
  type RollPurpose,
  STATS,
  warriorOf,
  type WarriorId,
} from '../types';

type EventOf<Kind> = Extract<CoreEvent, { kind: Kind }>;

const MOVES: Record<Movement, string> = {
  march: 'Marches',
  reposition: 'Repositions',
  overrun: 'Overruns',
  flank: 'slips round by',
  climb: 'Climbs',
  duel: 'strides to the Duel,',
  drivenBack: 'is Driven Back',
  fall: 'is Driven Back over the edge and falls,',
  follow: 'follows up',
  pathway: 'takes the Pathway,',
  displaced: 'is pushed aside',
  corrected: 'is moved',
};

const PURPOSES: Record<RollPurpose, string> = {
  attack: ' to Attack',
  hits: ' for Hits',
  block: ' to Block',
  resolve: ' for Resolve',
  combatRally: ' to Combat Rally',
  supremacy: ' for Supremacy',
  attunement: ' for Attunement',
  scenario: ' for the scenario',
  extra: ' with extra dice',
};

export function describeGrant(grant: Grant): string {
  if (grant.kind === 'stat') return `${signed(grant.amount)} ${STATS[grant.stat].name}`;
  if (grant.kind === 'rule') return formatRule(grant.rule);
  return grant.kind === 'aimed' ? 'Aimed' : 'Inspired';
}

function about(board: Board, id: WarriorId, text: string, ...notes: string[]): Line {
  const warrior = warriorOf(board, id);
  return {
    text: `${warrior.name} ${text}.`,
    seat: warrior.neutral ? undefined : warrior.side,
    notes: notes.length > 0 ? notes : undefined,
  };
}

function rollLine(board: Board, { side, warrior, purpose, faces, pool, secondary }: RollEvent): Line {
  const who = warrior === null ? board.fixed.players[side] : warriorOf(board, warrior).name;
  if (!secondary) {
    const notes = pool && [`${counted(faces.length, 'die', 'dice')}: ${explain(pool)}`];
    return { text: `${who} rolls ${faces.join(', ')}${PURPOSES[purpose]}.`, seat: side, notes };
  }
  const notes = secondary.dice.map(
    ({ rule, replaces }, index) => `${rule}: ${replaces === null ? 'an extra die' : 'a re-roll'} shows ${faces[index]}`,
  );
  return { text: `After the Secondary Roll, ${who} has ${secondary.result.join(', ')}.`, seat: side, notes };
}

function hitsLine(board: Board, { target, source, faces, hits, cap }: EventOf<'hits'>): Line {
  const notes = cap ? [`Keeps up to ${cap.total}: ${explain(cap)}`] : [];
  if (faces.includes(6)) notes.push('A 6 always misses');
  const shown = hits.length > 0 ? ` (${hits.join(', ')})` : '';
  return about(board, target, `takes ${counted(hits.length, 'Hit')}${shown} from ${source}`, ...notes);
}

function blockedLine(board: Board, { target, hits, blocks, pool, cancelledBy, wounds }: EventOf<'blocked'>): Line {
  const notes = hits.map((hit, index) => {
    const block = cancelledBy[index] ?? null;
    return block === null ? `Hit ${hit} gets through` : `Block ${blocks[block]} cancels Hit ${hit}`;
  });
  if (pool.total === 0) notes.unshift(`No Block dice: ${explain(pool)}`);
  if (wounds.parts.length > 1) notes.push(`${counted(wounds.total, 'Wound')}: ${explain(wounds)}`);
  const stopped = cancelledBy.filter((block) => block !== null).length;
  return about(board, target, `Blocks ${stopped} of ${counted(hits.length, 'Hit')}`, ...notes);
}

function resolveLine(board: Board, { warrior, against, face, passed }: EventOf<'resolve'>): Line {
  const need = `Needs ${against.total} or less: ${explain(against)}`;
  if (face !== null)
    return about(board, warrior, `${passed ? 'passes' : 'fails'} its Resolve test with a ${face}`, need);
  const why = against.total > 0 ? 'A Broken Warrior cannot test' : need;
  return about(board, warrior, 'fails its Resolve test without a roll', why);
}

function movedLine(board: Board, { warrior, how, path, placed, charge, rules = [] }: EventOf<'moved'>): Line {
  const flown = placed && (how === 'march' || how === 'reposition' || how === 'overrun');
  const verb = charge ? 'Charges' : flown ? 'flies' : MOVES[how];
  const why = rules.length > 0 ? ` (${listed([...new Set(rules)])})` : '';
  return about(board, warrior, `${verb} ${formatInches(pathLength(path))}${why}`);
}

export function narrate(board: Board, event: CoreEvent): Line {
  const name = (id: WarriorId): string => warriorOf(board, id).name;
  switch (event.kind) {
    case 'roll':
      return rollLine(board, event);
    case 'phase':
      return event.phase === 'supremacy' ? { text: `Round ${event.round}`, heading: true } : {};
    case 'supremacy':
      return { text: `${board.fixed.players[event.side]} has Supremacy and goes first.`, seat: event.side };
    case 'attuned':
      return about(
        board,
        event.warrior,
        `gathers ${event.essence} Essence`,
        `One for each ${event.against.total} or less: ${explain(event.against)}`,
      );
    case 'ability':
      if (event.target === null) return about(board, event.warrior, `uses ${event.ability}`);
      return about(board, event.warrior, `challenges ${name(event.target)} to a Duel`);
    case 'duel':
      if (event.state !== 'ended') return about(board, event.challenged, `has ${event.state} the Duel`);
      return { text: `The Duel of ${name(event.challenger)} and ${name(event.challenged)} is over.` };
    case 'spell':
      return about(board, event.warrior, `casts ${event.spell} on ${name(event.target)} for ${event.cost} Essence`);
    case 'card':
      return {
        text: `${board.fixed.players[event.side]} activates ${cardById(board, event.card).profile.name}.`,
        seat: event.side,
      };
    case 'reminder': {
      const { name, manual } = cardById(board, event.card).profile;
      return {
        text: `${name} has ${counted(manual.length, 'rule')} to play by hand.`,
        notes: manual,
        seat: event.side,
      };
    }
    case 'discarded': {
      const { profile, side } = cardById(board, event.card);
      return { text: `The Command Card of ${profile.name} is discarded.`, seat: side };
    }
    case 'activated':
      return {};
    case 'action':
      return about(board, event.warrior, `uses ${ACTION_NAMES[event.action]}`);
    case 'skipped':
      return about(board, event.warrior, 'cannot carry out its order', event.reason);
    case 'rule':
      return about(board, event.warrior, `${event.deed} (${event.rule})`);
    case 'moved':
      return movedLine(board, event);
    case 'attack':
      return about(
        board,
        event.warrior,
        `${event.attack === 'clash' ? 'Clashes with' : 'Volleys at'} ${listed(event.targets.map(name))}`,
      );
    case 'hits':
      return hitsLine(board, event);
    case 'blocked':
      return blockedLine(board, event);
    case 'wounded':
      return about(board, event.warrior, `suffers ${counted(event.wounds, 'Wound')}: ${event.total} of ${event.of}`);
    case 'resolve':
      return resolveLine(board, event);
    case 'gained': {
      const verb = event.grant.kind === 'inspired' || event.grant.kind === 'aimed' ? 'is' : 'gets';
      return about(board, event.warrior, `${verb} ${describeGrant(event.grant)} (${event.source})`);
    }
    case 'broken':
      return about(board, event.warrior, 'is Broken');
    case 'rallied':
      return about(board, event.warrior, 'Rallies');
    case 'injured':
      return about(board, event.warrior, 'is Injured, and changes to its Injured profile');
    case 'healed':
      return about(board, event.warrior, `Heals ${counted(event.wounds, 'Wound')}`, ...(event.rules ?? []));
    case 'slain':
      return about(board, event.warrior, isTarget(warriorOf(board, event.warrior)) ? 'is destroyed' : 'is Slain');
    case 'revived':
      return about(board, event.warrior, 'is back on the table');
    case 'terrainDestroyed':
      return about(board, event.by, 'tears down a Barricade');
  }
}
