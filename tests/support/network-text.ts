/** All that a network or a layout says, for comparing two. */
export const networkText = (network) =>
  JSON.stringify(network, (key, value) => {
    if (key === 'rival') return value.index;
    return value instanceof Map || ArrayBuffer.isView(value) ? [...value] : value;
  });
