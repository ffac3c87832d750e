import { Workspace } from "../workspace/workspace.ts";
import { type Options, workspaceFolder } from "./options.ts";

export type InWorkspace = Pick<Options, "workspace">;

export async function inWorkspace<Result>(
  options: InWorkspace,
  work: (workspace: Workspace) => Result | Promise<Result>,
): Promise<Result> {
  const workspace = new Workspace(workspaceFolder(options));
  try {
    return await work(workspace);
  } finally {
    workspace.close();
  }
}
