import { Search } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import './fields.css';

export function Labelled({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface CommitInputProps {
  value: string;
  onCommit: (typed: string) => void;
  /** It grows to show all of a long line. */
  wraps?: boolean;
  inputMode?: 'decimal';
  'aria-label'?: string;
}

/** A text box that reports on Enter or on leaving it. What is being typed stays, even while `value` changes. */
export function CommitInput({ value, onCommit, wraps, ...rest }: CommitInputProps): VNode {
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    if (draft !== undefined) onCommit(draft);
    setDraft(undefined);
  };
  const props = {
    class: 'input',
    spellcheck: false,
    value: draft ?? value,
    onInput: (event: { currentTarget: { value: string } }) => setDraft(event.currentTarget.value.replaceAll('\n', ' ')),
    onBlur: commit,
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key === 'Enter' && wraps) event.preventDefault();
      if (event.key === 'Enter') commit();
      if (event.key === 'Escape') setDraft(undefined);
    },
    ...rest,
  };
  return wraps ? <textarea {...props} class="input wraps" /> : <input {...props} />;
}

interface ChoicesProps<Value> {
  label: string;
  options: readonly { value: Value; content: ComponentChildren }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons, as a row of tiles. */
export function Choices<Value extends string>({ label, options, value, onChange }: ChoicesProps<Value>): VNode {
  const name = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.content}
        </label>
      ))}
    </div>
  );
}

export function Tick(props: { label: string; checked: boolean; onChange: (checked: boolean) => void }): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface SearchBoxProps {
  label: string;
  value: string;
  onSearch: (typed: string) => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  'data-autofocus'?: boolean;
}

export function SearchBox({ label, onSearch, ...rest }: SearchBoxProps): VNode {
  return (
    <label class="search-box">
      <Search size={17} aria-hidden />
      <input
        class="input"
        type="search"
        aria-label={label}
        placeholder={label}
        onInput={(event) => onSearch(event.currentTarget.value)}
        {...rest}
      />
    </label>
  );
}
