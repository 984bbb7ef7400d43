import type { LucideIcon } from 'lucide-react';

/** One declaration gives a command its key, its menu item, its palette entry and its tooltip. */
export interface Command {
  id: string;
  /** In title case, as a menu shows it. */
  title: string;
  /** Shortcuts in tinykeys' notation ("$mod+Shift+KeyP"); the first is the one shown. */
  keys?: string[];
  /** A fuller title for this moment, where there is one: "Undo Move Waypoint". */
  currentTitle?: () => string;
  /** The system's own action, which keeps its keys and reaches the editor as a DOM clipboard event. */
  role?: 'cut' | 'copy' | 'paste';
  /** Runs again and again while its key is held. */
  repeats?: boolean;
  icon?: LucideIcon;
  /** Where the native menu lists it. Groups are separated by a rule. */
  menu?: { name: 'File' | 'Edit' | 'Create' | 'Path' | 'Road' | 'Play' | 'View' | 'Help'; group: string };
  enabled?: () => boolean;
  checked?: () => boolean;
  run: () => void | Promise<void>;
}
