import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { StageOptions, StageView } from '../../stage/index.ts';
import { explain, Loading, tell } from '../../ui/index.ts';
import { text } from './messages.ts';
import './stage.css';

interface StageBoxProps {
  /** Is handed in, since PixiJS is large and not every page waits for it. */
  create: (options: StageOptions) => Promise<StageView>;
  /** Is given the stage when it is ready, and nothing when it is gone. */
  onView: (view: StageView | undefined) => void;
  onFrame?: () => void;
  /** What lies over the stage. */
  children?: ComponentChildren;
}

const onFault = (error: unknown): void => void tell(text('fault'), [explain(error)]);

/** Holds a stage for as long as it is on the page. */
export function StageBox({ create, onView, onFrame, children }: StageBoxProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    let wanted = true;
    const creating = create({ onFrame, onFault });
    creating.then((view) => {
      if (!wanted) return;
      box.current?.append(view.element);
      onView(view);
    }, setError);
    return () => {
      wanted = false;
      onView(undefined);
      creating.then((view) => view.destroy(), setError);
    };
  }, []);
  if (error !== undefined) return <Loading error={error} />;
  return (
    <div class="stage-box">
      <div ref={box} />
      {children}
    </div>
  );
}
