import { useSyncExternalStore } from "react";
import { recall, remember } from "../connection/stored.ts";
import { Watched } from "./watched.ts";

export interface Preferences {
  theme: "system" | "light" | "dark";
  sound: boolean;
  keys: boolean;
}

const preferences = new Watched<Preferences>({
  theme: "system",
  sound: true,
  keys: true,
  ...recall<Preferences>("preferences"),
});

export function usePreferences(): Preferences {
  return useSyncExternalStore(preferences.subscribe, preferences.get);
}

export function prefer(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
  remember("preferences", preferences.get());
  applyTheme();
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = preferences.get().theme;
}
