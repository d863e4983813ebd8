import { readFileSync, writeFileSync } from "node:fs";
import { conditionDiagram } from "./condition-diagram.ts";

const page = new URL("../docs/rules.md", import.meta.url);
writeFileSync(page, readFileSync(page, "utf8").replace(/```mermaid[\s\S]*?```/, conditionDiagram()));
