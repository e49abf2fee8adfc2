import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  outcomeOf,
  verdictInWords,
  withKind,
  withoutItem,
  withValue,
  type ItemForm,
  type Setting,
} from '../../classroom/index.ts';
import type { ItemKind, Verdict } from '../../grader/index.ts';
import { rubricWords } from '../../messages/index.ts';
import { CommitInput, IconButton } from '../../ui/index.ts';
import { text } from './messages.ts';

const KINDS = ['scored', 'required', 'bonus'] as const;

interface Props {
  item: ItemForm;
  index: number;
  verdict: Verdict | undefined;
  edit: (change: (yaml: string) => string) => void;
}

export function ItemFields({ item, index, verdict, edit }: Props): VNode {
  const { id, title, kind, points, thresholds, isByHand } = item;
  const field = ({ path, name, value }: Setting): VNode => {
    const commit = (typed: string): void => {
      const number = Number(typed.replace(',', '.'));
      if (typed.trim() && Number.isFinite(number)) edit((yaml) => withValue(yaml, path, number));
    };
    return (
      <label key={path.join()} class="row setting">
        {rubricWords(name) || text('points')}
        <CommitInput value={String(value)} onCommit={commit} />
      </label>
    );
  };
  const hasParts = points.length > 1;
  return (
    <li class="card item-fields" data-item={id}>
      <div class="row">
        <CommitInput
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
        {!hasParts && points.map(field)}
        <IconButton
          icon={Trash2}
          label={text('remove-item', { id })}
          onClick={() => edit((yaml) => withoutItem(yaml, id))}
        />
      </div>
      {hasParts && <div class="row">{points.map(field)}</div>}
      {thresholds.length > 0 && <div class="row soft">{thresholds.map(field)}</div>}
      {isByHand && <p class="soft">{text('by-hand')}</p>}
      {verdict && !isByHand && (
        <p data-outcome={outcomeOf(verdict)}>
          {text('verdict', { verdict: verdictInWords(verdict), message: verdict.message })}
        </p>
      )}
    </li>
  );
}
