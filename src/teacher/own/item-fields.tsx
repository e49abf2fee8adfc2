import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  outcomeOf,
  verdictInWords,
  withKind,
  withoutItem,
  withValue,
  type ItemForm,
  type PartForm,
  type Setting,
} from '../../classroom/index.ts';
import type { ItemKind, Verdict } from '../../grader/index.ts';
import { rubricWords } from '../../messages/index.ts';
import { CommitInput, IconButton } from '../../ui/index.ts';
import { NumberInput } from '../number-input.tsx';
import { text } from './messages.ts';
import { labelOf } from './setting-labels.ts';

const KINDS = ['scored', 'required', 'bonus'] as const;

interface Props {
  item: ItemForm;
  index: number;
  verdict: Verdict | undefined;
  edit: (change: (yaml: string) => string) => void;
}

export function ItemFields({ item, index, verdict, edit }: Props): VNode {
  const { id, title, kind, parts, isByHand } = item;
  const field = ({ path, name, value }: Setting): VNode => (
    <label key={path.join()} class="row setting">
      {labelOf(name)}
      <NumberInput
        value={value}
        onCommit={(typed) => Number.isFinite(typed) && edit((yaml) => withValue(yaml, path, typed))}
      />
    </label>
  );
  const whole = parts.find((part) => !part.title);
  const lineOf = (part: PartForm, at: number): VNode => (
    <div key={at} class="row rubric-part">
      <p class="spacer">{rubricWords(part.title)}</p>
      {part.thresholds.map(field)}
      {part.points && field(part.points)}
    </div>
  );
  return (
    <li class="card item-fields" data-item={id}>
      <div class="row">
        <CommitInput
          wraps
          aria-label={text('item-title', { id })}
          value={rubricWords(title)}
          onCommit={(typed) => typed.trim() && edit((yaml) => withValue(yaml, ['items', index, 'title'], typed.trim()))}
        />
        <select
          class="input"
          aria-label={text('kind', { id })}
          value={kind}
          onChange={({ currentTarget: { value } }) => edit((yaml) => withKind(yaml, index, value as ItemKind))}
        >
          {KINDS.map((each) => (
            <option key={each} value={each}>
              {text(each)}
            </option>
          ))}
        </select>
        {whole?.points && field(whole.points)}
        <IconButton
          icon={Trash2}
          label={text('remove-item', { id })}
          onClick={() => edit((yaml) => withoutItem(yaml, id))}
        />
      </div>
      {whole ? whole.thresholds.length > 0 && <div class="row">{whole.thresholds.map(field)}</div> : parts.map(lineOf)}
      {isByHand && <p class="soft">{text('by-hand')}</p>}
      {verdict && !isByHand && (
        <p data-outcome={outcomeOf(verdict)}>
          {text('verdict', { verdict: verdictInWords(verdict), message: verdict.message })}
        </p>
      )}
    </li>
  );
}
