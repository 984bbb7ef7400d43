// All of the editor that the scene's first frame can do without. It is a script of its own, which `use-around-scene.ts` loads.
export { Dialogs } from './Dialogs';
export { PANEL_CONTENTS } from './panels';
