import type { Builder, Named } from '../builder';

/** What the panels of the workbench share. */
export interface Bench {
  builder: Builder;
  list: Named;
  /** The definition in the preview. */
  shown: Named | undefined;
  /** The definition that a change was about, if given, goes into the preview. */
  onChange: (list: Named, about?: Named) => void;
  onShow: (definition: Named) => void;
}

export const ROSTER_ID = 'roster';
