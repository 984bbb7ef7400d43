/** Unit vector to the sun, which stands in the south-west. Baked shading and the viewport's light agree on it. */
export const TOWARD_SUN = [-0.48, 0.8, 0.36] as const;
