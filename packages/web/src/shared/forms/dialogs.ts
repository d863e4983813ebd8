// These need every command's schema, so they are fetched after the first screen is drawn.

export { AmendDialog } from "./amend-dialog.tsx";
export { CommandDialog } from "./command-dialog.tsx";
