/** Where the service has one version of a tool. */
export interface ToolPaths {
  readonly manifest: string;
  readonly execute: string;
  /** Takes JSON Lines. */
  readonly batch: string;
}

/** The paths of a tool. They need no catalog, so that a web page can ask for them without loading one. */
export function pathsOf({ id, version }: { readonly id: string; readonly version: string }): ToolPaths {
  const manifest = `/v1/tools/${id}/versions/${version}`;
  return { manifest, execute: `${manifest}/execute`, batch: `${manifest}/batch` };
}
