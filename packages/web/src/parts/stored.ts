// What the page keeps in the browser's storage, as JSON. `sessionStorage` lasts as long as the tab.
import { useSyncExternalStore } from "react";

const watchers = new Set<() => void>();
addEventListener("storage", tellWatchers);

export function tellWatchers(): void {
  for (const watcher of watchers) watcher();
}

/** Hears of every change, by this tab or another. */
export function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export function stored<Value>(name: string, storage = localStorage): Value | undefined {
  return JSON.parse(storage.getItem(name) ?? "null") ?? undefined;
}

export function storedUnder<Value>(prefix: string): Value[] {
  return Object.keys(localStorage).flatMap((name) => (name.startsWith(prefix) && stored<Value>(name)) || []);
}

/** Undefined removes it. */
export function store(name: string, value: unknown, storage = localStorage): void {
  if (value === undefined) storage.removeItem(name);
  else storage.setItem(name, JSON.stringify(value));
  tellWatchers();
}

export function useStored<Value>(name: string, storage = localStorage): Value | undefined {
  useSyncExternalStore(watch, () => storage.getItem(name));
  return stored(name, storage);
}
