export type { Actor } from './actor.ts';
export { capture } from './capture.ts';
export { mix, roll, type Dice, type RandomSource } from './chance.ts';
export { FRAMES_A_SECOND } from './clock.ts';
export { createClone, removeActor, stopOtherScripts } from './clones.ts';
export { fromHsv, toColour, toHsv } from './colour.ts';
export { broadcast } from './hats.ts';
export { sizeOfActor, sizeOfRun } from './holdings.ts';
export type { InputEvent, RecordedInput } from './input.ts';
export { keyNamed } from './keyboard.ts';
export { MAX_LIST_LENGTH, type ListCell } from './list-cell.ts';
export * as lists from './lists.ts';
export {
  clearEffects,
  setCostume,
  setEffect,
  setSize,
  setVisible,
  showBackdrop,
  switchBackdrop,
  switchCostume,
} from './looks.ts';
export * as maths from './maths.ts';
export { OutOfMemory } from './memory.ts';
export { bounceOffEdge, glide, goTo, move, place, pointAt, pointIn, setRotationStyle } from './motion.ts';
export { drawPenTrail, recolourPen, stamp } from './pen.ts';
export { STAGE_HEIGHT, STAGE_WIDTH } from './pixels/box.ts';
export { isGraphicEffect, NO_EFFECTS, tilesAcross, type GraphicEffects } from './pixels/effects.ts';
export { crownBox, opaqueBox } from './pixels/outline.ts';
export { paintStage, paintWithEffects } from './pixels/paint.ts';
export type { Pose } from './pixels/pose.ts';
export { poseOf } from './pixels/posing.ts';
export { coloursMatch, touchesColour } from './pixels/touching-colour.ts';
export { actorAt, overlaps, touchedMember, touchesEdge, touchesPoint } from './pixels/touching.ts';
export type { Compiler, Entry, Mode, Reference, TargetCode, Trigger } from './program.ts';
export type { Question } from './questions.ts';
export { Runtime } from './runtime.ts';
export { SIZE, sizeOfValue, sizeOfValues } from './sizes.ts';
export { playbackRate, type Playing } from './sounds.ts';
export { speak, speakFor, type Bubble } from './speech.ts';
export { joinText, letterOf, LETTERS_A_UNIT_OF_READING, readNumber, spendOnText, startOf } from './texts.ts';
export { DEPTH_CHECK_INTERVAL, Signal, type Resumable, type Thread, type Wait } from './thread.ts';
export type { Cause, TraceEvent } from './trace.ts';
export { clamp, comparable, compare, equalsText, numberIn, otherIn, toBoolean, toNumber, wrap } from './values.ts';
export { boundTo, findList, findVariable, named, setVariable, type Cell } from './variables.ts';
export { sleepSeconds, waitForThreads, waitSeconds } from './waits.ts';
