// The page as one file, with a program in it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { IS_BUILT, PACKAGE_ROOT } from "../../package-root.ts";
import type { Content } from "../page/content.ts";

export const BUILT_PAGE = join(PACKAGE_ROOT, "dist/page.html");

export async function emptyPage(): Promise<string> {
  return IS_BUILT ? readFileSync(BUILT_PAGE, "utf8") : (await import("./bundle.ts")).bundlePage();
}

/** With no `<` in it, nothing that a user wrote can end the element. */
export function fillPage(page: string, content: Content): string {
  const json = JSON.stringify(content).replaceAll("<", "\\u003c");
  return page.replace("<!-- content -->", () => `<script id="content" type="application/json">${json}</script>`);
}
