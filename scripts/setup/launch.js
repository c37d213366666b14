import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST } from './run.js';

/** Runs the built command in this process, with this script's arguments, so that signals and exit codes are its own. */
export function launch() {
  return import(pathToFileURL(join(DIST, 'server/musterhall.js')).href);
}
