import { openProject, type Project } from "../../project/project.ts";
import { redactorFor } from "../../project/redactor.ts";
import { createRedactor } from "../../record/redaction.ts";
import { messageOf } from "../../support/errors.ts";
import { clip } from "../../support/words.ts";
import { TEXT_LIMIT } from "./bounds.ts";
import type { Service } from "./service.ts";

/** Answers a request from the project as it is now. An error's message goes to the client, so it is made safe. */
export async function withProject<T>(service: Service, answer: (project: Project) => Promise<T>): Promise<T> {
  let project: Project | undefined;
  try {
    project = await openProject(service.project);
    return await answer(project);
  } catch (error) {
    const redactor = project ? redactorFor(project) : createRedactor(service.project.env);
    throw new Error(clip(redactor.text(messageOf(error)), TEXT_LIMIT));
  }
}
