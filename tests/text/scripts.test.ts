import { describe, expect, test } from 'vitest';
import { blocksIn, contentOf } from '../../src/project/index.ts';
import { parseScripts, printScripts } from '../../src/text/index.ts';
import { projectOf } from '../support/projects.ts';

const spriteOf = (text, settings) => projectOf(text, settings).sprites[0];
const first = (text, settings) => spriteOf(text, settings).scripts[0].blocks[0];
const opcodes = (text, settings) =>
  spriteOf(text, settings).scripts.map((script) => script.blocks.map((block) => block.opcode));
const said = (value, settings) => contentOf(first(`say ${value}`, settings).inputs.MESSAGE);
const reprinted = (text, settings) => {
  const project = projectOf(text, settings);
  return printScripts(project, project.sprites[0]);
};

describe('scripts', () => {
  test('a blank line or a hat begins a new script, but a blank line inside a C-block does not', () => {
    expect(opcodes('show\nhide\n\nshow\nwhen flag clicked\nforever\nshow\n\nhide\nend')).toEqual([
      ['looks_show', 'looks_hide'],
      ['looks_show'],
      ['event_whenflagclicked', 'control_forever'],
    ]);
  });

  test('else makes an if into an if-else', () => {
    expect(first('if <> then\nshow\nend').opcode).toBe('control_if');
    const block = first('if <> then\nelse\nhide\nend');
    expect(block.opcode).toBe('control_if_else');
    expect(Object.keys(block.inputs)).toEqual(['SUBSTACK2']);
  });

  test('a reporter covers the shadow that the palette gives its slot', () => {
    const { shadow, blocks } = first('move (x position) steps').inputs.STEPS;
    expect([shadow.opcode, shadow.fields.NUM.value, blocks[0].opcode]).toEqual([
      'math_number',
      '10',
      'motion_xposition',
    ]);
  });

  test("a menu's label is saved as Scratch's value", () => {
    expect(first('go to (mouse-pointer v)').inputs.TO.shadow.fields.TO.value).toBe('_mouse_');
    expect(first('go to [\\&mouse-pointer]').inputs.TO.shadow.fields.TO.value).toBe('mouse-pointer');
    expect(first('set [Colour v] effect to (5)').fields.EFFECT.value).toBe('COLOR');
    expect(first('set rotation style [don’t rotate v]').fields.STYLE.value).toBe("don't rotate");
  });

  test('a typed number is text unless it is marked', () => {
    expect(['(10)', '[10]', '(=10)', '(=true)', '()'].map((each) => said(each).fields.TEXT.value)).toEqual([
      '10',
      '10',
      10,
      true,
      '',
    ]);
  });

  test("the forums' other spellings are understood", () => {
    expect(opcodes('When gf clicked\nturn cw (5) degrees\nset size to (50)\nwait (1) secs\ngo to x:(1) y:(2)')).toEqual(
      [['event_whenflagclicked', 'motion_turnright', 'looks_setsizeto', 'control_wait', 'motion_gotoxy']],
    );
  });

  test('messages are declared by use, once each', () => {
    const project = projectOf({ A: 'broadcast (go v)', B: 'when I receive [go v]\nbroadcast [stop v]' });
    expect(project.stage.broadcasts.map(({ name }) => name)).toEqual(['go', 'stop']);
    expect(project.sprites[1].scripts[0].blocks[0].fields.BROADCAST_OPTION.id).toBe(project.stage.broadcasts[0].id);
  });

  test("a sprite's own variable hides the stage's", () => {
    const { sprites } = projectOf(
      { A: { variables: { hp: 1 }, scripts: 'set [hp v] to (2)' } },
      { variables: { hp: 5 } },
    );
    expect(sprites[0].scripts[0].blocks[0].fields.VARIABLE.id).toBe(sprites[0].variables[0].id);
  });

  test('scripts can be read against a project that exists', () => {
    const project = projectOf('set [score v] to (0)\nbroadcast (old v)');
    const { scripts } = parseScripts('say (score)\nbroadcast (new v)\nbroadcast (old v)', project, project.sprites[0]);
    expect(contentOf(scripts[0].blocks[0].inputs.MESSAGE).fields.VARIABLE.id).toBe(project.stage.variables[0].id);
    const [added, old] = scripts[0].blocks
      .slice(1)
      .map(({ inputs }) => contentOf(inputs.BROADCAST_INPUT).fields.BROADCAST_OPTION.id);
    expect(old).toBe(project.stage.broadcasts[0].id);
    expect(added).toEqual(expect.any(String));
    expect(added).not.toBe(old);
  });

  test('40,000 messages each get an id of their own', () => {
    const { stage } = projectOf(Array.from({ length: 40_000 }, (_, at) => `broadcast (m${at} v)`).join('\n'));
    expect(new Set(stage.broadcasts.map(({ id }) => id)).size).toBe(40_000);
  });

  test('10,000 blocks in a row and expressions 200 deep read back the same', () => {
    const deep = `say ${'((1) + '.repeat(200)}(1)${')'.repeat(200)}\n`;
    const text = 'move (1) steps\n'.repeat(10_000) + deep;
    expect(reprinted(text)).toBe(text);
  });
});

describe('blocks that read alike', () => {
  const settings = { variables: { timer: 0, both: 0 }, lists: { bag: [], both: [] } };

  test.each([
    ['(length of [bag v])', 'data_lengthoflist'],
    ['(length of [bag])', 'operator_length'],
    ['(length of (bag))', 'operator_length'],
    ['<[bag v] contains [a]?>', 'data_listcontainsitem'],
    ['<[bag] contains [a]?>', 'operator_contains'],
    ['([abs v] of (-3))', 'operator_mathop'],
    ['([abs v] of (timer))', 'operator_mathop'],
    ['([x position v] of (Sprite1 v))', 'sensing_of'],
    ['([abs v] of (Sprite1 v))', 'sensing_of'],
    ['([score v] of (answer))', 'sensing_of'],
    ['(timer)', 'data_variable'],
    ['(timer :: sensing)', 'sensing_timer'],
    ['(both)', 'data_variable'],
    ['(both :: list)', 'data_listcontents'],
    ['<(1) < (2)>', 'operator_lt'],
    ['<<(1) > (2)> or <(1)<(2)>>', 'operator_or'],
    ['(item (last v) of [bag v])', 'data_itemoflist'],
  ])('%s is %s', (text, opcode) => {
    expect(said(text, settings).opcode).toBe(opcode);
  });

  test('an effect belongs to looks or to sound by its name', () => {
    expect(opcodes('set [ghost v] effect to (1)\nset [pitch v] effect to (1)')).toEqual([
      ['looks_seteffectto', 'sound_seteffectto'],
    ]);
  });
});

describe('custom blocks', () => {
  const text =
    'jump (5) <mouse down?>\n\ndefine jump (height) <fast?> :: run without screen refresh\nsay (height)\nsay <fast?>\n';

  test('a call shares the signature of its definition, wherever that stands', () => {
    const [[call], [definition, sayHeight, sayFast]] = spriteOf(text).scripts.map((script) => script.blocks);
    const { signature } = definition.inputs.custom_block.shadow;
    expect(signature).toMatchObject({ code: 'jump %s %b', argumentNames: ['height', 'fast?'], warp: true });
    expect(Object.keys(call.inputs)).toEqual(signature.argumentIds);
    expect(contentOf(sayHeight.inputs.MESSAGE).opcode).toBe('argument_reporter_string_number');
    expect(contentOf(sayFast.inputs.MESSAGE).opcode).toBe('argument_reporter_boolean');
    expect(reprinted(text)).toBe(text);
  });

  test('one may be named like a built-in block or a keyword', () => {
    const clashing = 'define hide\nhide\nhide :: looks\n\ndefine end\nend :: custom\n';
    expect(opcodes(clashing)[0]).toEqual(['procedures_definition', 'procedures_call', 'looks_hide']);
    expect(reprinted(clashing)).toBe(clashing);
  });
});

describe('comments and layout', () => {
  test('a comment is pinned to the block below or beside it, and is otherwise loose', () => {
    const { comments, scripts } = spriteOf('// Loose\n\n// One\n//\n// Two\nshow\nhide // Beside');
    const [show, hide] = scripts[0].blocks;
    expect(comments.map(({ text, blockId }) => [text, blockId])).toEqual([
      ['Loose', undefined],
      ['One\n\nTwo', show.id],
      ['Beside', hide.id],
    ]);
  });

  test('the comment on a hat stands beside a narrow script and above a wide one', () => {
    const wide = 'go to x: (pick random (-200) to (200)) y: (pick random (-100) to (100))';
    const { comments, scripts } = spriteOf(`// One\nwhen flag clicked\nhide\n\n// Two\nwhen flag clicked\n${wide}`);
    expect(comments[0].y).toBe(scripts[0].y);
    expect(comments[1].x).toBe(scripts[1].x);
    expect(comments[1].y + comments[1].height).toBeLessThan(scripts[1].y);
  });

  test('a comment can be placed, and pinned to a reporter', () => {
    const { comments, scripts } = spriteOf('@ 5, -6\n//@ 400, 40 size 200, 120 minimized on 2\n// Why\nsay (timer)');
    const timer = blocksIn(scripts[0].blocks).find(({ opcode }) => opcode === 'sensing_timer');
    expect(scripts[0]).toMatchObject({ x: 5, y: -6 });
    expect(comments[0]).toMatchObject({ x: 400, y: 40, width: 200, height: 120, minimized: true, blockId: timer.id });
  });

  test('scripts without a position go below the others, clear of their comments', () => {
    const { scripts, comments } = spriteOf(
      `${'// A line\n'.repeat(30)}show\n\nhide\n\n@ 0, 500\n${'show\n'.repeat(10)}`,
    );
    expect(scripts[0].y).toBeGreaterThan(500 + 10 * 48);
    expect(comments[0].x).toBeGreaterThan(scripts[0].x + 60);
    expect(scripts[1].y).toBeGreaterThan(comments[0].y + comments[0].height);
  });
});

describe('blocks in braces', () => {
  test('any block can be written by its opcode, and prints back the same', () => {
    const text = [
      '{loops_twice COUNT: (timer) (2) SUBSTACK: ... SUBSTACK2: ... MODE=[fast]}',
      '  say {weather_today CITY: shadow {weather_menu_city city=[Oslo]}}',
      'else',
      'end',
      '{control_delete_this_clone}',
      'show',
      '',
    ].join('\n');
    const { inputs, fields } = first(text);
    expect([inputs.COUNT.blocks[0].opcode, inputs.COUNT.shadow.opcode, fields.MODE.value]).toEqual([
      'sensing_timer',
      'math_number',
      'fast',
    ]);
    expect(reprinted(text)).toBe(text);
  });
});

describe('a mistake is named with its line', () => {
  test.each([
    ['show\nchnage x by (8)', 'line 2: No block reads "chnage x by (8)". Did you mean "change x by ()"?'],
    ['move 10 steps', 'line 1: No block reads "move 10 steps". Did you mean "move () steps"?'],
    ['set [score v] to (scroe)', 'Did you mean "score"?'],
    ['say (join [a] [b]', 'line 1: A "(" is never closed.'],
    ['say [a]]', 'There is a "]" with nothing to close.'],
    ['show\nforever\nshow\n\nwhen flag clicked', 'line 2: This block is never closed.'],
    ['show\nend', 'line 2: This "end" has no block to belong to.'],
    ['repeat (2)\nelse\nend', 'line 2: This "else" has no block to belong to.'],
    ['forever\nend\nshow', 'line 3: Nothing can follow "forever".'],
    ['stop [all v]\nshow', 'line 2: Nothing can follow'],
    ['when [left arow v] key pressed', 'Did you mean "left arrow"?'],
    ['go to (Sprit1 v)', 'Did you mean "Sprite1"?'],
    ['if [yes] then\nend', 'takes a condition'],
    ['stop (answer)', 'is a menu and cannot hold a block'],
    ['show\n(timer)', 'line 2: A value cannot stand in a stack'],
    ['@ here\nshow', 'line 1: A position is two numbers'],
    ['{ext_block (1)}', 'A block in braces is written {opcode INPUT: (value) FIELD=[value]}.'],
    [`say ${'(round '.repeat(5000)}`, 'line 1: The project nests deeper than the limit of 500 levels.'],
    ['forever\n'.repeat(5000), 'line 501: The project nests deeper than the limit of 500 levels.'],
  ])('case %#', (text, message) => {
    expect(() => projectOf(text)).toThrow(message);
    expect(() => projectOf(text)).toThrow('Sprite1.blocks, line');
  });
});
