import { nim } from "nimsum";

export const { outcome } = nim([1]);
// @ts-expect-error The package brings no DOM types with it.
export type Absent = HTMLElement;
