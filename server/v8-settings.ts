// V8's defaults suit a program with a few hot loops. A server runs a great deal of lukewarm code, for many matches.
import { setFlagsFromString } from 'node:v8';
import { copy } from '../shared/engine/value';

const FLAGS = [
  // Left alone, V8 lets the heap reach four times what is in use before it collects.
  '--heap-growing-percent=200',
  // Each new kind of position has part of the rules compiled again, which costs far less with little inlined.
  '--max-inlined-bytecode-size-cumulative=60',
  '--no-turbo-loop-peeling',
  // An inlined `map` or `filter` has its caller compiled again for each new kind of array.
  '--no-turbo-inline-array-builtins',
  // Compiling is then cheap enough to do sooner. Later versions of V8 have a quick compiler for that, and no such flag.
  ...(process.versions.v8.startsWith('11.') ? ['--interrupt-budget=40000'] : []),
  // Steps, events and answers each come in more than the four shapes that V8 keeps a quick path for.
  '--max-valid-polymorphic-map-count=10',
  // Moves wait for the disk, which would make V8 take their short-lived parts for long-lived ones.
  '--no-allocation-site-pretenuring',
  // Little survives a move, so helper threads cost more than they save.
  '--no-parallel-scavenge',
];

/** V8 forgets the shape of an object once none is left. */
const specimens: object[] = [];

export function tuneV8(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
  // One fraction would otherwise make V8 box the coordinates of every copied point, and recompile all that reads them.
  specimens.push(copy({ x: null, y: null }));
}
