import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { run } from '../../server/cli/program';
import { printable } from '../../server/cli/terminal';
import { anyGame } from '../../shared/engine/game';
import { toyGame } from '../support/toy-game';
import { scratchFolder } from './toy-server';

const toy = anyGame({
  ...toyGame,
  lists: {
    ...toyGame.lists,
    read(source, pools, replies) {
      const reading = toyGame.lists.read(source, pools, replies);
      const known = source.text !== 'Unicorn' || pools.some(({ text }) => text === 'Unicorn');
      return known
        ? reading
        : { ...reading, legal: false, list: null, problems: [{ line: 1, message: 'No such runner.' }] };
    },
  },
});

async function musterhall(...words: string[]) {
  const [out, err]: [string[], string[]] = [[], []];
  const exit = await run(words, { games: [toy], say: (line) => out.push(line), warn: (line) => err.push(line) });
  return { exit, out: out.join('\n'), err: err.join('\n') };
}

function fileOf(text: string) {
  const path = join(scratchFolder(), 'file.txt');
  writeFileSync(path, text);
  return path;
}

test('--version and --help succeed', async () => {
  expect(await musterhall('--version')).toEqual({ exit: 0, out: version, err: '' });
  expect(await musterhall('--help')).toMatchObject({
    exit: 0,
    out: expect.stringMatching(/serve.*sim.*odds.*check.*verify/s),
  });
});

test('sim gives the same games for the same seed, and a record that verifies until a roll is altered', async () => {
  const record = fileOf('');
  const sim = async () =>
    JSON.parse(
      (
        await musterhall(
          'sim',
          'toy',
          '--games',
          '6',
          '--seed',
          '3',
          '--bots',
          'normal,random,random',
          '--record',
          record,
          '--json',
        )
      ).out,
    );
  const tally = await sim();
  expect(Object.keys(tally)).toEqual(['games', 'wins', 'draws', 'decisions', 'seconds']);
  expect([tally.games, tally.wins.length, tally.wins[0] + tally.wins[1] + tally.wins[2]]).toEqual([6, 3, 6]);
  expect(await sim()).toEqual({ ...tally, seconds: expect.any(Number) });

  const verified = await musterhall('verify', record, '--json');
  expect([verified.exit, JSON.parse(verified.out)]).toMatchObject([0, { ok: true, rolls: expect.any(Number) }]);
  writeFileSync(
    record,
    readFileSync(record, 'utf8').replace(/"faces":\[(\d)/, (_, face) => `"faces":[${(face % 6) + 1}`),
  );
  expect(await musterhall('verify', record)).toMatchObject({
    exit: 1,
    out: expect.stringMatching(/is not what was drawn/),
  });
});

test('check and sim exit with 1 for a list that has problems, which --cards can settle', async () => {
  const list = fileOf('Unicorn');
  const checked = await musterhall('check', 'toy', list, '--json');
  expect([checked.exit, JSON.parse(checked.out)]).toMatchObject([
    1,
    { legal: false, total: 1, entries: [], problems: [{ line: 1 }] },
  ]);
  expect(await musterhall('check', 'toy', list, '--cards', list)).toMatchObject({
    exit: 0,
    out: expect.stringMatching(/A legal runner/),
  });
  expect(await musterhall('sim', 'toy', '--lists', `${list},Fox`)).toMatchObject({
    exit: 1,
    err: expect.stringContaining(`${list}:1: No such runner.`),
  });
  expect(await musterhall('sim', 'toy', '--lists', `${list},Fox`, '--cards', list)).toMatchObject({
    exit: 0,
    out: expect.stringMatching(/Unicorn \(normal\).*Fox/s),
  });
});

test('odds gives the exact chances of one die against none, and a sample beside them', async () => {
  const attack = ['odds', '--attacker', 'A1 C3', '--defender', 'D0 W1', '--sample', '20'];
  const { wounds, sampled } = JSON.parse((await musterhall(...attack, '--json')).out);
  expect([wounds[0] + wounds[1], sampled.wounds[0] + sampled.wounds[1]]).toEqual([
    expect.closeTo(1),
    expect.closeTo(1),
  ]);
  expect((await musterhall(...attack)).out).toMatch(/^Wounds +Exact +Sampled\n0 .*%\n1 .*%\nSlain /);
});

test.each([
  ['odds --attacker A1', /--defender/],
  ['dance', /unknown command 'dance'/],
  ['sim chess', /no game "chess". Choose toy/],
  ['sim toy --games 0', /whole number from 1/],
  ['sim toy --bots normal,clever', /no "clever" bot/],
  ['sim toy --bots normal', /seats 2 to 4 players/],
  ['sim toy --bots normal,normal --lists Fox', /one list for each bot/],
  ['sim toy --option goal=7', /may be 20, 5 or 100000/],
  ['sim toy --record no-such-folder/record.json', /Cannot write/],
  ['check toy no-such-file', /Cannot read no-such-file: there is no such file/],
  ['check toy test', /it is a folder/],
  ['check toy', /missing required argument/],
  ['verify package.json', /not a Musterhall record/],
  ['--port many', /whole number from 0 to 65535/],
  ['serve --limit speed=1', /no limit "speed"/],
  ['serve --limit nesting=none', /must be a number/],
])('"%s" is a mistake, and is told so', async (line, reason) => {
  expect(await musterhall(...line.split(' '))).toEqual({ exit: 2, out: '', err: expect.stringMatching(reason) });
});

test('a busy port gets a clear message', async () => {
  const other = createServer();
  await new Promise<void>((resolve) => other.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void other.close());
  const { port } = other.address() as AddressInfo;
  const { exit, err } = await musterhall(
    'serve',
    '--host',
    '127.0.0.1',
    '--port',
    String(port),
    '--data',
    scratchFolder(),
  );
  expect([exit, err]).toEqual([2, expect.stringContaining(`Port ${port} is in use`)]);
});

test('text from a file cannot steer the terminal', () => {
  expect(printable('a\u001b[2J\tb\n')).toBe('a\ufffd[2J\tb\n');
});
