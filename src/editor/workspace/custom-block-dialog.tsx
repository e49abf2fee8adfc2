import { Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { unusedName, type Signature } from '../../project/index.ts';
import { Button, FormDialog, Tick } from '../../ui/index.ts';
import { isArgument, partsOf, signatureOf, type Part } from '../edits/custom-blocks.ts';
import { newId } from '../edits/ids.ts';
import { text } from './messages.ts';
import './custom-block-dialog.css';

const NOUNS = { label: 'label', '%s': 'text', '%n': 'text', '%b': 'boolean' } as const;

interface CustomBlockDialogProps {
  /** Absent for a new block. */
  initial?: Signature;
  /** The wordings of the sprite's other blocks. */
  taken: readonly string[];
  close: (signature?: Signature) => void;
}

function problemWith({ code, argumentNames = [] }: Signature, taken: readonly string[]): string | undefined {
  if (!code) return '';
  if (argumentNames.includes('')) return text('unnamed-input');
  if (new Set(argumentNames).size < argumentNames.length) return text('same-inputs');
  return taken.includes(code) ? text('block-taken') : undefined;
}

export function CustomBlockDialog({ initial, taken, close }: CustomBlockDialogProps): VNode {
  const [parts, setParts] = useState<readonly Part[]>(initial ? partsOf(initial) : [{ kind: 'label', text: '' }]);
  const [warp, setWarp] = useState(initial?.warp ?? false);
  const block = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const last = [...(block.current?.querySelectorAll('input') ?? [])].at(-1);
    last?.focus();
    last?.select();
  }, [parts.length]);

  const trimmed = parts.map((part) => ({ ...part, text: part.text.trim() }));
  const signature = signatureOf(
    trimmed.filter((part) => isArgument(part) || part.text),
    warp,
  );
  const add = (kind: Part['kind']): void => {
    const name = unusedName(text(`usual-${NOUNS[kind]}`), new Set(signature.argumentNames));
    setParts([...parts, kind === 'label' ? { kind, text: name } : { kind, id: newId(), text: name }]);
  };
  return (
    <FormDialog
      title={text(initial ? 'edit-block-title' : 'make-block')}
      size="medium"
      problem={problemWith(signature, taken)}
      onAccept={() => close(signature)}
      onClose={close}
    >
      <div class="block-draft">
        <div ref={block}>
          {parts.map((part, index) => {
            const name = text(index === 0 && part.kind === 'label' ? 'block-name' : `part-${NOUNS[part.kind]}`);
            return (
              <span key={index} data-part={NOUNS[part.kind]}>
                <input
                  data-autofocus={index === 0 || undefined}
                  aria-label={name}
                  placeholder={index === 0 ? name : undefined}
                  style={{ width: `${(part.text || (index === 0 ? name : '')).length + 3}ch` }}
                  value={part.text}
                  onInput={(event) => setParts(parts.with(index, { ...part, text: event.currentTarget.value }))}
                />
                {index > 0 && (
                  <button
                    type="button"
                    aria-label={text('remove-part', { name: part.text })}
                    onClick={() => setParts(parts.toSpliced(index, 1))}
                  >
                    <X size={14} aria-hidden />
                  </button>
                )}
              </span>
            );
          })}
        </div>
      </div>
      <div class="block-parts">
        {(['%s', '%b', 'label'] as const).map((kind) => (
          <Button key={kind} icon={Plus} onClick={() => add(kind)}>
            {text(`add-${NOUNS[kind]}`)}
          </Button>
        ))}
      </div>
      <Tick label={text('warp')} checked={warp} onChange={setWarp} />
    </FormDialog>
  );
}
