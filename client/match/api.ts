// The server's HTTP routes.
import { ROUTES, type NewTable, type PlayOn, type ServerInfo, type TableSummary } from '../../shared/match/protocol';
import { myName, myToken } from './identity';

async function call(route: string, body?: object): Promise<Response> {
  const headers = { Authorization: `Bearer ${myToken()}`, ...(body && { 'Content-Type': 'application/json' }) };
  const response = await fetch(route, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) }).catch(
    () => {
      throw new Error('The server cannot be reached. Check that it is running, and that you are online.');
    },
  );
  if (response.ok) return response;
  const failure = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Error(failure.error ?? `The server answered with status ${response.status}.`);
}

async function json<Value>(route: string, body?: object): Promise<Value> {
  return (await (await call(route, body)).json()) as Value;
}

export function fetchServerInfo(): Promise<ServerInfo> {
  return json(ROUTES.server);
}

export function fetchTables(whose: 'mine' | 'public'): Promise<TableSummary[]> {
  return json(whose === 'mine' ? ROUTES.mine : ROUTES.tables);
}

export async function fetchRecordText(table: string): Promise<string> {
  return (await call(ROUTES.record(encodeURIComponent(table)))).text();
}

/** Resolves to the new table's id. */
export async function createTable(table: Omit<NewTable, 'name'>): Promise<string> {
  return (await json<{ id: string }>(ROUTES.tables, { ...table, name: myName() })).id;
}

export async function playOn(request: PlayOn): Promise<string> {
  return (await json<{ id: string }>(ROUTES.playOn, request)).id;
}
