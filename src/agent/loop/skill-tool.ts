import { z } from "zod";
import { InputError } from "../../errors.ts";
import type { Row } from "../command.ts";
import type { Skill } from "../folder/skills.ts";

/** Unlike a command's output, a skill is instructions: it is no result, and cannot be cited. */
export const SKILL_TOOL = {
  name: "skill",
  description: "Open a skill.",
  input: z.object({ name: z.string(), file: z.string().optional().describe("a file that the skill mentions") }),
};

export function openSkill(skills: readonly Skill[], { name, file }: Row): string {
  const skill = skills.find((one) => one.name === name);
  if (!skill)
    throw new InputError(`There is no skill "${name}". The skills: ${skills.map((one) => one.name).join(", ")}.`);
  const text = file && file !== "SKILL.md" ? skill.references.get(String(file).replace(/^\.\//, "")) : skill.body;
  if (text !== undefined) return text;
  throw new InputError(
    `The skill ${name} has no file "${file}". Its files: ${[...skill.references.keys()].join(", ") || "none"}.`,
  );
}
