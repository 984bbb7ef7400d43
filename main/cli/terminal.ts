// All that the command prints. A name in a stranger's file must not move the cursor, retitle the window or fill the clipboard.
const CONTROLS = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Written as JSON writes them, so that JSON keeps its meaning. */
const inert = (text: string): string =>
  text.replace(CONTROLS, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const print = (text: string): void => console.log(inert(text));
export const printError = (text: string): void => console.error(inert(text));
