// @ts-nocheck: a project may have no React, or React without its types, and neither is an error.
// Published as it is, beside the element's types. It imports nothing from React, so that it brings React's
// types into no project. Inside the augmentation, their names are in scope anyway.
import type { NimGame, NimGameEvents } from "./element.js";
import type { AnyRules, Game, Piles } from "./index.js";

/** On, unless it is false or 0. */
type Switch = boolean | string | number;

interface Settings {
  game: Game;
  piles: Piles | string;
  /** React 18 cannot pass this. Set it through a ref there. */
  rules: AnyRules;
  k: number | bigint | string;
  set: string;
  code: string;
  moves: string;
  label: string;
  description: string;
  misere: Switch;
  ground: Switch;
  theme: "light" | "dark";
  show: string;
  opponent: "perfect" | "random" | "human";
  starter: "you" | "computer" | "first" | "second";
  fair: Switch;
  quiz: Switch;
  upto: number | string;
  line: string;
  at: number | string;
  move: string;
  /** For React 18, which does not translate `className` on a custom element. */
  class: string;
}

type Listeners = {
  [Name in keyof NimGameEvents as `on${Name}`]: (event: CustomEvent<NimGameEvents[Name]>) => void;
};

type Optional<All> = { [Name in keyof All]?: All[Name] | undefined };

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** Reads only the modifier, since the type itself depends on the answer. */
type IsReadonly<Tag> = Same<{ [Name in keyof Tag]: 0 }, { readonly "nim-game": 0 }>;

declare module "react" {
  /**
   * A project may declare the tag itself, which overrides this but must be assignable to it. Its property
   * is told from this one by not being readonly, and this one then becomes `unknown`, which allows anything.
   */
  interface NimGameTag {
    readonly "nim-game": IsReadonly<Pick<JSX.IntrinsicElements, "nim-game">> extends true
      ? DetailedHTMLProps<HTMLAttributes<NimGame>, NimGame> & Optional<Settings & Listeners>
      : unknown;
  }

  /** React 18, known by its `refs`, also inherits the global tags, and two bases must not disagree. */
  type NimGameTagUnlessGlobal = "refs" extends keyof Component
    ? Omit<NimGameTag, keyof globalThis.JSX.IntrinsicElements>
    : NimGameTag;

  namespace JSX {
    interface IntrinsicElements extends NimGameTagUnlessGlobal {}
  }
}
