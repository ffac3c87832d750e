import { Workspace } from "./workspace.ts";

export interface InWorkspace {
  /** The workspace's folder. By default `LOTSMAN_HOME`, or `.lotsman` in the current folder. */
  workspace?: string | undefined;
}

export function workspaceFolder({ workspace }: InWorkspace): string {
  return workspace || process.env.LOTSMAN_HOME || ".lotsman";
}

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
