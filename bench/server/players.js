// The clients of each server. Each function seats two players at a new match, and returns what makes its next move.
import { randomBytes } from 'node:crypto';
import { Client } from 'colyseus.js';
import { io } from 'socket.io-client';
import { CHANNEL } from '../../shared/match/protocol';

const newToken = () => randomBytes(16).toString('hex');

async function sitDown(url, id, token) {
  const room = await new Client(url).joinById(id, { token });
  const watchers = {};
  const player = {
    decision: null,
    asked: () => player.decision ?? new Promise((resolve) => (watchers.asked = resolve)),
    request(action) {
      room.send(CHANNEL, JSON.stringify({ ...action, id: 1 }));
      return new Promise((resolve, reject) => Object.assign(watchers, { resolve, reject }));
    },
    async answer(answer) {
      const { id: decision } = await player.asked();
      await player.request({ kind: 'answer', decision, answer });
    },
  };
  room.onMessage(CHANNEL, (text) => {
    const message = JSON.parse(text);
    if (message.kind === 'reply') return message.ok ? watchers.resolve() : watchers.reject(new Error(message.reason));
    if (message.kind === 'update') player.decision = message.decision;
    if (message.kind === 'welcome') player.decision = message.sight?.decision;
    if (player.decision) watchers.asked?.(player.decision);
  });
  return player;
}

function matchOf({ secret, start, lists }, token, second) {
  const seats = lists.map((list, seat) => ({ holder: seat === 0 ? 'me' : second, list }));
  return { secret, start, token, table: { game: 'first-blood', name: 'One', seats } };
}

/** Replays a recorded battle. */
export async function musterhall(server, battle) {
  const tokens = [newToken(), newToken()];
  const id = await server.open(matchOf(battle, tokens[0], 'open'));
  const players = await Promise.all(tokens.map((token) => sitDown(server.url, id, token)));
  await players[1].request({ kind: 'sit', name: 'Two' });
  for (const player of players) await player.request({ kind: 'ready', entropy: newToken() });
  return (move) => players[battle.answers[move].seat].answer(battle.answers[move].answer);
}

const clashes = ({ answer }) => answer.orders?.some(({ actions }) => actions.some(({ kind }) => kind === 'clash'));

/**
 * One person in both seats plays up to the battle's first Clash, and then makes it and takes it back for ever:
 * the match grows longer while its position stays the same.
 */
export async function dithering(server, battle) {
  const token = newToken();
  const player = await sitDown(server.url, await server.open(matchOf(battle, token, 'me')), token);
  await player.request({ kind: 'ready', entropy: newToken() });
  const clash = battle.answers.findIndex(clashes);
  return (move) =>
    move > clash && (move - clash) % 2
      ? player.request({ kind: 'undo' })
      : player.answer(battle.answers[Math.min(move, clash)].answer);
}

export async function boardgame(server) {
  const id = await server.open({});
  const sockets = [];
  for (const seat of ['0', '1']) {
    const socket = io(`${server.url}/march`, { transports: ['websocket'], forceNew: true, reconnection: false });
    await new Promise((resolve) => socket.once('sync', resolve).emit('sync', id, seat, undefined, 2));
    sockets.push(socket);
  }
  return (move) => {
    const [socket, playerID] = [sockets[move % 2], String(move % 2)];
    const action = { type: 'MAKE_MOVE', payload: { type: 'march', args: [move % 43, move * 7, move * 11], playerID } };
    socket.emit('update', action, move, id, playerID);
    return new Promise((resolve) =>
      socket.off('update').on('update', (_id, state) => state._stateID > move && resolve()),
    );
  };
}

export async function echo(server) {
  const id = await server.open({});
  const rooms = await Promise.all([0, 1].map(() => new Client(server.url).joinById(id)));
  let heard;
  rooms.forEach((room, seat) => room.onMessage('march', ({ move }) => move % 2 === seat && heard()));
  return (move) => {
    rooms[move % 2].send('march', { move, x: move * 7, y: move * 11 });
    return new Promise((resolve) => (heard = resolve));
  };
}
