// The whole game-icons set is 6 MB, so the client gets only the icons that the source names.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const MODULE = 'virtual:card-icons';
const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FOLDERS = ['shared/games', 'client/games', 'client/cards', 'client/art/cards'];

function quotedWords() {
  return FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .flatMap((file) => readFileSync(join(ROOT, folder, file), 'utf8').match(/(?<=['"])[a-z0-9-]+(?=['"])/g) ?? []),
  );
}

function namedIcons() {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const names = [...new Set(quotedWords())].filter((word) => Object.hasOwn(icons, word)).sort();
  // Each path starts from the origin, as it did when it stood alone.
  const pathOf = (name) => icons[name].body.match(/(?<= d=")[^"]+/g).join('M0 0');
  return Object.fromEntries(names.map((name) => [name, pathOf(name)]));
}

/** A Vite plugin that serves `virtual:card-icons`: SVG path data by icon name. */
export function cardIcons() {
  return {
    name: 'card-icons',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(namedIcons())};` : undefined),
  };
}
