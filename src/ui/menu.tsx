import * as menu from '@zag-js/menu';
import { normalizeProps, useMachine } from '@zag-js/preact';
import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import './menu.css';

export interface MenuItem {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly run: () => unknown;
  readonly disabled?: boolean;
  readonly danger?: boolean;
}

interface MenuProps {
  /** The class and the content of the button that opens it. */
  class: string;
  children: ComponentChildren;
  /** The button's name, if its content is only a picture. */
  label?: string;
  items: readonly MenuItem[];
}

export function Menu({ class: buttonClass, children, label, items }: MenuProps): VNode {
  const service = useMachine(menu.machine, {
    id: useId(),
    loopFocus: true,
    positioning: { placement: 'bottom-start', strategy: 'fixed', gutter: 4 },
    onSelect: ({ value }) => void items[Number(value)]?.run(),
  });
  const api = menu.connect(service, normalizeProps);
  return (
    <>
      <button {...api.getTriggerProps()} class={buttonClass} aria-label={label} title={label}>
        {children}
      </button>
      <div {...api.getPositionerProps()}>
        <div {...api.getContentProps()} class="menu">
          {items.map(({ label, icon: Icon, disabled, danger }, index) => (
            <div key={label} {...api.getItemProps({ value: `${index}`, disabled })} data-danger={danger}>
              <Icon size={18} aria-hidden />
              {label}
            </div>
          ))}
        </div>
      </div>
    </>
  );
}
