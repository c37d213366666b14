import { expect, test } from 'vitest';
import {
  questionsOf,
  readDraft,
  sourceOf,
  withReply,
  withSource,
  type Draft,
} from '../../../client/screens/lists/draft';
import { anyGame, type Game } from '../../../shared/engine/game';
import { Unreadable } from '../../../shared/engine/list-rules';
import { MOST_FILE_BYTES } from '../../../shared/lists/decode';
import { toyGame } from '../../support/toy-game';

const EMPTY: Draft = { source: null, pools: [], replies: [] };
const QUESTION = { key: 'runner', line: 1, prompt: 'Which runner?', choices: [] };

/** Its reader takes "pool" for a pool, cannot read "noise", and asks one question about anything else. */
const game: Game = {
  ...anyGame(toyGame),
  lists: {
    ...toyGame.lists,
    read(source, pools, { runner }) {
      if (source.text === 'noise') throw new Unreadable('That is not a runner.');
      const reading = toyGame.lists.read(source, pools, {});
      if (source.text === 'pool') return { ...reading, kind: 'pool' };
      return runner ? { ...reading, list: { name: runner } } : { ...reading, list: null, questions: [QUESTION] };
    },
  },
};

test('files sort themselves into the list and its pools, and a pool loaded again replaces itself', () => {
  const [pool, list] = [
    { name: 'a.csv', text: 'pool' },
    { name: 'b.txt', text: 'Har' },
  ];
  const draft = [pool, list, pool].reduce((draft, source) => withSource(game, draft, source), EMPTY);
  expect(draft).toEqual({ source: list, pools: [pool], replies: [] });
});

test('an answered question stays, so that its reply can be changed or taken back', () => {
  const asked = { ...EMPTY, source: { name: 'b.txt', text: 'Har' } };
  const answered = withReply(withReply(asked, QUESTION, 'Hart'), QUESTION, 'Hare');
  const { reading } = readDraft(game, answered);
  expect(reading?.list).toEqual({ name: 'Hare' });
  expect(questionsOf(answered, reading!)).toEqual([QUESTION]);
  expect(withReply(answered, QUESTION, '')).toEqual(asked);
});

test('what cannot be read gives its reason', async () => {
  expect(readDraft(game, { ...EMPTY, source: { name: 'c', text: 'noise' } })).toEqual({
    error: 'That is not a runner.',
  });
  await expect(sourceOf(new File([new Uint8Array(MOST_FILE_BYTES + 1)], 'huge.csv'))).rejects.toThrow(
    'huge.csv is over',
  );
});
