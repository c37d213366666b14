// Fetches the baked parts. What has been decoded is kept for the next match.
import { useEffect, useState } from 'react';
import { sprueFile, type Detail, type Part, type Parts, type SprueName } from '../../art/kit/part';
import { decodeSprue } from '../../art/kit/sprue-file';

const RETRY_MS = 3000;

const requests = new Map<string, Promise<Parts>>();

async function download(file: string): Promise<Parts> {
  const response = await fetch(`/figures/${file}`);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${file}.`);
  return decodeSprue(new Uint8Array(await response.arrayBuffer()));
}

function request(file: string): Promise<Parts> {
  const parts = requests.get(file) ?? download(file);
  requests.set(file, parts);
  parts.catch(() => requests.delete(file));
  return parts;
}

async function loadParts(sprues: readonly SprueName[], detail: Detail): Promise<Parts> {
  const loaded = await Promise.all(sprues.map((sprue) => request(sprueFile(sprue, detail))));
  return new Map<string, Part>(loaded.flatMap((parts) => [...parts]));
}

/** The parts of these sprues (a constant list), once they arrive. A server that is away is asked again. */
export function useParts(sprues: readonly SprueName[], detail: Detail, wanted = true): Parts | undefined {
  const [loaded, setLoaded] = useState<{ detail: Detail; parts: Parts }>();
  useEffect(() => {
    if (!wanted) return undefined;
    let current = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const load = (): void => {
      loadParts(sprues, detail).then(
        (parts) => current && setLoaded({ detail, parts }),
        () => current && (retry = setTimeout(load, RETRY_MS)),
      );
    };
    load();
    return () => {
      current = false;
      clearTimeout(retry);
    };
  }, [sprues, detail, wanted]);
  return loaded?.detail === detail ? loaded.parts : undefined;
}
