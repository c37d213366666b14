// The real server and its SQLite file. Each match gets the secret of a recorded one, so that its answers fit.
import { startServer } from '../../../server/start';
import { offer } from './gauge.js';

const UNLIMITED = 1e9;
let secret;

const server = await startServer({
  port: 0,
  data: process.argv[2],
  secrets: { next: () => secret, admit: () => [] },
  limits: {
    messagesPerSecond: UNLIMITED,
    requestsPerSecond: UNLIMITED,
    connectionsPerAddress: UNLIMITED,
  },
});

offer(server.port, (match) => {
  secret = match.secret;
  return server.createTable(match.token, match.table, { state: match.start });
});
