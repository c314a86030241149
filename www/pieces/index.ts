// What the split build fetches, in the builds that hold it all. fetched.ts stands in for this file there.
import type { CSSResult } from "lit";
import type { Lang } from "../../js/api/types.js";
import { type Messages, messages } from "../languages/index.js";
import type { Action } from "../state/actions.js";
import type { State } from "../state/state.js";
import * as depthModule from "./depth.js";
import * as shareModule from "./share.js";

export type Depth = typeof depthModule;
export type Sharing = typeof shareModule;

/** How much is needed. Each includes those before it. */
export type Reach = "proof" | "solver" | "share";

export const wordsIn = (lang: Lang): Messages => messages[lang];

export const depth = (): Depth => depthModule;

export const sharing = (): Sharing => shareModule;

export const stylesAtHand = (): CSSResult[] => [...depthModule.styles, ...shareModule.styles];

export const needUpTo: (reach: Reach, lang: Lang) => void = () => {};

export const needToStart: (element: Element, lang: Lang) => void = () => {};

export const needToAct: (state: State, action: Action, lang: Lang) => void = () => {};
