import paths from 'virtual:card-icons';

export const ICON_SIZE = 512;

/** SVG path data for a game-icons name, if it was bundled. */
export function iconPath(name: string | undefined): string | undefined {
  return name !== undefined && Object.hasOwn(paths, name) ? paths[name] : undefined;
}
