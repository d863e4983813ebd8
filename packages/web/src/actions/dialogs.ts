// These need every command's schema, so they are fetched after the first screen is drawn.
export { ActionDialog } from "./action-dialog.tsx";
export { AmendDialog } from "./amend-dialog.tsx";
export { Palette } from "./palette.tsx";
