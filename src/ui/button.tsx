import type { LucideIcon } from 'lucide-preact';
import type { ComponentProps, VNode } from 'preact';
import './button.css';

type NativeProps = Omit<ComponentProps<'button'>, 'class' | 'icon'> & { class?: string };

export type Tone = 'plain' | 'primary' | 'quiet' | 'danger' | 'sunny';

export function Button({
  icon: Icon,
  tone = 'plain',
  class: extra = '',
  children,
  ...rest
}: NativeProps & { icon?: LucideIcon; tone?: Tone }): VNode {
  return (
    <button type="button" class={`button ${tone} ${extra}`} {...rest}>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </button>
  );
}

/** A button that shows only a picture. Its label is its tooltip and its spoken name. */
export function IconButton({
  icon: Icon,
  label,
  class: extra = '',
  ...rest
}: NativeProps & { icon: LucideIcon; label: string }): VNode {
  return (
    <button type="button" class={`icon-button ${extra}`} title={label} aria-label={label} {...rest}>
      <Icon size={19} aria-hidden />
    </button>
  );
}
