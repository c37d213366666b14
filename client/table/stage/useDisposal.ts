import { useEffect } from 'react';

/** Frees a geometry, material or texture when it is replaced or its component leaves. Pass a memoised value. */
export function useDisposal<Resource extends { dispose(): void } | undefined>(resource: Resource): Resource {
  useEffect(() => () => resource?.dispose(), [resource]);
  return resource;
}
