/**
 * Each Scratch 2 block: its Scratch 3 opcode, then what becomes of its arguments, in order.
 *
 *     NAME:shadow         an input with that shadow; for a menu, its field is NAME too
 *     NAME:shadow/FIELD   a menu whose field has another name
 *     NAME?               a condition
 *     NAME...             a stack
 *     NAME=               a field
 *     NAME=value          a field that Scratch 2 did not have, which takes no argument
 */
const table: Readonly<Record<string, string>> = {
  'forward:': 'motion_movesteps STEPS:math_number',
  'turnRight:': 'motion_turnright DEGREES:math_number',
  'turnLeft:': 'motion_turnleft DEGREES:math_number',
  'heading:': 'motion_pointindirection DIRECTION:math_angle',
  'pointTowards:': 'motion_pointtowards TOWARDS:motion_pointtowards_menu',
  'gotoX:y:': 'motion_gotoxy X:math_number Y:math_number',
  'gotoSpriteOrMouse:': 'motion_goto TO:motion_goto_menu',
  'glideSecs:toX:y:elapsed:from:': 'motion_glidesecstoxy SECS:math_number X:math_number Y:math_number',
  'changeXposBy:': 'motion_changexby DX:math_number',
  'xpos:': 'motion_setx X:math_number',
  'changeYposBy:': 'motion_changeyby DY:math_number',
  'ypos:': 'motion_sety Y:math_number',
  bounceOffEdge: 'motion_ifonedgebounce',
  setRotationStyle: 'motion_setrotationstyle STYLE=',
  xpos: 'motion_xposition',
  ypos: 'motion_yposition',
  heading: 'motion_direction',
  scrollRight: 'motion_scroll_right DISTANCE:math_number',
  scrollUp: 'motion_scroll_up DISTANCE:math_number',
  scrollAlign: 'motion_align_scene ALIGNMENT=',
  xScroll: 'motion_xscroll',
  yScroll: 'motion_yscroll',

  'say:duration:elapsed:from:': 'looks_sayforsecs MESSAGE:text SECS:math_number',
  'say:': 'looks_say MESSAGE:text',
  'think:duration:elapsed:from:': 'looks_thinkforsecs MESSAGE:text SECS:math_number',
  'think:': 'looks_think MESSAGE:text',
  show: 'looks_show',
  hide: 'looks_hide',
  hideAll: 'looks_hideallsprites',
  'lookLike:': 'looks_switchcostumeto COSTUME:looks_costume',
  nextCostume: 'looks_nextcostume',
  startScene: 'looks_switchbackdropto BACKDROP:looks_backdrops',
  startSceneAndWait: 'looks_switchbackdroptoandwait BACKDROP:looks_backdrops',
  nextScene: 'looks_nextbackdrop',
  'changeGraphicEffect:by:': 'looks_changeeffectby EFFECT= CHANGE:math_number',
  'setGraphicEffect:to:': 'looks_seteffectto EFFECT= VALUE:math_number',
  filterReset: 'looks_cleargraphiceffects',
  'changeSizeBy:': 'looks_changesizeby CHANGE:math_number',
  'setSizeTo:': 'looks_setsizeto SIZE:math_number',
  'changeStretchBy:': 'looks_changestretchby CHANGE:math_number',
  'setStretchTo:': 'looks_setstretchto STRETCH:math_number',
  comeToFront: 'looks_gotofrontback FRONT_BACK=front',
  'goBackByLayers:': 'looks_goforwardbackwardlayers NUM:math_integer FORWARD_BACKWARD=backward',
  costumeIndex: 'looks_costumenumbername NUMBER_NAME=number',
  costumeName: 'looks_costumenumbername NUMBER_NAME=name',
  backgroundIndex: 'looks_backdropnumbername NUMBER_NAME=number',
  sceneName: 'looks_backdropnumbername NUMBER_NAME=name',
  scale: 'looks_size',

  'playSound:': 'sound_play SOUND_MENU:sound_sounds_menu',
  doPlaySoundAndWait: 'sound_playuntildone SOUND_MENU:sound_sounds_menu',
  stopAllSounds: 'sound_stopallsounds',
  'changeVolumeBy:': 'sound_changevolumeby VOLUME:math_number',
  'setVolumeTo:': 'sound_setvolumeto VOLUME:math_number',
  volume: 'sound_volume',

  playDrum: 'music_playDrumForBeats DRUM:music_menu_DRUM BEATS:math_number',
  'drum:duration:elapsed:from:': 'music_midiPlayDrumForBeats DRUM:math_number BEATS:math_number',
  'rest:elapsed:from:': 'music_restForBeats BEATS:math_number',
  'noteOn:duration:elapsed:from:': 'music_playNoteForBeats NOTE:note BEATS:math_number',
  'instrument:': 'music_setInstrument INSTRUMENT:music_menu_INSTRUMENT',
  'midiInstrument:': 'music_midiSetInstrument INSTRUMENT:math_number',
  'changeTempoBy:': 'music_changeTempo TEMPO:math_number',
  'setTempoTo:': 'music_setTempo TEMPO:math_number',
  tempo: 'music_getTempo',

  clearPenTrails: 'pen_clear',
  stampCostume: 'pen_stamp',
  putPenDown: 'pen_penDown',
  putPenUp: 'pen_penUp',
  'penColor:': 'pen_setPenColorToColor COLOR:colour_picker',
  'changePenHueBy:': 'pen_changePenHueBy HUE:math_number',
  'setPenHueTo:': 'pen_setPenHueToNumber HUE:math_number',
  'changePenShadeBy:': 'pen_changePenShadeBy SHADE:math_number',
  'setPenShadeTo:': 'pen_setPenShadeToNumber SHADE:math_number',
  'changePenSizeBy:': 'pen_changePenSizeBy SIZE:math_number',
  'penSize:': 'pen_setPenSizeTo SIZE:math_number',

  whenGreenFlag: 'event_whenflagclicked',
  whenKeyPressed: 'event_whenkeypressed KEY_OPTION=',
  whenClicked: 'event_whenthisspriteclicked',
  whenSceneStarts: 'event_whenbackdropswitchesto BACKDROP=',
  whenSensorGreaterThan: 'event_whengreaterthan WHENGREATERTHANMENU= VALUE:math_number',
  whenIReceive: 'event_whenbroadcastreceived BROADCAST_OPTION=',
  'broadcast:': 'event_broadcast BROADCAST_INPUT:event_broadcast_menu/BROADCAST_OPTION',
  doBroadcastAndWait: 'event_broadcastandwait BROADCAST_INPUT:event_broadcast_menu/BROADCAST_OPTION',

  'wait:elapsed:from:': 'control_wait DURATION:math_positive_number',
  doRepeat: 'control_repeat TIMES:math_whole_number SUBSTACK...',
  doForever: 'control_forever SUBSTACK...',
  doIf: 'control_if CONDITION? SUBSTACK...',
  doIfElse: 'control_if_else CONDITION? SUBSTACK... SUBSTACK2...',
  doWaitUntil: 'control_wait_until CONDITION?',
  doUntil: 'control_repeat_until CONDITION? SUBSTACK...',
  doWhile: 'control_while CONDITION? SUBSTACK...',
  doForLoop: 'control_for_each VARIABLE= VALUE:text SUBSTACK...',
  stopScripts: 'control_stop STOP_OPTION=',
  whenCloned: 'control_start_as_clone',
  createCloneOf: 'control_create_clone_of CLONE_OPTION:control_create_clone_of_menu',
  deleteClone: 'control_delete_this_clone',
  COUNT: 'control_get_counter',
  INCR_COUNT: 'control_incr_counter',
  CLR_COUNT: 'control_clear_counter',
  warpSpeed: 'control_all_at_once SUBSTACK...',

  'touching:': 'sensing_touchingobject TOUCHINGOBJECTMENU:sensing_touchingobjectmenu',
  'touchingColor:': 'sensing_touchingcolor COLOR:colour_picker',
  'color:sees:': 'sensing_coloristouchingcolor COLOR:colour_picker COLOR2:colour_picker',
  'distanceTo:': 'sensing_distanceto DISTANCETOMENU:sensing_distancetomenu',
  doAsk: 'sensing_askandwait QUESTION:text',
  answer: 'sensing_answer',
  'keyPressed:': 'sensing_keypressed KEY_OPTION:sensing_keyoptions',
  mousePressed: 'sensing_mousedown',
  mouseX: 'sensing_mousex',
  mouseY: 'sensing_mousey',
  soundLevel: 'sensing_loudness',
  isLoud: 'sensing_loud',
  timer: 'sensing_timer',
  timerReset: 'sensing_resettimer',
  'getAttribute:of:': 'sensing_of PROPERTY= OBJECT:sensing_of_object_menu',
  timeAndDate: 'sensing_current CURRENTMENU=',
  timestamp: 'sensing_dayssince2000',
  getUserName: 'sensing_username',
  getUserId: 'sensing_userid',

  senseVideoMotion: 'videoSensing_videoOn ATTRIBUTE:videoSensing_menu_ATTRIBUTE SUBJECT:videoSensing_menu_SUBJECT',
  setVideoState: 'videoSensing_videoToggle VIDEO_STATE:videoSensing_menu_VIDEO_STATE',
  setVideoTransparency: 'videoSensing_setVideoTransparency TRANSPARENCY:math_number',

  '+': 'operator_add NUM1:math_number NUM2:math_number',
  '-': 'operator_subtract NUM1:math_number NUM2:math_number',
  '*': 'operator_multiply NUM1:math_number NUM2:math_number',
  '/': 'operator_divide NUM1:math_number NUM2:math_number',
  '%': 'operator_mod NUM1:math_number NUM2:math_number',
  'randomFrom:to:': 'operator_random FROM:math_number TO:math_number',
  '<': 'operator_lt OPERAND1:text OPERAND2:text',
  '=': 'operator_equals OPERAND1:text OPERAND2:text',
  '>': 'operator_gt OPERAND1:text OPERAND2:text',
  '&': 'operator_and OPERAND1? OPERAND2?',
  '|': 'operator_or OPERAND1? OPERAND2?',
  not: 'operator_not OPERAND?',
  'concatenate:with:': 'operator_join STRING1:text STRING2:text',
  'letter:of:': 'operator_letter_of LETTER:math_whole_number STRING:text',
  'stringLength:': 'operator_length STRING:text',
  rounded: 'operator_round NUM:math_number',
  'computeFunction:of:': 'operator_mathop OPERATOR= NUM:math_number',

  readVariable: 'data_variable VARIABLE=',
  'getVar:': 'data_variable VARIABLE=',
  'setVar:to:': 'data_setvariableto VARIABLE= VALUE:text',
  'changeVar:by:': 'data_changevariableby VARIABLE= VALUE:math_number',
  'showVariable:': 'data_showvariable VARIABLE=',
  'hideVariable:': 'data_hidevariable VARIABLE=',
  'contentsOfList:': 'data_listcontents LIST=',
  'append:toList:': 'data_addtolist ITEM:text LIST=',
  'deleteLine:ofList:': 'data_deleteoflist INDEX:math_integer LIST=',
  'insert:at:ofList:': 'data_insertatlist ITEM:text INDEX:math_integer LIST=',
  'setLine:ofList:to:': 'data_replaceitemoflist INDEX:math_integer LIST= ITEM:text',
  'getLine:ofList:': 'data_itemoflist INDEX:math_integer LIST=',
  'lineCountOfList:': 'data_lengthoflist LIST=',
  'list:contains:': 'data_listcontainsitem LIST= ITEM:text',
  'showList:': 'data_showlist LIST=',
  'hideList:': 'data_hidelist LIST=',
};

export type Argument = { readonly name: string } & (
  | { readonly kind: 'slot'; readonly shadow: string; readonly field: string }
  | { readonly kind: 'condition' | 'stack' | 'field' }
  | { readonly kind: 'fixed'; readonly value: string }
);

export interface Mapping {
  readonly opcode: string;
  readonly arguments: readonly Argument[];
}

const LITERAL_FIELDS = new Map(Object.entries({ text: 'TEXT', colour_picker: 'COLOUR' }));

function argumentOf(notation: string): Argument {
  const [, name = '', mark, rest = ''] = /^(\w+)(\W)(.*)$/.exec(notation) ?? [];
  if (mark === '?') return { name, kind: 'condition' };
  if (mark === '.') return { name, kind: 'stack' };
  if (mark === '=') return rest === '' ? { name, kind: 'field' } : { name, kind: 'fixed', value: rest };
  const [shadow = '', field] = rest.split('/');
  return {
    name,
    kind: 'slot',
    shadow,
    field: field ?? (shadow.startsWith('math_') ? 'NUM' : (LITERAL_FIELDS.get(shadow) ?? name)),
  };
}

export function mappingFrom(row: string): Mapping {
  const [opcode = '', ...notations] = row.split(' ');
  return { opcode, arguments: notations.map(argumentOf) };
}

export function mappingOf(selector: string): Mapping | undefined {
  return Object.hasOwn(table, selector) ? mappingFrom(table[selector] ?? '') : undefined;
}

/** Choices that Scratch 3 saves differently, by the name of the field that holds them. */
export const renamedChoices: ReadonlyMap<string, ReadonlyMap<unknown, string>> = new Map(
  Object.entries({
    EFFECT: upperCased('color', 'fisheye', 'whirl', 'pixelate', 'mosaic', 'brightness', 'ghost'),
    WHENGREATERTHANMENU: upperCased('loudness', 'timer'),
    CURRENTMENU: upperCased('year', 'month', 'date', 'day of week', 'hour', 'minute', 'second'),
    PROPERTY: new Map([['background #', 'backdrop #']]),
    OBJECT: new Map([['Stage', '_stage_']]),
    SUBJECT: new Map([['_stage_', 'Stage']]),
  }),
);

function upperCased(...choices: string[]): Map<string, string> {
  return new Map(choices.map((choice) => [choice, choice.replaceAll(' ', '').toUpperCase()]));
}
