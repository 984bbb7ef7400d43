/** From "#e5484d", as a scene and CSS write a colour, to 0xe5484d, as meshes take it. */
export const colourNumber = (hex: string): number => parseInt(hex.slice(1), 16);

/** And back. */
export const colourText = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
