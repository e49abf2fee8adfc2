import { FormDialog, showDialog } from '../ui/index.ts';

export function confirm(title: string, accept: string, lines: readonly string[]): Promise<true | undefined> {
  return showDialog<true>((close) => (
    <FormDialog title={title} accept={accept} onAccept={() => close(true)} onClose={close}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </FormDialog>
  ));
}
