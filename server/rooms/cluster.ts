// Colyseus's presence and driver on Redis, which let several processes serve one site.
import { RedisDriver, RedisPresence } from 'colyseus';
import type { EventEmitter } from 'node:events';
import { CannotStart, messageOf } from '../settings';
import { within } from '../within';

interface RedisClient extends EventEmitter {
  disconnect(): void;
}

export interface Cluster {
  presence: RedisPresence;
  driver: RedisDriver;
  /** Drops the connections without waiting for Redis, which may be down. */
  abandon(): void;
}

export async function joinCluster(url: string, seconds: number, report: (error: unknown) => void): Promise<Cluster> {
  const [presence, driver] = [new RedisPresence(url), new RedisDriver(url)];
  // Neither offers a way to hear of its connections' errors, or to close them while Redis is down.
  const { pub, sub } = presence as unknown as { pub: RedisClient; sub: RedisClient };
  const clients = [pub, sub, (driver as unknown as { _client: RedisClient })._client];
  const abandon = (): void => clients.forEach((client) => client.disconnect());
  const refused = new Promise<never>((_, reject) => clients.forEach((client) => client.on('error', reject)));
  try {
    await within(
      seconds,
      Promise.race([presence.exists('musterhall'), refused]),
      () => new Error('It does not answer.'),
    );
  } catch (error) {
    abandon();
    throw new CannotStart(`Cannot use Redis at REDIS_URL: ${messageOf(error)}`);
  }
  pub.on('error', report);
  return { presence, driver, abandon };
}
