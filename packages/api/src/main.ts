import { commonOptions } from "./cli/common-options.ts";
import { reportFailure } from "./cli/failure.ts";
import { createProgram } from "./cli/program.ts";
import { ignoreClosedPipes } from "./cli/terminal.ts";

ignoreClosedPipes();
const program = createProgram();
await program.parseAsync().catch((error: unknown) => reportFailure(error, commonOptions(program).json ?? false));
