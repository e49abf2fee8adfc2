export { defineMessages, render, type Message, type MessageParams } from './message.ts';
export { InputError } from './input-error.ts';
