import '@fontsource-variable/nunito/wght.css';
import './theme.css';

export { askName } from './ask-name.tsx';
export { Button, IconButton } from './button.tsx';
export { Dialog, Dialogs, FormDialog, showDialog, tell } from './dialog.tsx';
export { followDrag } from './drag.ts';
export { Choices, CommitInput, Labelled, SearchBox, Tick } from './fields.tsx';
export { bytesOf, download, pickFiles, stemOf, takesFiles } from './files.ts';
export { LanguageButton } from './languages/language-button.tsx';
export { language, startLanguage } from './languages/language.ts';
export { explain, Loading, useLoaded } from './loading.tsx';
export { Menu, type MenuItem } from './menu.tsx';
export { recall, remember } from './preferences.ts';
export { Tabs } from './tabs.tsx';
export { ThemeButton, ThemeChoices } from './theme-choices.tsx';
export { startTheme, theme } from './theme.ts';
export { dismissToast, toast, Toasts } from './toast.tsx';
export { wording } from './wording.ts';
