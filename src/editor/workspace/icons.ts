function icon(body: string): string {
  const style = 'fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" ${style}>${body}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const TURN = '<path d="M8 20a7.5 7.5 0 0 1 3-14h5"/><path d="M15 2l5 4-5 4z" fill="#fff" stroke-width="1.5"/>';

/** The pictures in blocks' wording. */
export const blockIcons = {
  flag: icon(
    '<path d="M4 4c5-4 9 3 17-1v12c-8 4-12-3-17 1z" fill="#3fc463" stroke="#1f8a3f" stroke-width="1.5"/>' +
      '<path d="M4 3v19" stroke="#1f8a3f" stroke-width="2.2"/>',
  ),
  'turn-right': icon(TURN),
  'turn-left': icon(`<g transform="matrix(-1 0 0 1 24 0)">${TURN}</g>`),
  loop: icon('<path d="M5 17h6a5 5 0 0 0 5-5v-2"/><path d="M12 10l4-5 4 5z" fill="#fff" stroke-width="1.5"/>'),
};

/** Extensions share one colour, so a picture tells their blocks apart. */
export const extensionIcons = new Map([
  ['pen', icon('<path d="M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4" stroke-width="2.2"/>')],
  [
    'music',
    icon(
      '<path d="M9 18V6l11-2v12" stroke-width="2.2"/>' +
        '<g fill="#fff"><circle cx="6.5" cy="18" r="2.2"/><circle cx="17.5" cy="16" r="2.2"/></g>',
    ),
  ],
  ['text2speech', icon('<path d="M4 5h16v11h-9l-4 4v-4H4zM9 9.5v2M12 8v5M15 9.5v2" stroke-width="2"/>')],
]);

const DARK = 'stroke="#5c4a12"';

/** Blockly's comments ask for these as files beside the page. */
export const commentIcons = {
  blocklyFoldoutIcon: icon(`<path d="M7 10l5 5 5-5" ${DARK}/>`),
  blocklyDeleteIcon: icon(`<path d="M7 7l10 10M17 7L7 17" ${DARK}/>`),
  blocklyResizeHandle: icon(`<path d="M4 19L19 4M13 19l6-6" ${DARK} opacity=".5"/>`),
};
