// V8's defaults suit a browser tab. A server holds many matches, and should spend little CPU and memory on each.
import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets the heap reach four times what is in use before it collects. */
const HEAP_GROWTH_PERCENT = 75;

export function tuneV8(): void {
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
}
