/** Text from a file, without its byte order mark. Windows editors can save UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  if (mark === 0xfffe) return new TextDecoder('utf-16le').decode(bytes);
  if (mark === 0xfeff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    const lenient = new TextDecoder().decode(bytes);
    // One sound UTF-8 letter shows a damaged UTF-8 file; with none, it is in Windows' older encoding.
    if (!(error instanceof TypeError) || /[^\0-\x7f\ufffd]/.test(lenient)) return lenient;
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
