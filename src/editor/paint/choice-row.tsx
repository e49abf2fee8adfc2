import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceRowProps<Value> {
  class: string;
  label: string;
  values: readonly Value[];
  chosen: Value | undefined;
  /** The spoken name and the tooltip. */
  nameOf: (value: Value) => string;
  faceOf: (value: Value) => ComponentChildren;
  onChoose: (value: Value) => void;
}

/** Radio buttons with faces of their own. Choosing the chosen one again counts, as it may colour a new selection. */
export function ChoiceRow<Value extends string>(props: ChoiceRowProps<Value>): VNode {
  const { label, values, chosen, nameOf, faceOf, onChoose } = props;
  const name = useId();
  return (
    <div class={`paint-choices ${props.class}`} role="radiogroup" aria-label={label}>
      {values.map((value) => (
        <label key={value} title={nameOf(value)}>
          <input
            type="radio"
            name={name}
            aria-label={nameOf(value)}
            checked={value === chosen}
            onClick={() => onChoose(value)}
          />
          {faceOf(value)}
        </label>
      ))}
    </div>
  );
}
