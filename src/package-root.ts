import { fileURLToPath } from "node:url";

/** The installed package, ending in a separator. This module sits one folder down both in `src/` and, bundled, in `dist/`. */
export const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Whether this is the bundled host, not its TypeScript source. */
export const IS_BUILT = import.meta.url.endsWith(".js");
