import { signal } from '@preact/signals';
import type { StageView } from '../../stage/index.ts';

/** The editor's stage, while it is on the page. */
export const stageView = signal<StageView | undefined>(undefined);
