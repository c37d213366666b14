/** The id of the reference entry with this title: "Armor Piercing" has `armor-piercing`. */
export function referenceId(title: string): string {
  return title
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim()
    .replaceAll(' ', '-');
}
