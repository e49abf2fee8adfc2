import type { VNode } from 'preact';
import { readProject } from '../../project/index.ts';
import { Dialog, Loading, showDialog, useLoaded } from '../../ui/index.ts';
import { open } from '../files/open.tsx';
import { identity, saveNow } from './autosave.ts';
import type { RestorePoint } from './database.ts';
import { text } from './messages.ts';
import { listPoints } from './restore-points.ts';
import { Thumbnail } from './thumbnail.tsx';
import './points-dialog.css';

function PointsDialog({ close }: { close: (point?: RestorePoint) => void }): VNode {
  const { value: points, error } = useLoaded(() => saveNow().then(() => listPoints(identity.peek()!.id)), []);
  return (
    <Dialog title={text('points')} size="medium" onClose={close}>
      <div class="dialog-body">
        {points ? (
          <p class="soft">{text(points.length > 0 ? 'points-why' : 'no-points')}</p>
        ) : (
          <Loading error={error} />
        )}
        <div class="restore-points">
          {points?.map((point) => (
            <button key={point.savedAt} type="button" onClick={() => close(point)}>
              <span class="home-picture">{point.thumbnail && <Thumbnail picture={point.thumbnail} />}</span>
              {text('point-time', { when: point.savedAt })}
            </button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

/** Opens an earlier version as a project of its own. */
export async function choosePoint(): Promise<void> {
  const point = await showDialog<RestorePoint>((close) => <PointsDialog close={close} />);
  if (!point) return;
  const name = text('point-name', { name: point.name, when: point.savedAt });
  await open(() => ({ ...readProject(point.file), identity: name }));
}
