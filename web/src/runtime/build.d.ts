// The build fills in these constants (tools/shell.py).

/** This identifies the whole build: shell, rules and runtime. */
declare const BUILD_ID: string;

/** Two devices share a table only if this hash of their Python is the same. */
declare const TABLE_VERSION: string;

/** This lists the games, so that they can be shown before Python is up. */
declare const CATALOGUE: import("../protocol").CatalogueGame[];

/** These are the shapes of each cover's picture. */
declare const COVER_SHAPES: Record<
  import("../protocol").Cover,
  import("../protocol").TreeElement[]
>;

declare module "*.css";

declare module "*.woff2" {
  /** This is the font's address, relative to the script. */
  const path: string;
  export default path;
}
