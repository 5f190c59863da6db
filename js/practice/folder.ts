// The box's files lie beside whichever of its scripts is running.

// Read at once, since a relative `src` changes its meaning when a site navigates without reloading.
const scriptAddress = ((globalThis.document as Document | undefined)?.currentScript as HTMLScriptElement | null)?.src;

export const besideScript = (path: string): string => new URL(path, scriptAddress || document.baseURI).href;
