// Every game that the client can show. The home page reads this, so a game's code is only ever loaded on demand.
import swordsIcon from '@iconify-icons/game-icons/crossed-swords';
import diceIcon from '@iconify-icons/game-icons/rolling-dices';
import dragonIcon from '@iconify-icons/game-icons/dragon-head';
import starIcon from '@iconify-icons/game-icons/polar-star';
import tomeIcon from '@iconify-icons/game-icons/spell-book';
import type { IconData } from '../ui/Icon';
import type { GameClient } from './game-client';

export interface GameListing {
  /** Also the name of its folder here, which holds its `client` module and its `picture.jpg`. */
  id: string;
  title: string;
  kind: string;
  players: string;
  blurb: string;
  icon: IconData;
  /** Whose game it is. */
  credit?: string;
}

const LISTINGS: GameListing[] = [
  {
    id: 'first-blood',
    title: 'First Blood',
    kind: 'Miniatures skirmish',
    players: '2 players',
    blurb: 'Lead a warband across a painted battlefield. Measure, charge, and trust the dice.',
    icon: swordsIcon,
    credit: 'Conquest: First Blood is a game by Para Bellum Games.',
  },
  {
    id: 'vanguard',
    title: 'Vanguard',
    kind: 'Card duel',
    players: '2 players',
    blurb: 'Ride up through the grades, guard what you must, and turn over the trigger that wins.',
    icon: dragonIcon,
    credit: 'Cardfight!! Vanguard is a game by Bushiroad.',
  },
  {
    id: 'firmament',
    title: 'Firmament',
    kind: 'Card duel',
    players: '2 players',
    blurb: 'Any card can be mana or strength. Choose what to give up, and what to strike with.',
    icon: starIcon,
    credit: 'Firmament belongs to its publisher.',
  },
  {
    id: 'hero',
    title: 'Hero: Tales of the Tomes',
    kind: 'Card free-for-all',
    players: '2 to 5 players',
    blurb: 'One deck for the whole table. Level up, gather companions, and be the last hero standing.',
    icon: tomeIcon,
    credit: 'Hero: Tales of the Tomes belongs to its publisher.',
  },
];

const clients = import.meta.glob<GameClient>('./*/client.{ts,tsx}', { import: 'client' });
const pictures = import.meta.glob<string>('./*/picture.jpg', { import: 'default', eager: true });

function loaderOf(id: string): (() => Promise<GameClient>) | undefined {
  return clients[`./${id}/client.ts`] ?? clients[`./${id}/client.tsx`];
}

export const GAME_LISTINGS = LISTINGS.filter(({ id }) => loaderOf(id));

export const DICE_LISTING: GameListing = {
  id: 'dice',
  title: 'Dice table',
  kind: 'For any game at all',
  players: '1 to 8 people',
  blurb:
    'Pick up a fistful of dice, from d4 to d100, and fling them. Everybody sees the same roll, and can prove it fair.',
  icon: diceIcon,
};

export function findListing(id: string): GameListing | undefined {
  return [...GAME_LISTINGS, DICE_LISTING].find((listing) => listing.id === id);
}

export function pictureOf(id: string): string | undefined {
  return pictures[`./${id}/picture.jpg`];
}

export async function loadGame(id: string): Promise<GameClient> {
  const load = loaderOf(id);
  if (!load) throw new Error('This copy of Musterhall does not have that game.');
  return load();
}
