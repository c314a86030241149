/** Where this copy of the widget is served from, which links and snippets point back to. */
export const hosting = {
  /** The single script. Empty when the element came from a bundler, the split build, or a script pasted inline. */
  script: "",
  /** The split build's entry, where that is known to be hosted. */
  module: "",
  /** Whether index.html and embed.html are known to lie beside the script. */
  hasSite: false,
  /** The text of the single script, which a bundler's build does not have. */
  scriptText: null as (() => string) | null,
};
