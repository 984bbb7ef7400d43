/** No signal, overlay or built-in paint has these. */
export const PLAYER_COLOUR = '#ff4fd8';
export const BOOKMARK_COLOUR = '#cfe0ff';
