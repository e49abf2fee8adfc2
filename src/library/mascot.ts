import type { Drawings } from './item.ts';
import { effect } from './synth/mix.ts';

// Saved projects and the grader know Lottie by the MD5 of these pictures, so not one character of them may change.
// That is why they are written out, and use none of the drawing code.

function lottie(behind: string, inFront: string, frillTilt: number): string {
  const frills = `<path d="M27 24Q19 19 16 9M23 34Q14 32 7 25M24 44Q16 47 8 43M75 22Q82 17 84 8M80 32Q88 30 93 23M80 42Q87 44 93 41" fill="none" stroke-linecap="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="104" viewBox="0 0 100 104">
<path d="M42 66Q26 74 9 62Q5 60 5 65Q8 92 44 89Z" fill="#ff6dab"/>
<path d="M42 71Q26 79 12 70Q20 87 44 86Z" fill="#ffb0cd"/>
${behind}
<path d="M39 54H65Q72 70 68 81Q64 91 52 91Q39 91 36 80Q33 68 39 54Z" fill="#ffb0cd"/>
<ellipse cx="56" cy="76" rx="10" ry="12" fill="#ffe6ee"/>
${inFront}
<g transform="rotate(${frillTilt} 52 56)">
${frills} stroke="#f7418f" stroke-width="10"/>
${frills} stroke="#ff8cbd" stroke-width="3"/>
<path d="M52 13C72 13 84 24 84 39C84 54 70 60 52 60C34 60 20 54 20 39C20 24 32 13 52 13Z" fill="#ffb0cd"/>
<path d="M31 25Q35 20 42 18.5" fill="none" stroke="#ffe6ee" stroke-width="3.5" stroke-linecap="round"/>
<ellipse cx="42" cy="36" rx="5" ry="6" fill="#321b41"/><circle cx="43.5" cy="33.5" r="2" fill="#fff"/>
<ellipse cx="70" cy="36" rx="4.6" ry="6" fill="#321b41"/><circle cx="71.5" cy="33.5" r="2" fill="#fff"/>
<ellipse cx="35" cy="45" rx="5" ry="3.2" fill="#ff84b4"/><ellipse cx="76" cy="45" rx="4" ry="3" fill="#ff84b4"/>
<path d="M49 42Q56.5 44.5 64 42Q63 51.5 56.5 51.5Q50 51.5 49 42Z" fill="#321b41"/>
<path d="M52 49.5Q56.5 45.5 61 49.5Q56.5 53.5 52 49.5Z" fill="#ff6d8a"/>
</g>
<path d="M37 57Q52 63 67 57L68 62Q52 69 36 62Z" fill="#00a6ed"/>
<path d="M38 58L27 57Q25 60 28 62L38 62L30 67Q32 70 35 69L41 62Z" fill="#0084ce"/>
</svg>
`;
}

function limbs(outline: string, colour: string): string {
  return `<path d="${outline}" fill="none" stroke="${colour}" stroke-width="9" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export const mascotDrawings: Drawings = {
  'walk 1': lottie(
    limbs('M58 85L66 97L71 95M63 68L75 72', '#f58cb4') + limbs('M45 85L37 95L40 98', '#ffb0cd'),
    limbs('M42 70L35 77', '#f58cb4'),
    -3,
  ),
  'walk 2': lottie(
    limbs('M59 85L62 92L58 94M63 68L71 78', '#f58cb4') + limbs('M47 85L47 98L52 98', '#ffb0cd'),
    limbs('M42 70L46 78', '#f58cb4'),
    3,
  ),
};

export function bloop(): Float32Array {
  return effect([
    { wave: 'sine', hz: [260, 620], seconds: 0.13, attack: 0.01 },
    { wave: 'sine', hz: [380, 1050, 900], seconds: 0.24, at: 0.13, attack: 0.01 },
    { wave: 'triangle', hz: [760, 2100, 1800], seconds: 0.2, at: 0.13, level: 0.15 },
  ]);
}
