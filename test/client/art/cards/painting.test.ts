import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CHOOSABLE_ICONS, chooseIcon } from '../../../../client/art/cards/choose-icon';
import { describeFace } from '../../../../client/art/cards/face';
import { fitText } from '../../../../client/art/cards/fit-text';

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');

describe('icons', () => {
  test('every icon that the source names exists', () => {
    const named = ['shared/games', 'client/games', 'client/cards', 'client/art/cards'].flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((file) => /\.tsx?$/.test(file))
        .flatMap(
          (file) => readFileSync(join(folder, file), 'utf8').match(/(?<=icon: '|<GameIcon name=")[^'"]+/g) ?? [],
        ),
    );
    expect(named).toContain('crossed-swords');
    expect([...named, ...CHOOSABLE_ICONS].filter((name) => !Object.hasOwn(icons, name))).toEqual([]);
  });

  test('a card with no icon gets one that fits its name, the creature before the element', () => {
    expect(chooseIcon('Ashen Flame Dragon')).toMatch(/dragon/);
    expect(chooseIcon('Marsh Wyvern')).toBe('wyvern');
    expect(CHOOSABLE_ICONS).toContain(chooseIcon('名前'));
  });
});

describe('fitText', () => {
  const space = { width: 500, height: 220, largest: 38, measure: (text: string) => text.length / 2 };
  const block = (text: string) => ({ text, style: null });

  test('short text is set at the largest size', () => {
    expect(fitText([block('Draw a card.')], space)).toMatchObject({ size: 38, lines: [{ text: 'Draw a card.' }] });
  });

  test('any text fits the box, and no character is lost', () => {
    const letters = (texts: string[]) => texts.join('').replaceAll(' ', '');
    fc.assert(
      fc.property(fc.array(fc.string({ maxLength: 500, size: 'max' }), { maxLength: 4 }), (texts) => {
        const { size, height, lines } = fitText(texts.map(block), space);
        expect(height).toBeLessThanOrEqual(space.height);
        expect(lines.filter((line) => space.measure(line.text) * size > space.width)).toEqual([]);
        expect(letters(lines.map((line) => line.text))).toBe(letters(texts));
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test('a face is read out whole, and says which text is manual', () => {
  const stats = { topLeft: { label: 'Cost', value: '2' } };
  const text = ['Draw a card.', { text: 'Swap hands.', manual: true }];
  expect(describeFace({ name: 'Owl', type: 'Companion', hue: 0, stats, text })).toBe(
    'Owl. Companion. Cost 2. Draw a card. Manual: Swap hands.',
  );
});
