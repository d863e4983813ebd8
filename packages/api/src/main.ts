import { reportFailure } from "./cli/failure.ts";
import { createProgram } from "./cli/program.ts";
import { ignoreClosedPipes } from "./cli/terminal.ts";

ignoreClosedPipes();
await createProgram().parseAsync().catch(reportFailure);
