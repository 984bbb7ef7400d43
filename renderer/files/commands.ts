import {
  Building2,
  FilePlus,
  FolderOpen,
  Grid3x3,
  MapPinned,
  PackageCheck,
  PackageOpen,
  Save,
  SaveAll,
} from 'lucide-react';
import type { Command } from '../commands/command';
import { exportAgain, openScene, saveScene } from './actions';
import { openExportDialog } from './export-state';
import { useGridDialog, useTownDialog } from './generate-state';
import { importMap } from './import-map';

export const fileCommands: Command[] = [
  {
    id: 'file.new',
    title: 'New Scene',
    keys: ['$mod+KeyN'],
    icon: FilePlus,
    menu: { name: 'File', group: 'open' },
    run: () => openScene({ kind: 'empty' }),
  },
  {
    id: 'file.open',
    title: 'Open Scene…',
    keys: ['$mod+KeyO'],
    icon: FolderOpen,
    menu: { name: 'File', group: 'open' },
    run: () => openScene({ kind: 'dialog' }),
  },
  {
    id: 'file.importMap',
    title: 'Import Map…',
    keys: ['$mod+KeyI'],
    icon: MapPinned,
    menu: { name: 'File', group: 'make' },
    run: () => importMap(),
  },
  {
    id: 'file.generateGrid',
    title: 'Generate Grid…',
    icon: Grid3x3,
    menu: { name: 'File', group: 'make' },
    run: () => useGridDialog.setState({ open: true }),
  },
  {
    id: 'file.generateTown',
    title: 'Generate Town…',
    icon: Building2,
    menu: { name: 'File', group: 'make' },
    run: () => useTownDialog.setState({ open: true }),
  },
  {
    id: 'file.save',
    title: 'Save',
    keys: ['$mod+KeyS'],
    icon: Save,
    menu: { name: 'File', group: 'save' },
    run: () => saveScene(false),
  },
  {
    id: 'file.saveAs',
    title: 'Save As…',
    keys: ['$mod+Shift+KeyS'],
    icon: SaveAll,
    menu: { name: 'File', group: 'save' },
    run: () => saveScene(true),
  },
  {
    id: 'file.export',
    title: 'Export…',
    keys: ['$mod+KeyE'],
    icon: PackageOpen,
    menu: { name: 'File', group: 'export' },
    run: openExportDialog,
  },
  {
    id: 'file.exportAgain',
    title: 'Export Again',
    keys: ['$mod+Shift+KeyE'],
    icon: PackageCheck,
    menu: { name: 'File', group: 'export' },
    run: exportAgain,
  },
];
