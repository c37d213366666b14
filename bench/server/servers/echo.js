// A bare Colyseus room, which sends each message to both its clients: the cost of the transport alone.
import { matchMaker, Room, Server } from 'colyseus';
import { WebSocketTransport } from '../../../server/rooms/colyseus';
import { offer } from './gauge.js';

class Echo extends Room {
  onCreate() {
    this.onMessage('march', (_client, message) => this.broadcast('march', message));
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('echo', Echo);
await server.listen(0, '127.0.0.1');
offer(transport.server.address().port, async () => (await matchMaker.createRoom('echo', {})).roomId);
