export function ToolLayer() {
  return null;
}
