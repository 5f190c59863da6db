// The box's files lie beside whichever of its scripts is running.

const script = (globalThis.document as Document | undefined)?.currentScript as HTMLScriptElement | null | undefined;

export const besideScript = (path: string): string => new URL(path, script?.src || document.baseURI).href;
