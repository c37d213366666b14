import type { Deck } from '../card';
import { cinderBrood } from './cinder-brood';
import { dawnWardens } from './dawn-wardens';
import { ironCarnival } from './iron-carnival';
import { tideOracles } from './tide-oracles';

export const DECKS: Deck[] = [dawnWardens, cinderBrood, tideOracles, ironCarnival];
