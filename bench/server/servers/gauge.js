// What every server under test tells the benchmark, over IPC.
import { subscribe } from 'node:diagnostics_channel';

const sockets = [];
subscribe('net.server.socket', ({ socket }) => sockets.push(socket));

function usage() {
  const { user, system } = process.cpuUsage();
  const bytes = sockets.reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, 0);
  return { cpu: user + system, bytes, peakMb: process.resourceUsage().maxRSS / 1024 };
}

/** `open` makes a match and returns its id. The server ends when the benchmark lets go of it. */
export function offer(port, open) {
  process.on('message', async ({ call, match }) => process.send({ call, value: match ? await open(match) : usage() }));
  process.on('disconnect', () => process.exit());
  process.send({ url: `http://127.0.0.1:${port}` });
}
