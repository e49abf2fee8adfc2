import { createHash } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';

// Describes an .sb3 straight from its JSON, with nothing from src/, so that a fault of our reader cannot hide itself.

const SHORT = ['math_number', 'math_positive_number', 'math_whole_number', 'math_integer', 'math_angle'].map(
  (opcode) => [opcode, 'NUM'],
);
SHORT.push(['colour_picker', 'COLOUR'], ['text', 'TEXT'], ['event_broadcast_menu', 'BROADCAST_OPTION']);
SHORT.push(['data_variable', 'VARIABLE'], ['data_listcontents', 'LIST']);

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object ?? {}).map(([key, value]) => [key, change(value, key)]));
const withoutEmpty = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));
const byText = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b));

export function unpack(bytes: Uint8Array) {
  const files = unzipSync(bytes);
  const byName = new Map<string, Uint8Array>(
    Object.entries(files).map(([path, file]) => [path.split('/').at(-1), file]),
  );
  return { json: JSON.parse(strFromU8(byName.get('project.json'))), files: byName };
}

/**
 * Everything that a file says, with links followed and ids replaced by what they point to. With `asText`, it leaves out
 * what the text form does not keep: covered shadows, the opcodes of literals, and the defaults of custom blocks' inputs.
 */
export function describeSaved(bytes: Uint8Array, { asText = false } = {}) {
  const { json, files } = unpack(bytes);
  const { targets, monitors = [], extensions: _, ...rest } = json;
  const [stage] = targets;
  const layers = targets.toSorted((a, b) => a.layerOrder - b.layerOrder);

  const declared = (target, key, name, id) => {
    const owners = [target, stage];
    const owner = owners.find((each) => Object.hasOwn(each[key] ?? {}, id));
    if (owner) return [owner.name, owner[key][id][0]];
    return [owners.find((each) => Object.values(each[key] ?? {}).some(([own]) => own === name))?.name, name];
  };

  const asset = ({ assetId, dataFormat, md5ext: _name, ...others }) => {
    const contents = files.get(`${assetId}.${dataFormat}`);
    return {
      bitmapResolution: 1,
      ...others,
      dataFormat,
      md5: contents ? createHash('md5').update(contents).digest('hex') : assetId,
    };
  };

  const describeTarget = (target) => {
    const {
      blocks,
      comments = {},
      variables,
      lists,
      broadcasts,
      costumes,
      sounds,
      layerOrder: _layer,
      ...others
    } = target;
    const unseen = new Set(Object.values(comments));
    const comment = (found) => {
      unseen.delete(found);
      const { blockId: _id, text, x, y, ...size } = found;
      return {
        ...size,
        x: x ?? 0,
        y: y ?? 0,
        text: asText ? text.replace(/\r\n?/g, '\n').replace(/[^\S\n]+$/gm, '') : text,
      };
    };
    const prototypes = Object.values(blocks).filter((block) => block.opcode === 'procedures_prototype');

    const field = ([value, id], name) => {
      if (name === 'VARIABLE') return declared(target, 'variables', value, id);
      if (name === 'LIST') return declared(target, 'lists', value, id);
      return asText ? String(value ?? '') : (value ?? '');
    };

    const block = (link, id) => {
      if (Array.isArray(link)) {
        const [opcode, name] = SHORT[link[0] - 4];
        return block({ opcode, fields: { [name]: link.slice(1, 3) }, shadow: link[0] < 12 }, id);
      }
      const { opcode, mutation } = link;
      const fields = mapValues(link.fields, field);
      // A sender goes by the message's id, and old projects spell the name beside it in another case.
      if (asText && opcode === 'event_broadcast_menu') {
        fields.BROADCAST_OPTION = stage.broadcasts?.[link.fields.BROADCAST_OPTION[1]] ?? fields.BROADCAST_OPTION;
      }
      const pinned = Object.values(comments).find(({ blockId }) => blockId && blockId === id);
      const isValue = link.shadow && Object.keys(fields).length === 1 && !opcode.startsWith('argument');
      if (asText && isValue) return { value: Object.values(fields)[0] };

      const own = prototypes.find((each) => each.mutation.proccode === mutation?.proccode)?.mutation;
      const ids = JSON.parse(own?.argumentids ?? '[]');
      const inputs = Object.entries(link.inputs ?? {}).map(([name, [kind, top, under]]) => {
        const [shown, covered] = [stack(top), kind === 3 && !asText ? stack(under) : []];
        return [
          asText && ids.includes(name) ? ids.indexOf(name) : name,
          shown.length + covered.length > 0 ? [...shown, ...covered] : undefined,
        ];
      });
      const isPrototype = opcode === 'procedures_prototype';
      return withoutEmpty({
        opcode,
        fields,
        inputs: asText && isPrototype ? undefined : withoutEmpty(Object.fromEntries(inputs)),
        code: mutation?.proccode,
        names: isPrototype ? JSON.parse(mutation.argumentnames) : undefined,
        defaults: isPrototype && !asText ? JSON.parse(mutation.argumentdefaults) : undefined,
        warp: isPrototype ? String(mutation.warp) === 'true' : undefined,
        comment: pinned && comment(pinned),
      });
    };

    const stack = (link) => {
      if (Array.isArray(link)) return [block(link, undefined)];
      const found = [];
      for (let id = link; id && blocks[id]; id = blocks[id].next) found.push(block(blocks[id], id));
      return found;
    };

    const scripts = Object.entries(blocks)
      .filter(([, top]) => (Array.isArray(top) ? top[0] >= 12 : top.topLevel && !top.shadow))
      .map(([id, top]) => ({ x: Number(top.x ?? top[3] ?? 0), y: Number(top.y ?? top[4] ?? 0), blocks: stack(id) }));
    return {
      ...(target.isStage && { tempo: 60 }),
      ...others,
      layer: layers.indexOf(target),
      scripts,
      looseComments: [...unseen].map(comment).toSorted(byText),
      variables: asText ? Object.values(variables).toSorted(byText) : variables,
      lists: asText ? Object.values(lists ?? {}).toSorted(byText) : (lists ?? {}),
      broadcasts: asText ? undefined : (broadcasts ?? {}),
      costumes: costumes.map(asset),
      sounds: sounds.map(asset),
    };
  };

  const describeMonitor = ({ id, value: _value, ...monitor }) => {
    const target = monitor.spriteName ? targets.find(({ name }) => name === monitor.spriteName) : stage;
    if (!target) return [];
    const [key, name] =
      monitor.params.LIST === undefined ? ['variables', monitor.params.VARIABLE] : ['lists', monitor.params.LIST];
    const shows = name === undefined ? undefined : declared(target, key, name, id);
    if (asText && shows && !shows[0]) return [];
    const range = key === 'lists' ? { sliderMin: 0, sliderMax: 0, isDiscrete: true } : {};
    return {
      width: 0,
      height: 0,
      sliderMin: 0,
      sliderMax: 100,
      isDiscrete: true,
      ...monitor,
      ...range,
      params: shows ?? monitor.params,
      id: asText ? undefined : id,
    };
  };

  return { ...rest, targets: targets.map(describeTarget), monitors: monitors.flatMap(describeMonitor) };
}
