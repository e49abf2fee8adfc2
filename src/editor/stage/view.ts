import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { StageView } from '../../stage/index.ts';

/** The editor's stage, while it is on the page. */
export const stageView = signal<StageView | undefined>(undefined);

export const fullScreen = signal(false);

/** The stage gives some of its room to the scripts. */
export const smallStage = signal(false);

/** A replay's frame and controls, while it has the stage. */
export const overStage = signal<VNode | undefined>(undefined);
