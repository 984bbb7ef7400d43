export function ToolOverlay() {
  return null;
}
