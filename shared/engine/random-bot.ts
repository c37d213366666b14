import type { Bot, GameTypes } from './game';
import { pick } from './random';

/** Plays any listed answer. A game with free answers needs a bot of its own to reach them. */
export function randomBot<T extends GameTypes>(): Bot<T> {
  return {
    choose: (_view, { options, default: fallback }, random) =>
      options.length > 0 ? pick(options, random).answer : fallback,
  };
}
