/** What a variable, a list item or an input can hold. A typed `10` is text, as in Scratch. */
export type Value = number | string | boolean;

/** Fields of the file that we do not understand. They are written back as they came. */
export type Unknown = Readonly<Record<string, unknown>>;

export interface Field {
  readonly value: Value;
  /** The id of the variable, list or message that the field names. */
  readonly id?: string;
}

/** A slot of a block: what it shows while empty, and what has been dropped into it. */
export interface Input {
  /** A literal (`math_number`, `text`, `colour_picker`...), a menu, or a custom block's prototype. */
  readonly shadow?: Block;
  /** The stack inside a C-block, or one reporter. */
  readonly blocks: readonly Block[];
}

/** The signature of a custom block, on its prototype and on each call. A call's inputs are keyed by argument id. */
export interface Signature {
  /** The wording, with `%s`, `%n` or `%b` for each argument. */
  readonly code: string;
  readonly argumentIds: readonly string[];
  /** Names and defaults stand on the prototype only. */
  readonly argumentNames?: readonly string[];
  readonly argumentDefaults?: readonly Value[];
  /** "Run without screen refresh". */
  readonly warp: boolean;
}

/**
 * A block with everything inside it. The file's abbreviations are written out: a literal is a shadow block with one
 * field, and a variable reporter is a `data_variable` block.
 */
export interface Block {
  /** Unique within its sprite. */
  readonly id: string;
  readonly opcode: string;
  readonly fields: Readonly<Record<string, Field>>;
  readonly inputs: Readonly<Record<string, Input>>;
  readonly signature?: Signature;
  readonly unknown?: Unknown;
}

/** A stack on the workspace, with or without a hat, or a loose reporter. Its first block's id identifies it. */
export interface Script {
  readonly x: number;
  readonly y: number;
  readonly blocks: readonly [Block, ...Block[]];
}

export interface Comment {
  readonly id: string;
  /** The block that it is pinned to, if any. */
  readonly blockId?: string;
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly minimized: boolean;
}

export interface Variable {
  readonly id: string;
  readonly name: string;
  readonly value: Value;
  readonly cloud?: boolean;
}

export interface List {
  readonly id: string;
  readonly name: string;
  readonly items: readonly Value[];
}

export interface Broadcast {
  readonly id: string;
  readonly name: string;
}

/** A picture or sound file. Its label may lie about the format: go by the bytes. */
export interface Asset {
  /** The MD5 of the bytes, in hex. */
  readonly id: string;
  /** The file's ending, such as `svg` or `wav`. */
  readonly format: string;
  /** Absent when the project names a file that it does not hold. */
  readonly bytes?: Uint8Array;
}

export interface Costume {
  readonly name: string;
  readonly asset: Asset;
  /** Bitmap pixels to a stage unit. */
  readonly resolution: number;
  /** The rotation centre, in the picture's own units; the middle if absent. */
  readonly centre?: { readonly x: number; readonly y: number };
  readonly unknown?: Unknown;
}

export interface Sound {
  readonly name: string;
  readonly asset: Asset;
  readonly rate?: number;
  readonly sampleCount?: number;
  readonly unknown?: Unknown;
}

/** What the stage and the sprites have in common. */
interface TargetBase {
  /** Stays the same through edits and renaming. It is not saved. */
  readonly id: string;
  readonly name: string;
  /** In the file's order, which is the order that their hats start in. */
  readonly scripts: readonly Script[];
  readonly comments: readonly Comment[];
  readonly variables: readonly Variable[];
  readonly lists: readonly List[];
  /** Never empty. */
  readonly costumes: readonly Costume[];
  readonly currentCostume: number;
  readonly sounds: readonly Sound[];
  readonly volume: number;
  readonly unknown?: Unknown;
}

export interface Stage extends TargetBase {
  readonly kind: 'stage';
  readonly broadcasts: readonly Broadcast[];
  readonly tempo: number;
}

export type RotationStyle = 'all around' | 'left-right' | "don't rotate";

export interface Sprite extends TargetBase {
  readonly kind: 'sprite';
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly direction: number;
  readonly visible: boolean;
  readonly draggable: boolean;
  readonly rotationStyle: RotationStyle;
  /** 1 is the sprite furthest back. */
  readonly layer: number;
}

export type Target = Stage | Sprite;

/** How a variable's monitor looks here. In Scratch it falls back to the monitor's `mode`. */
export type Control = ControlStyle & {
  /** Shown in place of the variable's name. */
  readonly caption?: string;
};

type ControlStyle =
  /** The font is one of a costume's, by Scratch's name. */
  | { readonly style: 'label'; readonly font?: string; readonly colour?: string }
  /** Fills from the monitor's `sliderMin` to its `sliderMax`. */
  | { readonly style: 'bar'; readonly colour?: string }
  | { readonly style: 'text-field' }
  /** The variable is 1 when ticked and 0 when not. */
  | { readonly style: 'checkbox' }
  /** The variable is the chosen option's text. */
  | { readonly style: 'dropdown'; readonly options: readonly string[] }
  /** A slider whose variable counts the steps from 1. */
  | { readonly style: 'steps'; readonly steps: readonly string[] };

export interface Monitor {
  /** For a variable or a list, its own id. */
  readonly id: string;
  /** `data_variable`, `data_listcontents`, or a reporter's opcode. */
  readonly opcode: string;
  /** The reporter's fields. */
  readonly params: Readonly<Record<string, string>>;
  /** The id of the sprite that it belongs to; absent if it belongs to all. */
  readonly spriteId?: string;
  readonly mode: 'default' | 'large' | 'slider' | 'list';
  readonly visible: boolean;
  /** From the stage's top left corner; placed automatically if absent. */
  readonly position?: { readonly x: number; readonly y: number };
  /** 0 means the usual size. */
  readonly width: number;
  readonly height: number;
  readonly sliderMin: number;
  readonly sliderMax: number;
  readonly isDiscrete: boolean;
  readonly control?: Control;
  readonly unknown?: Unknown;
}

export interface Project {
  readonly stage: Stage;
  /** In the order of the editor's list. */
  readonly sprites: readonly Sprite[];
  readonly monitors: readonly Monitor[];
  /** The extensions that the file declares. Saving adds those that the blocks use. */
  readonly extensions: readonly string[];
  readonly student?: string;
  /** The id of the assignment that this project answers. */
  readonly assignment?: string;
  readonly unknown?: Unknown;
}
