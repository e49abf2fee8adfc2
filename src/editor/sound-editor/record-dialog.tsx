import { Mic, Square } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { soundOf } from '../../media/index.ts';
import type { Sound } from '../../project/index.ts';
import { Dialog, explain, showDialog } from '../../ui/index.ts';
import { text } from './messages.ts';
import { Recorder } from './recorder.ts';

/** A recording that was forgotten stops by itself. */
const LONGEST_SECONDS = 120;
const METER_MS = 50;

function Take({ recorder, onDone }: { recorder: Recorder; onDone: (sound: Sound) => void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const [startedAt, setStartedAt] = useState<number>();
  const [{ level, now }, setReading] = useState({ level: 0, now: 0 });
  const [heardNothing, setHeardNothing] = useState(false);
  const seconds = startedAt === undefined ? undefined : Math.max(0, now - startedAt) / 1000;

  useEffect(() => {
    button.current?.focus();
    const timer = setInterval(() => setReading({ level: recorder.level, now: performance.now() }), METER_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (seconds !== undefined && seconds >= LONGEST_SECONDS) recorder.stop();
  });

  const record = async (): Promise<void> => {
    setStartedAt(performance.now());
    const samples = await recorder.record();
    if (samples) return onDone(soundOf(text('recording'), samples));
    setStartedAt(undefined);
    setHeardNothing(true);
  };
  const isRecording = seconds !== undefined;
  const Icon = isRecording ? Square : Mic;
  return (
    <>
      <button
        ref={button}
        type="button"
        class="record-button"
        aria-label={text(isRecording ? 'stop-recording' : 'record')}
        data-recording={isRecording}
        onClick={() => (isRecording ? recorder.stop() : record())}
      >
        <Icon size={40} aria-hidden />
      </button>
      <div class="record-level" role="meter" aria-label={text('level')} aria-valuenow={Math.round(level * 100)}>
        <div style={{ width: `${Math.sqrt(level) * 100}%` }} />
      </div>
      {isRecording ? (
        <p role="timer">{text('seconds', { seconds })}</p>
      ) : (
        <p role="status">{text(heardNothing ? 'heard-nothing' : 'record-hint')}</p>
      )}
    </>
  );
}

function RecordDialog({ close }: { close: (sound?: Sound) => void }): VNode {
  const [{ recorder, error }, setOpened] = useState<{ recorder?: Recorder; error?: unknown }>({});
  useEffect(() => {
    const opening = Recorder.open().then(
      (opened) => ({ recorder: opened }),
      (cause: unknown) => ({ recorder: undefined, error: cause }),
    );
    void opening.then(setOpened);
    return () => void opening.then((opened) => opened.recorder?.close());
  }, []);
  return (
    <Dialog title={text('record-title')} onClose={close}>
      <div class="dialog-body recording">
        {recorder ? (
          <Take recorder={recorder} onDone={close} />
        ) : (
          <p role="alert">{error ? explain(error) : text('asking')}</p>
        )}
      </div>
    </Dialog>
  );
}

/** Records from the microphone, and gives the take. */
export function recordSound(): Promise<Sound | undefined> {
  return showDialog<Sound>((close) => <RecordDialog close={close} />);
}
