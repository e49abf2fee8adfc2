// Runs in the peer's page, where `vm`, `step`, `key`, `mouse` and `answer` are defined.
/* global VirtualMachine, ScratchRender, boot, vm, step, key, mouse, answer */

const RANDOM_BLOCKS = [
  'operator_random',
  'motion_goto',
  'motion_glideto',
  'motion_pointtowards',
  'looks_switchbackdropto',
  'looks_switchbackdroptoandwait',
  'data_itemoflist',
  'data_deleteoflist',
  'data_insertatlist',
  'data_replaceitemoflist',
];

const OWN_EXTENSIONS = ['pen', 'music', 'text2speech', 'videoSensing', 'microbit'];

/** Scratch works out the inputs of a waiting or repeating block again on every turn, and throws the results away. */
function isRepeating(thread) {
  const kept = thread.peekStackFrame()?.executionContext;
  return Boolean(kept && ('loopCounter' in kept || 'timer' in kept || 'startedThreads' in kept));
}

function replaceRandomness(draw) {
  const ownRandom = Math.random;
  const { _primitives: primitives } = vm.runtime;
  for (const opcode of RANDOM_BLOCKS) {
    const primitive = primitives[opcode];
    primitives[opcode] = (values, util) => {
      if (!isRepeating(util.thread)) Math.random = () => draw(util.target.getName());
      const result = primitive(values, util);
      Math.random = ownRandom;
      return result;
    };
  }
}

/** Scratch gets speech from its server, which the peer cannot reach. This lasts as long as ours does. */
function replaceSpeech() {
  vm.runtime._primitives.text2speech_speakAndWait = ({ WORDS }) =>
    new Promise((resolve) => setTimeout(resolve, 1000 * (0.3 + 0.07 * String(WORDS).slice(0, 128).length)));
}

/** The peer's virtual clock moves `Date.now`, but not `new Date()`. */
function replaceCalendar() {
  const RealDate = Date;
  window.Date = new Proxy(RealDate, {
    construct: (_, parts) => (parts.length > 0 ? new RealDate(...parts) : new RealDate(RealDate.now())),
  });
}

/** Ends a frame after this many thread turns, in place of 25 ms. */
function limitTurns(turns) {
  const { timer } = vm.runtime.sequencer;
  let taken = 0;
  timer.start = () => (taken = 0);
  timer.timeElapsed = () => {
    const isOver = taken >= turns;
    taken += vm.runtime.threads.length;
    return isOver ? Infinity : 0;
  };
}

/** JSON has no NaN, Infinity or -0. */
function portable(value) {
  return typeof value === 'number' && (!Number.isFinite(value) || Object.is(value, -0))
    ? { number: Object.is(value, -0) ? '-0' : String(value) }
    : value;
}

function snapshot() {
  return vm.runtime.executableTargets.map((target) => {
    const variables = Object.values(target.variables);
    return {
      name: target.getName(),
      x: target.x,
      y: target.y,
      direction: target.direction,
      size: target.size,
      costume: target.currentCostume,
      visible: target.visible,
      bubble: target.getCustomState('Scratch.looks')?.text ?? '',
      variables: variables.filter(({ type }) => type === '').map(({ name, value }) => [name, value]),
      lists: variables
        .filter(({ type }) => type === 'list')
        .map(({ name, value }) => [name, value.length, ...value.slice(-200)]),
    };
  });
}

// Scratch waits for ever for an extension that is not its own. Without it, its blocks do nothing, as they do here.
const { installTargets } = VirtualMachine.prototype;
VirtualMachine.prototype.installTargets = function (targets, extensions, isWhole) {
  const extensionIDs = new Set([...extensions.extensionIDs].filter((id) => OWN_EXTENSIONS.includes(id)));
  return installTargets.call(this, targets, { ...extensions, extensionIDs }, isWhole);
};

// Nothing is painted, to save time. Touching depends on the sizes that costumes were shown at, so those are still made.
ScratchRender.prototype.draw = function () {
  for (const id of this._visibleDrawList) {
    const { skin, scale } = this._allDrawables[id];
    skin?.updateSilhouette(scale);
  }
};

const realTime = { Date, setTimeout, clearTimeout };
const realNow = Date.now;

/** Starts a new VM in place of the last, which is much quicker than loading the page again. */
window.loadProject = () => {
  window.vm?.renderer.gl.getExtension('WEBGL_lose_context').loseContext();
  window.vm?.renderer.canvas.remove();
  Object.assign(window, realTime, { frame: 0, log: [] });
  Date.now = realNow;
  return boot({ name: 'scratch', seed: 1, draw: true });
};

/** A vector as touching tests read it, not premultiplied, at each scale that it has been drawn at. */
function drawingsOf(skin) {
  return (skin._scaledMIPs ?? []).flatMap((_, level) => {
    const scale = 2 ** (level - 8);
    skin._largestMIPScale = 0;
    skin.createMIP(scale);
    const { _width: width, _height: height, _colorData: data } = skin._silhouette;
    return data ? [{ scale, width, height, base64: new Uint8Array(data).toBase64() }] : [];
  });
}

/** For each target, its costumes as Scratch measured and drew them. */
window.drawnCostumes = () =>
  vm.runtime.targets
    .filter((target) => target.isOriginal)
    .map((target) =>
      target.getCostumes().map(({ skinId }) => {
        const skin = vm.renderer._allSkins[skinId];
        const [[width, height], [centreX, centreY]] = [skin.size, skin.rotationCenter];
        return { width, height, centreX, centreY, drawings: drawingsOf(skin) };
      }),
    );

/** Presses the flag, gives each frame its inputs, and returns the state after each as JSON. */
window.playFrames = async (inputsByFrame, turnsAFrame, draw) => {
  limitTurns(turnsAFrame);
  replaceRandomness(draw);
  replaceCalendar();
  replaceSpeech();
  // Until the mouse has moved, Scratch has no place for it at all.
  mouse(0, 0);
  vm.greenFlag();
  const states = [];
  for (const inputs of inputsByFrame) {
    for (const input of inputs) {
      if ('key' in input) key(input.key, input.down);
      else if ('mouse' in input) mouse(...input.mouse, input.down);
      else answer(input.answer);
    }
    await step();
    states.push(JSON.stringify(snapshot(), (_, value) => portable(value)));
  }
  return `[${states.join(',')}]`;
};
