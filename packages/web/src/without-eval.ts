import { config } from "zod";

// Zod otherwise tries `new Function` as schemas are made, which the Content-Security-Policy reports.
config({ jitless: true });
