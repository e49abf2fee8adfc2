import { EyeOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FONT_NAMES } from '../../media/index.ts';
import { targetsOf } from '../../project/index.ts';
import { Button, Choices, FormDialog, Labelled } from '../../ui/index.ts';
import { takenNames } from '../edits/variables.ts';
import { project } from '../state/store.ts';
import { text } from './messages.ts';
import { hasCaption, hasRange, problemWith, type Setup } from './setup.ts';
import { styleIcons, type Style } from './styles.ts';
import './controls.css';

interface SetupDialogProps {
  title: string;
  initial: Setup;
  styles: readonly Style[];
  hasVariable: boolean;
  isNew: boolean;
  close: (answer?: Setup | 'hide') => void;
}

function VariableOptions(): VNode {
  return (
    <>
      <option value="">{text('new-variable')}</option>
      {targetsOf(project.value).flatMap((owner) =>
        owner.variables.map(({ id, name }) => (
          <option key={id} value={id}>
            {owner.kind === 'stage' ? name : text('own-variable', { sprite: owner.name, name })}
          </option>
        )),
      )}
    </>
  );
}

function problemWithName({ variableId, newName }: Setup): string | undefined {
  const name = newName.trim();
  if (variableId) return undefined;
  if (!name) return '';
  return takenNames(project.value, project.value.stage, 'variable').includes(name)
    ? text('name-taken', { name })
    : undefined;
}

export function SetupDialog({ title, initial, styles, hasVariable, isNew, close }: SetupDialogProps): VNode {
  const [setup, setSetup] = useState(initial);
  const { style } = setup;
  const box = (key: Exclude<keyof Setup, 'style'>): { class: string; value: string; onInput(event: Event): void } => ({
    class: 'input',
    value: setup[key],
    onInput({ currentTarget }) {
      const { value } = currentTarget as HTMLInputElement;
      setSetup((before) => ({ ...before, [key]: value }));
    },
  });
  const textBox = (key: 'caption' | 'left' | 'top' | 'lowest' | 'highest'): VNode => (
    <Labelled label={text(key)}>
      <input {...box(key)} />
    </Labelled>
  );
  const tiles = styles.map((value) => {
    const Icon = styleIcons[value];
    return { value, content: [<Icon key="icon" size={22} aria-hidden />, text(value)] };
  });
  const hide = (
    <Button tone="danger" icon={EyeOff} onClick={() => close('hide')}>
      {text('hide')}
    </Button>
  );
  return (
    <FormDialog
      title={title}
      size="medium"
      problem={problemWith(setup) ?? problemWithName(setup)}
      accept={isNew ? text('add') : undefined}
      aside={!isNew && hide}
      onAccept={() => close(setup)}
      onClose={close}
    >
      <div class="style-choices">
        <Choices
          label={text('style')}
          options={tiles}
          value={style}
          onChange={(next) => setSetup({ ...setup, style: next })}
        />
        <p class="soft">{text(`about-${style}`)}</p>
      </div>
      <div class="setup-boxes">
        {hasVariable && (
          <Labelled label={text('variable')}>
            <select {...box('variableId')}>
              <VariableOptions />
            </select>
          </Labelled>
        )}
        {!setup.variableId && (
          <Labelled label={text('variable-name')}>
            <input data-autofocus {...box('newName')} />
          </Labelled>
        )}
        {hasCaption(style) && textBox('caption')}
        <div class="setup-pair">
          {textBox('left')}
          {textBox('top')}
        </div>
        {hasRange(style) && (
          <div class="setup-pair">
            {textBox('lowest')}
            {textBox('highest')}
          </div>
        )}
        {style === 'label' && (
          <div class="setup-pair">
            <Labelled label={text('font')}>
              <select {...box('font')}>
                <option value="">{text('usual-font')}</option>
                {FONT_NAMES.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </Labelled>
            <Labelled label={text('colour')}>
              <input type="color" {...box('textColour')} />
            </Labelled>
          </div>
        )}
        {style === 'bar' && (
          <Labelled label={text('colour')}>
            <input type="color" {...box('colour')} />
          </Labelled>
        )}
      </div>
      {(style === 'dropdown' || style === 'steps') && (
        <Labelled label={text(style === 'steps' ? 'step-names' : 'options')}>
          <textarea rows={4} {...box(style === 'steps' ? 'steps' : 'options')} />
        </Labelled>
      )}
    </FormDialog>
  );
}
