import * as Blockly from 'blockly/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { explain, FormDialog, Labelled, showDialog, toast } from '../../ui/index.ts';
import { deliver, parcelOf, type Parcel } from '../edits/carrying.ts';
import { newId } from '../edits/ids.ts';
import { freePlace, type Point } from '../edits/places.ts';
import { parcelOfText, textOfParcel } from '../edits/script-text.ts';
import { reveal } from '../state/reveal.ts';
import { edit, project, settle, target } from '../state/store.ts';
import { isInPrototype } from './dragging.ts';
import { readScript } from './from-blockly.ts';
import { message, text } from './messages.ts';

/** What this page last copied. The parcel also knows what text cannot say, such as whose a variable was. */
let copied: { written: string; parcel: Parcel } | undefined;

/** A block and those under it, as text. */
function copy(block: Blockly.BlockSvg): string {
  const parcel = parcelOf(target.peek(), readScript(block));
  copied = { written: textOfParcel(project.peek(), target.peek(), parcel), parcel };
  return copied.written;
}

/** Gives what is wrong with the text, if it cannot be pasted. */
function paste(written: string, at: Point): string | undefined {
  settle();
  const { id: targetId } = target.peek();
  const id = newId();
  try {
    const tidy = written.replaceAll('\r\n', '\n').trim();
    const parcel = tidy === copied?.written ? copied.parcel : parcelOfText(project.peek(), target.peek(), tidy);
    edit(message('pasted'), (before) => deliver(before, targetId, parcel, at, id));
  } catch (error) {
    return explain(error);
  }
  reveal(targetId, id);
  return undefined;
}

interface TextDialogProps {
  initial: string;
  initialProblem?: string;
  at: Point;
  close: () => void;
}

function PasteDialog({ initial, initialProblem, at, close }: TextDialogProps): VNode {
  const [written, setWritten] = useState(initial);
  const [problem, setProblem] = useState(initialProblem);
  const accept = (): void => {
    const found = paste(written, at);
    if (found) setProblem(found);
    else close();
  };
  const type = (typed: string): void => {
    setWritten(typed);
    setProblem(undefined);
  };
  return (
    <FormDialog
      title={text('paste-title')}
      size="medium"
      accept={text('paste')}
      problem={written.trim() ? problem : ''}
      onAccept={accept}
      onClose={close}
    >
      <Labelled label={text('paste-label')}>
        <textarea
          class="input"
          rows={12}
          data-autofocus
          spellcheck={false}
          value={written}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </Labelled>
    </FormDialog>
  );
}

export function askForText(at: Point, initial = copied?.written ?? '', problem?: string): Promise<void> {
  return showDialog((close) => <PasteDialog initial={initial} initialProblem={problem} at={at} close={close} />);
}

export async function copyAsText(block: Blockly.BlockSvg): Promise<void> {
  const written = copy(block);
  try {
    await navigator.clipboard.writeText(written);
    toast(text('copied'));
  } catch {
    // A page without HTTPS has no clipboard.
    await showDialog((close) => (
      <FormDialog title={text('copy-yourself')} size="medium" onAccept={close} onClose={close}>
        <textarea class="input" rows={12} readOnly data-autofocus aria-label={text('copy-yourself')} value={written} />
      </FormDialog>
    ));
  }
}

function focusedBlock(): Blockly.BlockSvg | undefined {
  const node = Blockly.getFocusManager().getFocusedNode();
  if (!(node instanceof Blockly.BlockSvg)) return undefined;
  return isInPrototype(node) ? node.getRootBlock() : node.isShadow() ? (node.getParent() ?? undefined) : node;
}

/** Copy, cut and paste go through the system's clipboard, as text, so they reach other sprites, tabs and programs. */
export function listenToClipboard(workspace: Blockly.WorkspaceSvg, life: AbortSignal): void {
  const area = workspace.getInjectionDiv();
  const options = { signal: life };
  let pointer: Blockly.utils.Coordinate | undefined;
  area.addEventListener(
    'pointermove',
    ({ clientX, clientY, target: over }) => {
      const isOverScripts = over instanceof Element && over.closest('.blocklySvg');
      pointer = isOverScripts ? new Blockly.utils.Coordinate(clientX, clientY) : undefined;
    },
    options,
  );
  area.addEventListener('pointerleave', () => (pointer = undefined), options);

  const isForBlocks = (): boolean =>
    !area.closest('[inert]') && !workspace.isDragging() && !document.activeElement?.closest('input, textarea, dialog');

  const give = (event: ClipboardEvent): void => {
    const block = isForBlocks() && focusedBlock();
    if (!block) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', copy(block));
    if (event.type === 'cut' && !block.isInFlyout) block.dispose(false);
  };
  const take = (event: ClipboardEvent): void => {
    const written = event.clipboardData?.getData('text/plain');
    if (!written?.trim() || !isForBlocks()) return;
    event.preventDefault();
    const at = pointer ? Blockly.utils.svgMath.screenToWsCoordinates(workspace, pointer) : freePlace(target.peek());
    const problem = paste(written, at);
    if (problem) void askForText(at, written, problem);
  };
  document.addEventListener('copy', give, options);
  document.addEventListener('cut', give, options);
  document.addEventListener('paste', take, options);
}
