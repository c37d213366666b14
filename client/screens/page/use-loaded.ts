import { useEffect, useState } from 'react';
import { messageOf } from '../../ui/toasts';

/** Neither field is set while it loads. */
export interface Loaded<Value> {
  value?: Value;
  error?: string;
}

/** Loads a value for a key, and again every `refreshMs` if that is given. `load` must keep its identity. */
export function useLoaded<Key, Value>(load: (key: Key) => Promise<Value>, key: Key, refreshMs?: number): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value> & { key: Key }>();
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    async function refresh(): Promise<void> {
      const outcome = await load(key).then(
        (value) => ({ value }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
      if (!wanted) return;
      setLoaded({ key, ...outcome });
      if (refreshMs !== undefined) timer = window.setTimeout(() => void refresh(), refreshMs);
    }
    void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [load, key, refreshMs]);
  return loaded && loaded.key === key ? loaded : {};
}
