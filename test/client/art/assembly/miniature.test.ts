import { Box3, Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { base } from '../../../../client/art/assembly/base';
import { glue, improvised } from '../../../../client/art/assembly/glue';
import { bend } from '../../../../client/art/assembly/joints';
import { miniature } from '../../../../client/art/assembly/miniature';
import { slotOf } from '../../../../client/art/kit/paints';
import { matrixOf } from '../../../../client/art/kit/space';
import { patch } from '../../../../client/art/kit/surfaces';
import { sprue as bodies } from '../../../../client/art/sculpts/bodies';
import { sprue as brutes } from '../../../../client/art/sculpts/brutes';
import { sprue as heads } from '../../../../client/art/sculpts/heads';
import { sprue as monsters } from '../../../../client/art/sculpts/monsters';
import { sprue as mounts } from '../../../../client/art/sculpts/mounts';
import { sprue as wargear } from '../../../../client/art/sculpts/wargear';
import { FACTIONS } from '../../../../shared/games/first-blood/factions/factions';
import { BACKS, BODIES, HEADS, MONSTERS, MOUNTS, SHIELDS, WEAPONS } from '../../../../shared/games/first-blood/looks';

const SCULPTED = [bodies, brutes, heads, monsters, mounts, wargear].flatMap(({ parts }) => Object.keys(parts));
const PLAIN = { body: 'mail', head: 'nasal', weapon: 'sword' };
const WORDS = { body: BODIES, head: HEADS, weapon: WEAPONS, shield: SHIELDS, back: BACKS, mount: MOUNTS };
const EVERY_LOOK = [
  ...Object.entries(WORDS).flatMap(([field, words]) => words.map((word) => ({ ...PLAIN, [field]: word }))),
  ...MONSTERS.map((monster) => ({ monster })),
];

const fittingsOf = (look, variant = 0, rank = undefined, detail = 'low') =>
  miniature({ look, variant, rank, baseRadius: 13.5 }, detail);
const named = (fittings) => fittings.filter(({ part }) => typeof part === 'string');
const namesOf = (fittings) => named(fittings).map(({ part }) => part);

test('the looks use every sculpted part and no other, and put each in a real place', () => {
  const fittings = EVERY_LOOK.flatMap((look) => [
    ...fittingsOf(look, 0, undefined, 'table'),
    ...fittingsOf(look, 1, 'leader'),
    ...fittingsOf(look, 2, 'banner'),
  ]);
  expect([...new Set(namesOf(fittings))].sort()).toEqual(SCULPTED.toSorted());
  expect(namesOf(fittings.filter(({ matrix }) => !(Math.abs(matrix.determinant()) > 0.01)))).toEqual([]);
});

test.each(FACTIONS.map((faction) => [faction.name, faction.profiles]))(
  'each profile of %s has a figure of its own',
  (_name, profiles) => {
    expect(new Set(profiles.map(({ look }) => namesOf(fittingsOf(look)).join())).size).toBe(profiles.length);
  },
);

test('every Regiment has three poses, a Leader and a Standard Bearer that stand out', () => {
  const regiments = FACTIONS.flatMap(({ profiles }) => profiles).filter(({ role }) =>
    ['Mainstay', 'Restricted'].includes(role),
  );
  expect(regiments.length).toBeGreaterThan(0);
  for (const { look, name } of regiments) {
    expect(new Set([0, 1, 2].map((variant) => JSON.stringify(named(fittingsOf(look, variant))))).size, name).toBe(3);
    expect(namesOf(fittingsOf(look, 0, 'leader')), name).toContain('pennant');
    expect(namesOf(fittingsOf(look, 0, 'banner')), name).toContain('monster' in look ? 'pennant' : 'banner');
  }
});

test.each([27, 54, 100])('a %i mm base is true to scale and sits on the table', (diameter) => {
  const { min, max } = new Box3().setFromBufferAttribute(
    glue(base(diameter / 2, 'low', 1), new Map()).getAttribute('position'),
  );
  expect(max.z - min.z).toBeCloseTo(diameter / 25.4, 4);
  expect(min.y).toBe(0);
});

test('only a barred rim has pale bars, and it is as large as a plain one', () => {
  const [plain, barred] = [false, true].map((bars) => glue(base(13.5, 'low', 1, bars), new Map()));
  const isPale = (geometry) =>
    geometry.getAttribute('paint').array.some((slot, at) => at % 2 === 0 && slot === slotOf('white'));
  expect([plain, barred].map(isPale)).toEqual([false, true]);
  const { min, max } = new Box3().setFromBufferAttribute(barred.getAttribute('position'));
  expect(max.z - min.z).toBeCloseTo(27 / 25.4, 4);
});

test('a limb bends toward its pole and keeps the length of both bones', () => {
  const [shoulder, hand] = [new Vector3(0, 0, 0), new Vector3(5, 0, 0)];
  const elbow = bend(shoulder, hand, 3, 4, new Vector3(0, -1, 0));
  expect(elbow.distanceTo(shoulder)).toBeCloseTo(3);
  expect(elbow.distanceTo(hand)).toBeCloseTo(4);
  expect(elbow.y).toBeLessThan(0);
});

test('a mirrored part still faces the way its normals do', () => {
  const part = improvised(
    patch(1, 1, (u, v) => [u, v, 0]),
    'team',
  );
  const geometry = glue([{ part, matrix: matrixOf({ scale: [-1, 1, 1] }) }], new Map());
  const [a, b, c] = geometry.index.array;
  const triangle = new Triangle().setFromAttributeAndIndices(geometry.getAttribute('position'), a, b, c);
  expect(triangle.getNormal(new Vector3()).z).toBeCloseTo(1);
  expect(geometry.getAttribute('normal').getZ(a)).toBeCloseTo(1);
});

test('a missing part is named', () => {
  expect(() => glue([{ part: 'head.teapot', matrix: matrixOf({}) }], new Map())).toThrow('head.teapot');
});
