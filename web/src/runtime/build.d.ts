// The build fills in these constants (tools/shell.py).

/** This identifies the whole build: shell, rules and runtime. */
declare const BUILD_ID: string;

/** This lists the games, so that they can be shown before Python is up. */
declare const CATALOGUE: import("../protocol").CatalogueGame[];

declare module "*.css";
