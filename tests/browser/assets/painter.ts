import type { Costume } from '../../../src/project/index.ts';
import type { Editor } from '../../support/editor.ts';
import { media } from '../../support/media.ts';

/** In stage units from the costume's centre, with y running up as on the stage. */
type Spot = readonly [x: number, y: number];

/** Works the paint editor with the mouse. */
export class Painter {
  readonly editor: Editor;

  constructor(editor: Editor) {
    this.editor = editor;
  }

  get board() {
    return this.editor.page.getByRole('application', { name: 'Drawing' });
  }

  async open(tab = 'Costumes') {
    await this.editor.page.getByRole('tab', { name: tab }).click();
    await this.ready();
    return this;
  }

  ready() {
    return this.board.and(this.editor.page.locator('[aria-busy=false]')).waitFor();
  }

  /** Tools, colours, shapes and fonts. */
  async choose(...names: string[]) {
    for (const name of names) await this.editor.page.locator(`.paint input[aria-label="${name}"]`).click();
    await this.ready();
  }

  async onScreen(...spots: Spot[]) {
    const page = (await this.editor.page.locator('.paint-page').boundingBox())!;
    const zoom = page.width / 480;
    return spots.map(([x, y]) => ({ x: page.x + (x + 240) * zoom, y: page.y + (180 - y) * zoom }));
  }

  /** One spot is a click. */
  async stroke(...spots: Spot[]) {
    const { mouse } = this.editor.page;
    const [first, ...rest] = await this.onScreen(...spots);
    await mouse.move(first!.x, first!.y);
    await mouse.down();
    for (const { x, y } of rest) await mouse.move(x, y);
    await mouse.up();
  }

  /** The first sprite's costume in the saved file, as the stage and the grader will see it. */
  async saved(index = 0) {
    return drawn((await this.editor.saved()).sprites[0]!.costumes[index]!);
  }
}

export function drawn(costume: Costume) {
  const picture = media.picture(costume);
  const { width, height, data } = picture.pixels(2);
  const colourAt = ([x, y]: Spot) => {
    const column = Math.floor(((picture.centreX + x) / picture.width) * width);
    const row = Math.floor(((picture.centreY - y) / picture.height) * height);
    const at = (row * width + column) * 4;
    const isClear = column < 0 || column >= width || row < 0 || row >= height || data[at + 3] === 0;
    return isClear ? 'clear' : `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
  };
  return { costume, picture, at: (...spots: Spot[]) => spots.map(colourAt) };
}
