export const LAND_COLOURS = { ground: 0x86a873, upland: 0xa9b878, lowland: 0x6c9668, rock: 0xa09e96 };
