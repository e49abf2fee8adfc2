import { Script } from 'node:vm';
import * as Blockly from 'blockly/core';
import { expect, test } from 'vitest';
import { javascriptOf } from '../../src/editor/code-view/javascript.ts';
import { defineBlocks } from '../../src/editor/workspace/definitions.ts';
import { SlotChecker } from '../../src/editor/workspace/dragging.ts';
import { readScript } from '../../src/editor/workspace/from-blockly.ts';
import { quietly } from '../../src/editor/workspace/quietly.ts';
import { scriptState } from '../../src/editor/workspace/to-blockly.ts';
import { targetsOf } from '../../src/project/index.ts';
import { namesIn, sharedProject } from './files.ts';

defineBlocks(() => []);

// The editor reads back only the scripts that are touched, so opening and saving alone would not try this.
test.each(namesIn('corpus'))(
  'every script of %s comes back from Blockly as it went in, and reads as JavaScript',
  (path) => {
    const project = sharedProject(`corpus/${path}`);
    for (const target of targetsOf(project)) {
      const workspace = new Blockly.Workspace();
      workspace.connectionChecker = new SlotChecker();
      for (const script of target.scripts) {
        const top = quietly(() => Blockly.serialization.blocks.append(scriptState(script, Infinity), workspace));
        expect(readScript(top).blocks).toEqual(script.blocks);
      }
      quietly(() => workspace.dispose());
      const code = javascriptOf(project, target).map((line) => line.code);
      expect(() => new Script(`async () => {\n${code.join('\n')}\n}`)).not.toThrow();
    }
  },
);
