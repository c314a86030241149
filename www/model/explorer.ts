import type { ReactiveControllerHost } from "lit";
import { describeRules, isOn, rulesFromSettings } from "../../js/settings.js";
import { checkPiles } from "../../js/study.js";
import type { Rules } from "../../js/types.js";
import { type Analysis, analyse, type Position } from "./analysis.js";
import { type FieldName, type Fields, spell, withExamples } from "./fields.js";
import { Work } from "./work.js";

export interface ExplorerListener {
  /** An edit gave a new position, so the moves that led to the old one mean nothing now. */
  edited(analysis: Analysis): void;
  shown(analysis: Analysis): void;
  failed(error: unknown): void;
}

/** Turns attributes, properties and typing into a solved position, and keeps the last good one. */
export class Explorer {
  analysis: Analysis | null = null;
  problem: { error: unknown } | null = null;
  readonly work: Work;
  #fields: Fields = {};
  /** Rules that a script gave. They stand until a field overrides them. */
  #rules: Rules | null = null;
  /** The piles field once read, so that changing k does not parse 10^5 piles again. */
  #piles: readonly bigint[] | null = null;
  /** Edits wait for the solver to start, and for each other: setting rules and piles is one change. */
  readonly #edits = new Map<string, () => void>([["start", () => {}]]);
  readonly #host: ReactiveControllerHost;
  readonly #listener: ExplorerListener;

  constructor(host: ReactiveControllerHost, listener: ExplorerListener) {
    this.#host = host;
    this.#listener = listener;
    this.work = new Work(host);
  }

  get fields() {
    return withExamples(this.#fields);
  }

  /** Whether the position on screen is the one that the fields spell. */
  get settled(): boolean {
    return !this.problem && this.work.idle;
  }

  setField(name: FieldName, text: string | undefined): void {
    this.#queue(name, () => {
      this.#fields[name] = text;
      const rules = this.#rules;
      if (name === "piles") this.#piles = null;
      else if (rules?.game === "custom" && name !== "game")
        this.#rules = { ...rules, misere: isOn(this.#fields.misere) };
      else this.#rules = null;
    });
  }

  setRules(rules: Rules): void {
    this.#queue("rules", () => {
      this.#fields = spell(describeRules(rules), this.#fields);
      this.#rules = { ...rules };
    });
  }

  setPiles(piles: unknown): void {
    if (typeof piles === "string" || piles === undefined) this.setField("piles", piles);
    // Any pile that Nim accepts can be written in the field; the game's own limits are checked on solving.
    else this.#queue("piles", () => this.#writePiles(checkPiles({ game: "nim" }, piles)));
  }

  /** Applies the waiting edits. The solver must have started. */
  flush(): void {
    if (this.#edits.size === 0) return;
    const edits = [...this.#edits.values()];
    this.#edits.clear();
    const errors: unknown[] = [];
    let position: Position | undefined;
    for (const step of [...edits, () => (position = this.#read())]) {
      try {
        step();
      } catch (error) {
        errors.push(error);
      }
    }
    if (position && errors.length === 0) this.#solve(position, (found) => this.#listener.edited(found));
    else this.fail(errors[0]);
  }

  /** Goes to other piles under the same rules, as a move or an undo does. */
  visit(piles: readonly bigint[], arrived: (analysis: Analysis) => void): void {
    if (!this.analysis) return;
    this.#solve({ rules: this.analysis.rules, piles }, (analysis) => {
      this.#writePiles(piles);
      arrived(analysis);
    });
  }

  fail(error: unknown): void {
    this.work.drop();
    this.problem = { error };
    this.#host.requestUpdate();
    this.#listener.failed(error);
  }

  #queue(name: string, edit: () => void): void {
    this.#edits.delete(name);
    this.#edits.set(name, edit);
    this.#host.requestUpdate();
  }

  #writePiles(piles: readonly bigint[]): void {
    this.#piles = piles;
    this.#fields.piles = piles.join(" ");
  }

  #read(): Position {
    const { piles: text, ...settings } = this.fields;
    const rules = this.#rules ?? rulesFromSettings(settings);
    const piles = this.#piles ?? checkPiles(rules, text);
    if (this.#fields.piles !== undefined) this.#piles = piles;
    return { rules, piles };
  }

  #solve(position: Position, arrived: (analysis: Analysis) => void): void {
    this.problem = null;
    this.work.run({
      needs: position,
      compute: (budget) => analyse(position, budget),
      done: (analysis) => {
        this.analysis = analysis;
        arrived(analysis);
        this.#host.requestUpdate();
        this.#listener.shown(analysis);
      },
      failed: (error) => this.fail(error),
    });
  }
}
