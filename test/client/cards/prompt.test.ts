import { expect, test } from 'vitest';
import { buttons, drop, glows, NOTHING, type Outcome, press, type Prompt } from '../../../client/cards/prompt';

function table(extra: (done: string[]) => Partial<Prompt> = () => ({})) {
  const done: string[] = [];
  const move = (label: string, source?: string, target?: string) => ({
    label,
    source,
    target,
    run: () => done.push(label),
  });
  const prompt: Prompt = {
    id: 1,
    text: 'Play a card.',
    moves: [
      move('Pass'),
      move('Call left', 'knight', 'left'),
      move('Call right', 'knight', 'right'),
      move('Burn', 'spell', 'ogre'),
      move('Freeze', 'spell', 'ogre'),
      move('Drink', 'potion'),
    ],
    attempt: (source, target) => done.push(`Why not ${source} to ${target}?`),
    ...extra(done),
  };
  let selection = NOTHING;
  const follow = (outcome: Outcome | null) => {
    selection = outcome?.selection ?? selection;
    outcome?.run?.();
  };
  return {
    done,
    press: (...keys: string[]) => keys.forEach((key) => follow(press(prompt, selection, key))),
    drop: (source: string, under: string[], fromHand = true) => follow(drop(prompt, source, under, fromHand)),
    glows: () => Object.fromEntries(glows(prompt, selection)),
    buttons: () => buttons(prompt, selection).map(({ label }) => label),
  };
}

test('sources glow first, then the targets of the selected one', () => {
  const play = table();
  expect(play.glows()).toEqual({ knight: 'playable', spell: 'playable', potion: 'playable' });
  expect(play.buttons()).toEqual(['Pass']);
  play.press('knight');
  expect(play.glows()).toEqual({ knight: 'selected', left: 'target', right: 'target' });
  play.press('right');
  expect(play.done).toEqual(['Call right']);
});

test('one press never plays a card, and a second puts it back', () => {
  const play = table();
  play.press('potion');
  expect(play.buttons()).toEqual(['Drink']);
  play.press('potion');
  expect(play.buttons()).toEqual(['Pass']);
  expect(play.done).toEqual([]);
});

test('moves that share a source and a target are put to the player', () => {
  const play = table();
  play.drop('spell', ['ogre']);
  expect(play.buttons()).toEqual(['Burn', 'Freeze']);
  expect(play.done).toEqual([]);
});

test('a drop finds the zone under another card', () => {
  const play = table();
  play.drop('knight', ['squire', 'left']);
  expect(play.done).toEqual(['Call left']);
});

test('a card with no target is played by dropping it from the hand, but not by nudging it on the table', () => {
  const play = table();
  play.drop('potion', []);
  play.drop('potion', ['left'], false);
  expect(play.done).toEqual(['Drink', 'Why not potion to left?']);
});

test('a wrong target asks the rules why', () => {
  const play = table();
  play.press('knight', 'ogre');
  expect(play.done).toEqual(['Why not knight to ogre?']);
});

test.each([
  { max: 1, presses: ['b'], done: ['b'], lit: { a: 'playable', b: 'playable', c: 'playable' } },
  { max: 2, presses: ['a', 'b', 'c'], done: [], lit: { a: 'playable', b: 'picked', c: 'picked' } },
  { max: 2, presses: ['a', 'b', 'a'], done: [], lit: { a: 'playable', b: 'picked', c: 'playable' } },
])('picking up to $max with presses $presses', ({ max, presses, done, lit }) => {
  const play = table((picked) => ({
    moves: [],
    picking: { keys: ['a', 'b', 'c'], min: 1, max, label: () => 'Confirm', run: (keys) => picked.push(...keys) },
  }));
  play.press(...presses);
  expect(play.done).toEqual(done);
  expect(play.glows()).toEqual(lit);
});
