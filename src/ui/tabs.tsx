import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import './tabs.css';

interface TabsProps<Id> {
  label: string;
  tabs: readonly { id: Id; label: string; icon: LucideIcon }[];
  selected: Id;
  onSelect: (id: Id) => void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Id extends string>({ label, tabs, selected, onSelect }: TabsProps<Id>): VNode {
  const move = (event: KeyboardEvent, list: HTMLElement): void => {
    const step = STEPS[event.key];
    if (!step) return;
    const index = (tabs.findIndex(({ id }) => id === selected) + step + tabs.length) % tabs.length;
    const next = list.querySelectorAll('button')[index];
    next?.focus();
    next?.click();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={(event) => move(event, event.currentTarget)}>
      {tabs.map(({ id, label, icon: Icon }) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === selected}
          tabIndex={id === selected ? 0 : -1}
          onClick={() => onSelect(id)}
        >
          <Icon size={18} aria-hidden />
          {label}
        </button>
      ))}
    </div>
  );
}
